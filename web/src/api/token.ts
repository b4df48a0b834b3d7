const KEY = "podium.token";

export function getToken(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    // A browser may deny storage to a page that is inside another site's frame.
    return null;
  }
}

export function setToken(token: string | null): void {
  if (token) localStorage.setItem(KEY, token);
  else localStorage.removeItem(KEY);
}

export interface TokenOwner {
  id: string;
  name: string;
  isGuest: boolean;
}

/** Reads the owner from a token's payload. The token is not verified, so this works even if the server refuses it. */
export function tokenOwner(token: string | null): TokenOwner | null {
  try {
    const text = atob(token!.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    const { sub, name, guest } = JSON.parse(new TextDecoder().decode(Uint8Array.from(text, (it) => it.charCodeAt(0))));
    return { id: sub, name, isGuest: guest };
  } catch {
    return null;
  }
}

export function authorization(): Record<string, string> {
  const token = getToken();
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** Calls back when another tab has signed in or out. */
export function onTokenChange(listener: () => void): void {
  addEventListener("storage", (event) => event.key === KEY && listener());
}
