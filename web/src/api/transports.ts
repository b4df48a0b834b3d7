// The two ways to run a subscription. Neither tries again by itself, because a second attempt must resume from the last
// event, which only the subscriber knows.

import { CombinedGraphQLErrors } from "@apollo/client";
import type { FormattedExecutionResult, GraphQLFormattedError } from "graphql";
import { createClient as createStreamClient } from "graphql-sse";
import { CloseCode, createClient as createSocketClient } from "graphql-ws";
import { Observable, type Subscriber } from "rxjs";
import { API_URL, HEALTH_URL, SOCKET_URL } from "../page";
import { authorization } from "./token";

/** A firewall may drop a connection's packets instead of refusing it, so an attempt is given up after this time. */
const CONNECT_TIMEOUT_MS = 6000;
const PING_INTERVAL_MS = 10_000;
/** The server sends something on an event stream at least every 10 seconds. */
const STREAM_SILENCE_MS = 25_000;

interface Request {
  operationName?: string;
  query: string;
  variables: Record<string, unknown>;
}

/** Runs a subscription. It emits null once the request is with the server, and then the data of each event. */
export type Transport = (request: Request) => Observable<unknown>;

function sinkFor(subscriber: Subscriber<unknown>) {
  const fail = (errors: readonly GraphQLFormattedError[]) => subscriber.error(new CombinedGraphQLErrors({ errors }));
  return {
    next(result: unknown) {
      const { data, errors } = result as FormattedExecutionResult;
      if (errors) fail(errors);
      else subscriber.next(data);
    },
    error: (error: unknown) => (Array.isArray(error) ? fail(error) : subscriber.error(error)),
    complete: () => subscriber.complete(),
  };
}

export interface Socket {
  /** Resolves when the socket has closed or has failed to open. It is true if the server refused the token. */
  closed: Promise<boolean>;
  close(): void;
}

/** Opens a WebSocket for all subscriptions to share, and calls `onOpen` once the server has accepted it. */
export function openSocket(onOpen: (transport: Transport) => void): Socket {
  let isClosed = false;
  let resolveClosed: (isRefused: boolean) => void;
  const closed = new Promise<boolean>((resolve) => (resolveClosed = resolve));
  function finish(isRefused: boolean): void {
    if (isClosed) return;
    isClosed = true;
    clearTimeout(deadline);
    resolveClosed(isRefused);
    Promise.resolve(client.dispose()).catch(() => {});
    client.terminate();
  }
  const close = () => finish(false);
  let deadline = setTimeout(close, CONNECT_TIMEOUT_MS);
  const client = createSocketClient({
    url: SOCKET_URL,
    lazy: false,
    keepAlive: PING_INTERVAL_MS,
    connectionParams: authorization,
    retryAttempts: 0,
    onNonLazyError: close,
    on: {
      connected() {
        clearTimeout(deadline);
        onOpen(transport);
      },
      closed: (event) => finish((event as CloseEvent).code === CloseCode.Forbidden),
      ping(isReceived) {
        if (!isReceived) deadline = setTimeout(close, PING_INTERVAL_MS / 2);
      },
      pong(isReceived) {
        if (isReceived) clearTimeout(deadline);
      },
    },
  });
  const transport: Transport = (request) =>
    new Observable((subscriber) => {
      subscriber.next(null);
      // The client completes its subscriptions when it is disposed of, but they must resume on the next connection.
      return client.subscribe(request, { ...sinkFor(subscriber), complete: () => isClosed || subscriber.complete() });
    });
  return { closed, close };
}

/** Runs a subscription as server-sent events, on an HTTP request of its own. */
export const eventStream: Transport = (request) =>
  new Observable((subscriber) => {
    let deadline: ReturnType<typeof setTimeout> | undefined;
    function expectWithin(ms: number): void {
      clearTimeout(deadline);
      deadline = setTimeout(() => subscriber.error(new Error("The event stream is silent.")), ms);
    }
    // The client hides the server's keep-alive comments, so the bytes are watched on their way to it.
    async function fetchFn(url: string, options: RequestInit): Promise<Response> {
      const response = await fetch(url, options);
      let isOpen = false;
      const watcher = new TransformStream({
        transform(chunk, output) {
          if (!isOpen) subscriber.next(null);
          isOpen = true;
          expectWithin(STREAM_SILENCE_MS);
          output.enqueue(chunk);
        },
      });
      return response.ok ? new Response(response.body?.pipeThrough(watcher), response) : response;
    }
    expectWithin(CONNECT_TIMEOUT_MS);
    const client = createStreamClient({ url: API_URL, headers: authorization, retryAttempts: 0, fetchFn });
    const stop = client.subscribe(request, sinkFor(subscriber));
    return () => {
      clearTimeout(deadline);
      stop();
    };
  });

/** Finds out whether the server answers over plain HTTP, and whether it accepts the token. */
export async function probeHttp(): Promise<"up" | "down" | "refused"> {
  const signal = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
  const headers = authorization();
  try {
    // A visitor uses the health check, which doesn't count against the requests that their address may make.
    if (!headers.authorization) return (await fetch(HEALTH_URL, { signal, cache: "no-store" })).ok ? "up" : "down";
    const response = await fetch(`${API_URL}?query={viewer{__typename}}`, { signal, headers });
    const code = (await response.json()).errors?.[0].extensions.code;
    return code === "UNAUTHENTICATED" || code === "FORBIDDEN" ? "refused" : "up";
  } catch {
    return "down";
  }
}
