// Every subscription goes through `useLive`, which tries again, resumes, and reports when the page is not live.

import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { getOperationAST, print } from "graphql";
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import * as rx from "rxjs";
import { t } from "../messages";
import { client, keepQueries } from "./client";
import {
  announceChange,
  BANNER_DELAY_MS,
  checkStreamToken,
  onConnectionChange,
  retryDelay,
  transport,
  useIsOffline,
} from "./connection";
import { type ApiError, toApiError } from "./errors";
import { eventStream } from "./transports";

const MAX_RETRY_WINDOW_MS = 20_000;
/** The server doesn't confirm a subscription, so one that has not been refused within this time counts as accepted. */
const ACCEPTED_AFTER_MS = 2000;

/**
 * When a subscription may have an event stream. Over HTTP/1.1 a browser allows six connections to a host for all its
 * tabs together, and each stream holds one, so a few tabs could otherwise leave none for queries. A WebSocket has no
 * such limit.
 */
const STREAM_CONDITIONS = {
  always: () => true,
  visible: () => !document.hidden,
  focused: () => !document.hidden && document.hasFocus(),
};
const attentionChanges = rx.merge(
  rx.fromEvent(document, "visibilitychange"),
  rx.fromEvent(window, "focus"),
  rx.fromEvent(window, "blur"),
);

export interface LiveOptions<Data> {
  onData: (data: Data) => void;
  /** Called for each failure, before the next attempt. */
  onError?: (error: ApiError) => void;
  /** Returns the number of the last event that the page has. Each attempt sends it as the variable `after`. */
  after?: () => number | undefined;
  /** The names of the queries that the events keep up to date. They are not refetched after a break or a mutation. */
  keeps?: string[];
  streamsWhile?: keyof typeof STREAM_CONDITIONS;
  /** Set to take only the first event on each connection. */
  isOnce?: boolean;
  skip?: boolean;
}

/** The latest error of each subscription that has been failing for long enough to mention. */
const failures = new Map<object, ApiError>();

/** Runs a subscription until the component is unmounted or the server completes it. */
export function useLive<Data, Variables extends OperationVariables>(
  subscription: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  options: LiveOptions<Data>,
): void {
  const { keeps, streamsWhile = "visible", isOnce, skip } = options;
  const onData = useEffectEvent(options.onData);
  const onError = useEffectEvent((error: ApiError) => options.onError?.(error));
  const latestVariables = useEffectEvent(() => ({ ...variables, after: options.after?.() }));
  const variablesJson = JSON.stringify(variables);

  useEffect(() => (keeps && !skip ? keepQueries(keeps) : undefined), [keeps, skip]);
  useEffect(() => {
    if (skip) return;
    const query = print(client.cache.transformDocument(subscription));
    const operationName = getOperationAST(subscription)?.name?.value;
    const health = trackHealth();
    const completed = new rx.Subject<void>();
    const running = rx
      .combineLatest([transport, attentionChanges.pipe(rx.startWith(null))])
      .pipe(
        rx.map(([current]) => (current?.run === eventStream && !STREAM_CONDITIONS[streamsWhile]() ? null : current)),
        rx.distinctUntilChanged(),
        rx.switchMap((current) => {
          if (!current) return rx.EMPTY;
          const attempt = rx.defer(() => current.run({ operationName, query, variables: latestVariables() }));
          return attempt.pipe(
            rx.tap({ next: (data) => health.recover(data ? 0 : ACCEPTED_AFTER_MS), complete: () => completed.next() }),
            rx.filter((data) => data !== null),
            rx.retry({
              delay(cause) {
                const error = toApiError(cause);
                onError(error);
                if (error.code === "UNAUTHENTICATED") checkStreamToken();
                return rx.timer(1000 * (error.retryAfter ?? 0) + retryDelay(health.fail(error), MAX_RETRY_WINDOW_MS));
              },
            }),
            isOnce ? rx.take(1) : rx.identity,
          );
        }),
        rx.takeUntil(completed),
        rx.finalize(() => health.recover(0)),
      )
      .subscribe((data) => onData(data as Data));
    return () => running.unsubscribe();
  }, [subscription, variablesJson, streamsWhile, isOnce, skip]);
}

/** Keeps one subscription's entry in `failures`. */
function trackHealth(): { fail(error: ApiError): number; recover(afterMs: number): void } {
  const key = {};
  let count = 0;
  let reporting: ReturnType<typeof setTimeout> | undefined;
  let recovering: ReturnType<typeof setTimeout> | undefined;
  function recovered(): void {
    count = 0;
    clearTimeout(reporting);
    if (failures.delete(key)) announceChange();
  }
  return {
    /** Returns how many failures in a row came before this one. */
    fail(error) {
      clearTimeout(recovering);
      clearTimeout(reporting);
      const report = () => failures.set(key, error) && announceChange();
      reporting = setTimeout(report, count === 0 ? BANNER_DELAY_MS : 0);
      return count++;
    },
    recover(afterMs) {
      clearTimeout(recovering);
      if (afterMs === 0) recovered();
      else recovering = setTimeout(recovered, afterMs);
    },
  };
}

function describeFailures(): string | undefined {
  if (failures.size === 0) return undefined;
  const isGone = [...failures.values()].some(({ code }) => code === "NOT_FOUND");
  return isGone ? t.general.gone : t.general.notLive;
}

/** Returns a sentence that says why the page is not live, or undefined while it is. */
export function useWhyNotLive(): string | undefined {
  const failure = useSyncExternalStore(onConnectionChange, describeFailures);
  return useIsOffline() ? t.general.offline : failure;
}
