// Caches the most recently opened hands in IndexedDB, so that they can be replayed without a network. The cache is only
// a convenience, so storage errors are ignored.

import { useQuery } from "@apollo/client/react";
import { clear, createStore, del, delMany, get, set, values } from "idb-keyval";
import { useEffect, useState } from "react";
import { ReplayDocument, type ReplayFragment, type ReplayQuery } from "../api/generated";

const KEPT = 100;
const shelf = createStore("podium", "hands");

interface Seen {
  hand: ReplayFragment;
  at: number;
}

async function quietly<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

/** Returns the cached hands, most recently opened first. */
export async function seenHands(): Promise<ReplayFragment[]> {
  const all = (await quietly(() => values<Seen>(shelf))) ?? [];
  return all.sort((a, b) => b.at - a.at).map(({ hand }) => hand);
}

export const forget = (id: string): Promise<void> => quietly(() => del(id, shelf));
export const forgetAll = (): Promise<void> => quietly(() => clear(shelf));

async function remember(hand: ReplayFragment): Promise<void> {
  await set(hand.id, { hand, at: Date.now() }, shelf);
  await delMany(
    (await seenHands()).slice(KEPT).map(({ id }) => id),
    shelf,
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
  const [kept, setKept] = useState<ReplayFragment>();
  useEffect(() => void quietly(() => get<Seen>(id, shelf)).then((seen) => setKept(seen?.hand)), [id]);
  useEffect(() => {
    if (data) void (data.hand ? quietly(() => remember(data.hand!)) : forget(id));
  }, [id, data]);
  const shown = data ?? previousData ?? (kept && { hand: kept });
  return { data: shown, error: shown ? undefined : error, refetch };
}
