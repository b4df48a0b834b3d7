// A draft is a hand that is being recorded on the pad. Drafts are kept in local storage, and `sync.ts` sends them to
// the server.

import { useSyncExternalStore } from "react";
import type { HandInput, StoredHandFragment } from "../api/generated";
import { randomKey } from "../ui/randomKey";
import type { Move } from "./pad/handState";

const KEY = "podium.drafts";
/** The storage key of the last table that the user set up. */
export const LAST_TABLE_KEY = "podium.table";

export interface Line {
  text: string;
  /** The moves that the line stands for. They are missing for a typed line, which only the server can parse. */
  moves?: Move[];
  /** Whether the line was sent without a response coming back, so that the server may already have it. */
  isInDoubt?: boolean;
}

export interface Draft {
  id: string;
  /** The input that creates the hand. It is removed once the server has the hand. */
  table?: HandInput;
  /** The idempotency key that stops a retry from creating the hand twice. */
  tableKey?: string;
  /** The values of the form that `table` was made from, so that the user can correct them. */
  form?: Record<string, string | undefined>;
  /** Whether the pad is asking for the hero's cards. The draft is not sent until they are picked. */
  isUndealt?: boolean;
  /** The hero's cards, until the server has them. */
  cards?: (string | null)[];
  /** The hand as the server last returned it. */
  hand?: StoredHandFragment;
  /** The lines that follow the actions in `hand`, and that the server has not confirmed yet. */
  lines: Line[];
  /** Why the server refused the table, the hero's cards or the first line. The draft is not sent while this is set. */
  refusal?: string;
}

export const draftEvents = new EventTarget();
let drafts = load();

function load(): Draft[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

function publishDrafts(all: Draft[]): void {
  drafts = all;
  draftEvents.dispatchEvent(new Event("change"));
}

function updateDrafts(edit: (all: Draft[]) => Draft[]): void {
  const all = edit(load());
  localStorage.setItem(KEY, JSON.stringify(all));
  publishDrafts(all);
}

addEventListener("storage", (event) => event.key === KEY && publishDrafts(load()));

export function isSynced({ hand, cards, lines }: Draft): boolean {
  return hand !== undefined && !cards && lines.length === 0;
}

/** Whether the draft holds anything that the user recorded and the server doesn't have. */
export function hasUnsentChanges(draft: Draft): boolean {
  return !isSynced(draft) && (!draft.isUndealt || draft.lines.length > 0);
}

/** Reads the drafts from local storage, so the result includes any change that another tab has just made. */
export const readDrafts = load;

/** Adds a draft and returns its id. Other drafts are deleted unless they have unsent changes. */
export function addDraft(draft: Omit<Draft, "id" | "lines">): string {
  const id = randomKey();
  updateDrafts((all) => [...all.filter(hasUnsentChanges), { id, lines: [], ...draft }]);
  return id;
}

export function editDraft(id: string, edit: (draft: Draft) => Partial<Draft>): void {
  updateDrafts((all) => all.map((it) => (it.id === id ? { ...it, ...edit(it) } : it)));
}

export function dropDrafts(isUnwanted: (draft: Draft) => boolean): void {
  updateDrafts((all) => all.filter((it) => !isUnwanted(it)));
}

function subscribe(listener: () => void): () => void {
  draftEvents.addEventListener("change", listener);
  return () => draftEvents.removeEventListener("change", listener);
}

export function useDrafts(): Draft[] {
  return useSyncExternalStore(subscribe, () => drafts);
}
