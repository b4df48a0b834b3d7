// The settings that the server puts in the page's `<head>`, and the URLs that follow from them. Vite's development
// server sets none, so each has a default.

import { setNonce } from "get-nonce";

const BASE = new URL(document.querySelector("base")?.getAttribute("href") ?? "/", location.origin);

export const BASE_PATH = BASE.pathname;
export const API_URL = absoluteUrl("/graphql");
export const SOCKET_URL = API_URL.replace(/^http/, "ws");
export const HEALTH_URL = absoluteUrl("/healthz");

/** The content security policy refuses a style element that is added without this nonce. */
export const STYLE_NONCE = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.nonce ?? "";
setNonce(STYLE_NONCE);

export function absoluteUrl(path: string): string {
  return new URL(`.${path}`, BASE).href;
}

/**
 * Returns a link for someone else to open. The link uses the server's public URL, because this page may have been
 * opened at an address that works only on this device, such as localhost. If the public URL is itself a local address,
 * as it is by default, the page's own address is used.
 */
export function shareableUrl(path: string): string {
  const base = new URL(document.querySelector<HTMLMetaElement>("meta[name=public-url]")?.content ?? BASE);
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(base.hostname) ? absoluteUrl(path) : new URL(`.${path}`, base).href;
}
