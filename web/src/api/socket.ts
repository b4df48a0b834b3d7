// The app's only WebSocket, which reconnects for ever, and the state of its connection.

import { CloseCode, createClient } from "graphql-ws";
import { useSyncExternalStore } from "react";
import { SOCKET_URL } from "../page";
import { authorization } from "./token";

const PING_INTERVAL_MS = 10_000;
/**
 * How long the socket must be down before the page says that it is offline. A shorter break, such as reconnecting with
 * a new token, isn't worth a banner.
 */
const OFFLINE_DELAY_MS = 1_500;

export const connectionEvents = new EventTarget();
let isOffline = false;
let pongTimeout: ReturnType<typeof setTimeout> | undefined;
let offlineTimer: ReturnType<typeof setTimeout> | undefined;

function setOffline(value: boolean): void {
  isOffline = value;
  connectionEvents.dispatchEvent(new Event("change"));
}

export const socket = createClient({
  url: SOCKET_URL,
  lazy: false,
  keepAlive: PING_INTERVAL_MS,
  connectionParams: authorization,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (retries) =>
    new Promise((done) => setTimeout(done, Math.min(200 * 2 ** retries, 3000) * (0.5 + Math.random()))),
  on: {
    connected(_socket, _payload, wasRetry) {
      clearTimeout(offlineTimer);
      offlineTimer = undefined;
      setOffline(false);
      if (wasRetry) connectionEvents.dispatchEvent(new Event("reconnect"));
    },
    closed(event) {
      clearTimeout(pongTimeout);
      offlineTimer ??= setTimeout(() => setOffline(true), OFFLINE_DELAY_MS);
      if ((event as CloseEvent).code === CloseCode.Forbidden) connectionEvents.dispatchEvent(new Event("refused"));
    },
    ping(received) {
      if (!received) pongTimeout = setTimeout(() => socket.terminate(), PING_INTERVAL_MS / 2);
    },
    pong: () => clearTimeout(pongTimeout),
  },
});

addEventListener("offline", () => socket.terminate());

export function onConnectionChange(listener: () => void): () => void {
  connectionEvents.addEventListener("change", listener);
  return () => connectionEvents.removeEventListener("change", listener);
}

export function useIsOffline(): boolean {
  return useSyncExternalStore(onConnectionChange, () => isOffline);
}
