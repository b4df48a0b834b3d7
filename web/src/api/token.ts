const KEY = "podium.token";

export function getToken(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    // In another site's frame, a browser may deny a page its storage.
    return null;
  }
}

export function setToken(token: string | null): void {
  if (token) localStorage.setItem(KEY, token);
  else localStorage.removeItem(KEY);
}

export function authorization(): Record<string, string> {
  const token = getToken();
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** Calls back when another tab has signed in or out. */
export function onTokenChange(listener: () => void): void {
  addEventListener("storage", (event) => event.key === KEY && listener());
}
