// The tokens of the guests that this browser has been. A guest has nothing else, so one is dropped only when the user says so.
// The server keeps a copy of them in a cookie, which outlasts the browser's clearing of a page's own storage.

import { absolute } from "../page";
import { getToken, holderOf, setToken } from "./token";

const KEY = "podium.guests";
const URL = absolute("/account/guests");
const COOKIE_BYTES = 4000;

/** The latest first. */
export function guestTokens(): string[] {
  return (localStorage.getItem(KEY) ?? "").split("~").filter(Boolean);
}

/** Notes the token that is in use. It replaces any earlier one of its player, who may have stopped being a guest. */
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
  // The cookie begins with the token in use, or with nothing if that is no guest's.
  const all = tokens[0] === getToken() || tokens.length === 0 ? [...tokens] : ["", ...tokens];
  while (all.join("~").length > COOKIE_BYTES) all.pop();
  // Without a network this is done at the next start.
  await fetch(URL, { method: "PUT", body: all.join("~"), keepalive: true }).catch(() => {});
}

/** Renews the cookie or, if the page's storage has been cleared, reads it back. Gives whether that signed a guest in. */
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
