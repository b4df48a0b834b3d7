// A draft is a hand that is being recorded on the pad. Drafts are kept in local storage, and `sync.ts` sends them to
// the server.

import { useSyncExternalStore } from "react";
import type { HandInput, PokerPosition, StoredHandFragment } from "../api/generated";
import { randomKey } from "../ui/randomKey";
import type { Move } from "./pad/betting";
import type { Settlement } from "./pad/showdown";

const KEY = "podium.drafts";
/** The storage key of the last table that the user set up. */
export const LAST_TABLE_KEY = "podium.table";
/** The storage key of the text on the import page. */
export const PASTED_TEXT_KEY = "podium.pasted";
/** How many drafts are kept once the server has all of them, to continue or replay without a network. */
const MAX_SYNCED_DRAFTS = 50;

export interface Line {
  text: string;
  /** The moves that the line stands for. They are missing for a typed line, which only the server can parse. */
  moves?: Move[];
  /** Whether the line was sent without a response coming back, so that the server may already have it. */
  isInDoubt?: boolean;
  /** Set if this is no text, but takes back the step before it. */
  isTakeBack?: boolean;
  /** The player whose cards the step that is taken back showed. They become unknown again. */
  forgets?: PokerPosition;
}

/** What the user has entered of a step that is not complete yet. */
export interface Entry {
  /** Identifies the step. The entry is ignored once the hand has moved on. */
  step: string;
  cards?: (string | null)[];
  /** Half of the next card. */
  rank?: string;
  suit?: string;
  /** What is in the box for typed cards, or for an amount. */
  text?: string;
  /** Whether the amount came from a size button, so that the next digit replaces it. */
  isSize?: boolean;
  /** What is in the box for a typed line. */
  line?: string;
}

export interface Draft {
  id: string;
  createdAt: string;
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
  /** Changes to the rake, later boards and cash-outs, until the server has them. They are sent after the lines. */
  settlement?: Partial<Settlement>;
  /** The players at the showdown whose cards the user doesn't know. */
  unknownSeats?: number[];
  entry?: Entry;
  /** Why the server refused the next thing to send. The draft is not sent while this is set. */
  refusal?: string;
}

export const draftEvents = new EventTarget();
let drafts = load();

/** Fills in what a draft lacks if an earlier release saved it. */
function withDefaults({ hand, createdAt = new Date().toISOString(), ...draft }: Draft): Draft {
  if (!hand || hand.stepStarts) return { ...draft, createdAt, hand };
  const rules = { smallBlind: hand.players[hand.players.length === 2 ? 1 : 0].blind, minBet: hand.bigBlind };
  const players = hand.players.map((player) => ({ ...player, post: 0, cashOut: null }));
  const stepStarts = hand.actions.map((_, index) => index);
  return { ...draft, createdAt, hand: { ...hand, ...rules, players, stepStarts, rake: 0, reruns: [] } };
}

function load(): Draft[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]").map(withDefaults);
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

export function isSynced({ hand, cards, lines, settlement }: Draft): boolean {
  return hand !== undefined && !cards && lines.length === 0 && !settlement;
}

/** Whether the draft is only a table, at which nothing has been dealt. */
export function isEmpty({ isUndealt, hand, lines }: Draft): boolean {
  return Boolean(isUndealt) && !hand && lines.length === 0;
}

/** Whether the draft holds anything that the user recorded and the server doesn't have. */
export function hasUnsentChanges(draft: Draft): boolean {
  return !isSynced(draft) && !isEmpty(draft);
}

/** Reads the drafts from local storage, so the result includes any change that another tab has just made. */
export const readDrafts = load;

/** Adds a draft and returns its id. Empty drafts are deleted, and so are the oldest of those that the server has. */
export function addDraft(draft: Partial<Draft>): string {
  const id = randomKey();
  updateDrafts((all) => {
    const oldest = all.filter(isSynced).slice(0, -MAX_SYNCED_DRAFTS);
    const kept = all.filter((it) => !isEmpty(it) && !oldest.includes(it));
    return [...kept, { id, createdAt: new Date().toISOString(), lines: [], ...draft }];
  });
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
