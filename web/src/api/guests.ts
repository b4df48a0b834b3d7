// Saves the token of every guest who has used this browser. A guest has no other way to sign in, so a token is dropped
// only when the user asks for that. The server also puts the tokens in a cookie, which survives when the browser clears
// the page's local storage.

import { absoluteUrl } from "../page";
import { getToken, tokenOwner, setToken } from "./token";

const KEY = "podium.guests";
const COOKIE_URL = absoluteUrl("/account/guests");
const MAX_COOKIE_BYTES = 4000;

/** Returns the saved guest tokens, most recent first. */
export function guestTokens(): string[] {
  return (localStorage.getItem(KEY) ?? "").split("~").filter(Boolean);
}

/**
 * Saves the current token if it is a guest's. Any earlier token of the same player is dropped, even if the player is no
 * longer a guest.
 */
export function saveCurrentGuest(): Promise<void> {
  const token = getToken();
  const owner = tokenOwner(getToken());
  const others = guestTokens().filter((it) => tokenOwner(it)?.id !== owner?.id);
  return writeGuestTokens(token && owner?.isGuest ? [token, ...others] : others);
}

export function forgetGuest(playerId: string): Promise<void> {
  return writeGuestTokens(guestTokens().filter((it) => tokenOwner(it)?.id !== playerId));
}

async function writeGuestTokens(tokens: string[]): Promise<void> {
  const hadAny = guestTokens().length > 0;
  localStorage.setItem(KEY, tokens.join("~"));
  if (!hadAny && tokens.length === 0) return;
  // The cookie's first item is the token in use, or an empty string if the token in use is not a guest's.
  const all = tokens[0] === getToken() || tokens.length === 0 ? [...tokens] : ["", ...tokens];
  while (all.join("~").length > MAX_COOKIE_BYTES) all.pop();
  // If the request fails, the cookie is written again the next time the page loads.
  await fetch(COOKIE_URL, { method: "PUT", body: all.join("~"), keepalive: true }).catch(() => {});
}

/**
 * Renews the cookie, after restoring the tokens from it if local storage has been cleared. Returns true if that signed
 * a guest in.
 */
export async function restoreGuestTokens(): Promise<boolean> {
  let inUse = "";
  if (localStorage.getItem(KEY) === null) {
    const response = await fetch(COOKIE_URL);
    if (!response.ok) return false;
    const cookieTokens = (await response.text()).split("~");
    localStorage.setItem(KEY, [...guestTokens(), ...cookieTokens.filter(Boolean)].join("~"));
    if (!getToken()) setToken((inUse = cookieTokens[0]));
  }
  await saveCurrentGuest();
  return inUse !== "";
}
