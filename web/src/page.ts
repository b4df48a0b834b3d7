// What the server has put in the page's head. Vite's own server puts nothing there.

import { setNonce } from "get-nonce";

const BASE = new URL(document.querySelector("base")?.getAttribute("href") ?? "/", location.origin);

export const BASE_PATH = BASE.pathname;
export const API_URL = absolute("/graphql");
export const SOCKET_URL = API_URL.replace(/^http/, "ws");

/** A style element that is added without this is refused by the content security policy. */
export const STYLE_NONCE = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.nonce ?? "";
setNonce(STYLE_NONCE);

export function absolute(path: string): string {
  return new URL(`.${path}`, BASE).href;
}
