// Hands that are on the pad. They are kept in the browser, and `store` sends them on.

import { useSyncExternalStore } from "react";
import type { HandInput, StoredFragment } from "../api/generated";
import { randomKey } from "../ui/randomKey";
import type { Move } from "./pad/handState";

const KEY = "podium.drafts";
/** Where the last table is kept. */
export const TABLE_KEY = "podium.table";

export interface Line {
  text: string;
  /** What it does. That is not known of a line which was typed. */
  moves?: Move[];
  /** It was sent and not answered, so the server may have it. */
  isInDoubt?: boolean;
}

export interface Draft {
  id: string;
  /** What to create, until that is done. */
  table?: HandInput;
  /** Keeps a retry from creating it twice. */
  tableKey?: string;
  /** The form that made it. */
  form?: Record<string, string | undefined>;
  /** The hero's cards are being asked for, and it waits for them. */
  isUndealt?: boolean;
  /** The hero's cards, until the server has them. */
  cards?: (string | null)[];
  /** What the server has. */
  hand?: StoredFragment;
  /** What follows that. */
  lines: Line[];
  /** Why the table, or else the first line, was refused. */
  refusal?: string;
}

export const changes = new EventTarget();
let drafts = load();

function load(): Draft[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

function keep(all: Draft[]): void {
  drafts = all;
  changes.dispatchEvent(new Event("change"));
}

function change(edit: (all: Draft[]) => Draft[]): void {
  const all = edit(load());
  localStorage.setItem(KEY, JSON.stringify(all));
  keep(all);
}

addEventListener("storage", (event) => event.key === KEY && keep(load()));

export function isStored({ hand, cards, lines }: Draft): boolean {
  return hand !== undefined && !cards && lines.length === 0;
}

/** Whether it has something that is nowhere else. */
export function isWaiting(draft: Draft): boolean {
  return !isStored(draft) && (!draft.isUndealt || draft.lines.length > 0);
}

/** As they are now, whatever another tab has just done. */
export const readDrafts = load;

/** Gives its id. Those that are stored, or were never dealt, make way. */
export function addDraft(draft: Omit<Draft, "id" | "lines">): string {
  const id = randomKey();
  change((all) => [...all.filter(isWaiting), { id, lines: [], ...draft }]);
  return id;
}

export function editDraft(id: string, edit: (draft: Draft) => Partial<Draft>): void {
  change((all) => all.map((it) => (it.id === id ? { ...it, ...edit(it) } : it)));
}

export function dropDrafts(isUnwanted: (draft: Draft) => boolean): void {
  change((all) => all.filter((it) => !isUnwanted(it)));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

export function useDrafts(): Draft[] {
  return useSyncExternalStore(subscribe, () => drafts);
}
