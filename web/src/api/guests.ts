// Saves the token of every guest who has used this browser. A guest has no other way to sign in, so a token is dropped
// only when the user asks for that. The server also puts the tokens in a cookie, which survives when the browser clears
// the page's local storage.

import { absolute } from "../page";
import { getToken, holderOf, setToken } from "./token";

const KEY = "podium.guests";
const URL = absolute("/account/guests");
const COOKIE_BYTES = 4000;

/** Returns the saved guest tokens, most recent first. */
export function guestTokens(): string[] {
  return (localStorage.getItem(KEY) ?? "").split("~").filter(Boolean);
}

/**
 * Saves the current token if it is a guest's. Any earlier token of the same player is dropped, even if the player is no
 * longer a guest.
 */
export function keepGuests(): Promise<void> {
  const [token, holder] = [getToken(), holderOf(getToken())];
  const others = guestTokens().filter((it) => holderOf(it)?.id !== holder?.id);
  return store(token && holder?.isGuest ? [token, ...others] : others);
}

export function forgetGuest(playerId: string): Promise<void> {
  return store(guestTokens().filter((it) => holderOf(it)?.id !== playerId));
}

async function store(tokens: string[]): Promise<void> {
  const hadAny = guestTokens().length > 0;
  localStorage.setItem(KEY, tokens.join("~"));
  if (!hadAny && tokens.length === 0) return;
  // The cookie's first item is the token in use, or an empty string if the token in use is not a guest's.
  const all = tokens[0] === getToken() || tokens.length === 0 ? [...tokens] : ["", ...tokens];
  while (all.join("~").length > COOKIE_BYTES) all.pop();
  // If the request fails, the cookie is written again the next time the page loads.
  await fetch(URL, { method: "PUT", body: all.join("~"), keepalive: true }).catch(() => {});
}

/**
 * Renews the cookie, after restoring the tokens from it if local storage has been cleared. Returns true if that signed
 * a guest in.
 */
export async function restoreGuests(): Promise<boolean> {
  let inUse = "";
  if (localStorage.getItem(KEY) === null) {
    const response = await fetch(URL);
    if (!response.ok) return false;
    const kept = (await response.text()).split("~");
    localStorage.setItem(KEY, [...guestTokens(), ...kept.filter(Boolean)].join("~"));
    if (!getToken()) setToken((inUse = kept[0]));
  }
  await keepGuests();
  return inUse !== "";
}
