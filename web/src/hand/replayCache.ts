// Caches the most recently opened hands in IndexedDB, so that they can be replayed without a network. The cache is only
// a convenience, so storage errors are ignored.

import { useQuery } from "@apollo/client/react";
import { clear, createStore, del, delMany, get, set, values } from "idb-keyval";
import { useEffect, useState } from "react";
import { ReplayDocument, type ReplayFragment, type ReplayQuery } from "../api/generated";

const MAX_CACHED_HANDS = 100;
const store = createStore("podium", "hands");

interface CachedHand {
  hand: ReplayFragment;
  at: number;
}

async function ignoreErrors<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

/** Returns the cached hands, most recently opened first. */
export async function cachedHands(): Promise<ReplayFragment[]> {
  const all = (await ignoreErrors(() => values<CachedHand>(store))) ?? [];
  return all.sort((a, b) => b.at - a.at).map(({ hand }) => hand);
}

export const removeCachedHand = (id: string): Promise<void> => ignoreErrors(() => del(id, store));
export const clearCachedHands = (): Promise<void> => ignoreErrors(() => clear(store));

async function cacheHand(hand: ReplayFragment): Promise<void> {
  await set(hand.id, { hand, at: Date.now() }, store);
  await delMany(
    (await cachedHands()).slice(MAX_CACHED_HANDS).map(({ id }) => id),
    store,
  );
}

interface Result {
  data?: ReplayQuery;
  error?: unknown;
  refetch: () => Promise<unknown>;
}

/** Loads a hand's replay from the server, and uses the cached copy until the server responds. */
export function useReplay(id: string): Result {
  const { data, previousData, error, refetch } = useQuery(ReplayDocument, { variables: { id } });
  const [cached, setCached] = useState<ReplayFragment>();
  useEffect(() => void ignoreErrors(() => get<CachedHand>(id, store)).then((found) => setCached(found?.hand)), [id]);
  useEffect(() => {
    if (data) void (data.hand ? ignoreErrors(() => cacheHand(data.hand!)) : removeCachedHand(id));
  }, [id, data]);
  const shown = data ?? previousData ?? (cached && { hand: cached });
  return { data: shown, error: shown ? undefined : error, refetch };
}
