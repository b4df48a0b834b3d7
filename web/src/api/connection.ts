// Keeps the app connected for ever. It prefers one WebSocket, and uses server-sent events for as long as the server
// answers over HTTP but a socket can't be opened.

import { useSyncExternalStore } from "react";
import { BehaviorSubject } from "rxjs";
import { getToken } from "./token";
import { eventStream, openSocket, probeHttp, type Socket, type Transport } from "./transports";

/** How long a break must last before the page mentions it. A shorter one, as for a new token, isn't worth a banner. */
export const BANNER_DELAY_MS = 1500;
const MIN_RETRY_MS = 500;
const FIRST_RETRY_WINDOW_MS = 5000;
const OFFLINE_RETRY_WINDOW_MS = 10_000;
/** How often a socket is tried again, at most, while server-sent events are doing its work. */
const UPGRADE_RETRY_WINDOW_MS = 120_000;

/** Dispatches "change" for the hooks, "reconnect" after a break, and "refused" if the server refuses the token. */
export const connectionEvents = new EventTarget();
/** The transport that subscriptions use now, or null during a break. Each new value restarts them. */
export const transport = new BehaviorSubject<{ run: Transport } | null>(null);

let isOffline = false;
let hadBreak = false;
let offlineTimer: ReturnType<typeof setTimeout> | undefined;
let socket: Socket | undefined;
let skipsWait = false;
let endWait = () => {};

/**
 * Returns a random wait from a window that doubles with each failure. A room full of phones loses the server at the
 * same moment, and this keeps them from coming back at the same moment.
 */
export function retryDelay(failures: number, maxWindowMs: number): number {
  return MIN_RETRY_MS + Math.random() * Math.min(FIRST_RETRY_WINDOW_MS * 2 ** failures, maxWindowMs);
}

export function announceChange(): void {
  connectionEvents.dispatchEvent(new Event("change"));
}

function setOffline(value: boolean): void {
  isOffline = value;
  announceChange();
}

function setTransport(next: Transport | null): void {
  if (next !== (transport.value?.run ?? null)) transport.next(next && { run: next });
  if (next) {
    clearTimeout(offlineTimer);
    offlineTimer = undefined;
    setOffline(false);
    if (hadBreak) connectionEvents.dispatchEvent(new Event("reconnect"));
  } else {
    offlineTimer ??= setTimeout(() => setOffline(true), BANNER_DELAY_MS);
  }
  hadBreak = !next;
}

async function stayConnected(): Promise<never> {
  for (let failures = 0; ; failures++) {
    let wasOpen = false;
    skipsWait = false;
    socket = openSocket((opened) => {
      wasOpen = true;
      failures = 0;
      setTransport(opened);
    });
    const state = (await socket.closed) ? "refused" : wasOpen ? "down" : await probeHttp();
    setTransport(state === "up" ? eventStream : null);
    if (state === "refused") connectionEvents.dispatchEvent(new Event("refused"));
    if (skipsWait) continue;
    await new Promise<void>((resolve) => {
      endWait = resolve;
      setTimeout(resolve, retryDelay(failures, state === "up" ? UPGRADE_RETRY_WINDOW_MS : OFFLINE_RETRY_WINDOW_MS));
    });
  }
}

/** Drops the connection and makes a new one at once, with the current token. Every subscription resumes on it. */
export function reconnect(): void {
  skipsWait = true;
  socket?.close();
  endWait();
  if (transport.value?.run === eventStream) transport.next({ run: eventStream });
}

/** Checks the token after a subscription was refused for it. A socket needs no check, because the server closes it. */
export function checkStreamToken(): void {
  if (transport.value?.run === eventStream) endWait();
}

void stayConnected();
addEventListener("offline", reconnect);
addEventListener("online", reconnect);
// Someone who has just picked up their phone doesn't wait for their turn.
document.addEventListener("visibilitychange", () => document.hidden || transport.value || endWait());

export function onConnectionChange(listener: () => void): () => void {
  connectionEvents.addEventListener("change", listener);
  return () => connectionEvents.removeEventListener("change", listener);
}

export function useIsOffline(): boolean {
  return useSyncExternalStore(onConnectionChange, () => isOffline);
}

/** Whether requests carry a token. Without one, a query about the viewer has nothing to tell and should be skipped. */
export function useHasToken(): boolean {
  return useSyncExternalStore(onConnectionChange, () => getToken() !== null);
}
