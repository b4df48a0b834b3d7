// The app's only WebSocket, which reconnects for ever, and the state of its connection.

import { CloseCode, createClient } from "graphql-ws";
import { useSyncExternalStore } from "react";
import { SOCKET_URL } from "../page";
import { authorization } from "./token";

const PING_MS = 10_000;
/**
 * How long the socket must be down before the page says that it is offline. A shorter break, such as reconnecting with
 * a new token, isn't worth a banner.
 */
const GRACE_MS = 1_500;

export const connection = new EventTarget();
let isOffline = false;
let noPong: ReturnType<typeof setTimeout> | undefined;
let overdue: ReturnType<typeof setTimeout> | undefined;

function setOffline(value: boolean): void {
  isOffline = value;
  connection.dispatchEvent(new Event("change"));
}

export const socket = createClient({
  url: SOCKET_URL,
  lazy: false,
  keepAlive: PING_MS,
  connectionParams: authorization,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (retries) =>
    new Promise((done) => setTimeout(done, Math.min(200 * 2 ** retries, 3000) * (0.5 + Math.random()))),
  on: {
    connected(_socket, _payload, wasRetry) {
      clearTimeout(overdue);
      overdue = undefined;
      setOffline(false);
      if (wasRetry) connection.dispatchEvent(new Event("reconnect"));
    },
    closed(event) {
      clearTimeout(noPong);
      overdue ??= setTimeout(() => setOffline(true), GRACE_MS);
      if ((event as CloseEvent).code === CloseCode.Forbidden) connection.dispatchEvent(new Event("refused"));
    },
    ping(received) {
      if (!received) noPong = setTimeout(() => socket.terminate(), PING_MS / 2);
    },
    pong: () => clearTimeout(noPong),
  },
});

addEventListener("offline", () => socket.terminate());

export function onConnectionChange(listener: () => void): () => void {
  connection.addEventListener("change", listener);
  return () => connection.removeEventListener("change", listener);
}

export function useIsOffline(): boolean {
  return useSyncExternalStore(onConnectionChange, () => isOffline);
}
