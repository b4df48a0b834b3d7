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

/**
 * A link for someone else to open. It is at the server's public URL, because this page may have been opened by an address
 * that only this device has, such as localhost. A server that was given no public URL has only such an address itself.
 */
export function shareable(path: string): string {
  const base = new URL(document.querySelector<HTMLMetaElement>("meta[name=public-url]")?.content ?? BASE);
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(base.hostname) ? absolute(path) : new URL(`.${path}`, base).href;
}
