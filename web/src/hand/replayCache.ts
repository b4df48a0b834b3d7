// Caches the most recently opened hands in IndexedDB, so that they can be replayed without a network. The cache is only
// a convenience, so storage errors are ignored.

import { useQuery } from "@apollo/client/react";
import { clear, createStore, del, delMany, get, set, values } from "idb-keyval";
import { useEffect, useState } from "react";
import { ReplayDocument, type ReplayFragment, type ReplayQuery } from "../api/generated";
import { useDrafts } from "./drafts";
import { replayOf } from "./pad/readDraft";

const MAX_CACHED_HANDS = 100;
const store = createStore("podium", "hands");

interface CachedHand {
  hand: ReplayFragment;
  at: number;
}

/** Fills in what a hand lacks if an earlier release cached it. */
function withDefaults({ hand }: CachedHand): ReplayFragment {
  if (hand.reruns) return hand;
  const frames = hand.frames.map((frame) => ({ ...frame, reruns: [] }));
  const equities = hand.equities.map((run) => ({ ...run, pot: 0 }));
  return { ...hand, frames, equities, rake: 0, reruns: [], assumedCards: [], notes: [] };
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
  return all.sort((a, b) => b.at - a.at).map(withDefaults);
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

/** Loads a hand's replay from the server, and uses the cached copy or the pad's until the server responds. */
export function useReplay(id: string): Result {
  const { data, previousData, error, refetch } = useQuery(ReplayDocument, { variables: { id } });
  const [cached, setCached] = useState<ReplayFragment>();
  useEffect(
    () => void ignoreErrors(() => get<CachedHand>(id, store)).then((found) => setCached(found && withDefaults(found))),
    [id],
  );
  useEffect(() => {
    if (data) void (data.hand ? ignoreErrors(() => cacheHand(data.hand!)) : removeCachedHand(id));
  }, [id, data]);
  const draft = useDrafts().find(({ hand }) => hand?.id === id);
  const local = draft && { ...replayOf(draft), id };
  const copy = local && local.frames.length > (cached?.frames.length ?? 0) ? local : cached;
  const shown = data ?? previousData ?? (copy && { hand: copy });
  return { data: shown, error: shown ? undefined : error, refetch };
}
