// Follows the numbered events of a tournament or a poker tournament, and keeps the queries on its pages up to date.

import type { ObservableQuery, OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useEffect, useEffectEvent, useRef } from "react";
import * as rx from "rxjs";
import { applyEvent, client, keepQueries } from "./client";
import { setServerTime } from "./clock";
import { transport } from "./connection";
import { isTransient, toApiError } from "./errors";
import { LatestSequenceDocument } from "./generated";
import { useLive } from "./useLive";

/** Events that arrive within this time are applied together, so that catching up renders the page only a few times. */
const BATCH_MS = 30;
const DEFAULT_READ_GAP_MS = 1000;
const FAILED_READ_GAP_MS = 5000;
/** How long a mutation waits for its own event before the page is read again instead. */
const CATCH_UP_TIMEOUT_MS = 2000;

/** Tells whether an event has changed something in a query that it doesn't carry. */
export type IsStale = (name: string, variables: OperationVariables) => boolean;

interface Feed<Data> {
  id: string;
  subscription: TypedDocumentNode<Data, { id: string; after?: number | null }>;
  /** The `sequence` that the page's first query returned. The feed starts once it is known. */
  from: number | undefined;
  /** The names of the queries that change only with an event. It must be a constant. */
  keeps: string[];
  /** The least time between two reads of a query, by its name, where that is not a second. */
  readGapsMs?: Record<string, number>;
  /** Whether the page counts down by the server's clock. */
  needsTime: boolean;
  /** Called once for each event, after the objects that it carries have been written to the cache. */
  onEvent: (data: Data) => IsStale;
}

type FeedData = Record<string, { sequence: number; occurredAt: string }>;

export function useFeed<Data extends FeedData>(feed: Feed<Data>): void {
  const { id, subscription, from, keeps, readGapsMs, needsTime } = feed;
  const skip = from === undefined;
  const eventOf = (data: Data) => Object.values(data).find((value) => typeof value === "object")!;
  /** The last event's number. It is null if the feed can't be resumed, and must start again with a snapshot. */
  const received = useRef<number | null>(undefined);
  const pending = useRef<Data[]>([]);
  const applied = useRef(new rx.BehaviorSubject(0));

  function applyPending(): void {
    const batch = pending.current.splice(0);
    applyEvent(subscription, { id }, batch);
    const checks = batch.map(feed.onEvent);
    for (const query of client.getObservableQueries("active")) {
      const name = query.queryName ?? "";
      if (checks.some((isStale) => isStale(name, query.variables))) void readAgain(query, readGapsMs?.[name]);
    }
    applied.current.next(eventOf(batch.at(-1)!).sequence);
  }

  useLive(
    subscription,
    { id },
    {
      skip,
      after() {
        // A later read may return a higher number, but the rest of the page still needs the events before it.
        if (received.current === undefined) applied.current.next((received.current = from!));
        return received.current ?? undefined;
      },
      onData(data) {
        received.current = eventOf(data).sequence;
        if (pending.current.push(data) === 1) setTimeout(applyPending, BATCH_MS);
      },
      onError({ code }) {
        // The server has been restored from a backup, or the next event is too large to send.
        if (code === "INVALID_INPUT" || code === "LIMIT_EXCEEDED") received.current = null;
      },
    },
  );
  // A subscription that resumes has no snapshot, so a second one is opened just for the snapshot's time.
  useLive(
    subscription,
    { id },
    { skip: skip || !needsTime, isOnce: true, onData: (data) => setServerTime(eventOf(data).occurredAt) },
  );

  const catchUp = useEffectEvent(async () => {
    if (!transport.value) throw new Error("The page is not live.");
    const { data } = await client.query({ query: LatestSequenceDocument, variables: { id }, fetchPolicy: "no-cache" });
    const latest = data?.node && "sequence" in data.node ? data.node.sequence : Infinity;
    const reached = applied.current.pipe(rx.filter((sequence) => sequence >= latest));
    await rx.firstValueFrom(reached.pipe(rx.timeout(CATCH_UP_TIMEOUT_MS)));
    await Promise.all([...rereads].map(([query, reread]) => (reread.isStale ? read(query, reread) : reread.reading)));
  });
  useEffect(() => (skip ? undefined : keepQueries(keeps, () => catchUp())), [keeps, skip]);
}

interface Reread {
  isStale: boolean;
  reading?: Promise<unknown>;
  waitMs?: number;
}

/** The queries that are being read again, or that were a moment ago. */
const rereads = new Map<ObservableQuery, Reread>();

/** Refetches a query at once, or after a gap if it has only just been refetched. */
async function readAgain(query: ObservableQuery, gapMs = DEFAULT_READ_GAP_MS): Promise<void> {
  const running = rereads.get(query);
  if (running) return void (running.isStale = true);
  const reread: Reread = { isStale: true };
  rereads.set(query, reread);
  while (reread.isStale) {
    await read(query, reread);
    await new Promise((resolve) => setTimeout(resolve, Math.max(gapMs, reread.waitMs ?? 0)));
  }
  rereads.delete(query);
}

function read(query: ObservableQuery, reread: Reread): Promise<unknown> | undefined {
  reread.isStale = false;
  reread.waitMs = undefined;
  if (!client.getObservableQueries("active").has(query)) return undefined;
  reread.reading = query.refetch().catch((cause) => {
    const error = toApiError(cause);
    reread.isStale ||= isTransient(error);
    reread.waitMs = FAILED_READ_GAP_MS + 1000 * (error.retryAfter ?? 0);
  });
  return reread.reading;
}
