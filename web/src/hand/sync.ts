// Sends the drafts to the server, a line at a time and in order, whenever the server can be reached.

import { notifications } from "@mantine/notifications";
import { askForName } from "../account/askForName";
import { client, refetchQueries } from "../api/client";
import { toApiError } from "../api/errors";
import {
  type ErrorCode,
  HandAddLineDocument,
  HandCreateDocument,
  HandDealDocument,
  HandDeleteDocument,
  HandSettleDocument,
  HandTakeBackDocument,
  type PokerPosition,
  StoredHandDocument,
  type StoredHandFragment,
} from "../api/generated";
import { connectionEvents } from "../api/connection";
import { getToken } from "../api/token";
import { t } from "../messages";
import { formatCards } from "./cardText";
import { draftEvents, type Draft, dropDrafts, editDraft, hasUnsentChanges, isSynced, readDrafts } from "./drafts";
import { isAboutCards, readDraft } from "./pad/readDraft";
import { settlementInput } from "./SettlementForm";

const RETRY_INTERVAL_MS = 3000;
const REQUEST_TIMEOUT_MS = 15_000;
/** The error codes for which sending the same request again would not help. */
const PERMANENT_ERRORS: (ErrorCode | undefined)[] = [
  "CONFLICT",
  "ILLEGAL_ACTION",
  "INVALID_INPUT",
  "LIMIT_EXCEEDED",
  "NOT_FOUND",
  "FORBIDDEN",
];

const requestOptions = () =>
  ({
    fetchPolicy: "no-cache",
    context: { fetchOptions: { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) } },
  }) as const;

let queue: Promise<unknown> = Promise.resolve();
let isSending = false;

/** Runs `work` after all earlier work has finished. Where the browser has Web Locks, other tabs wait too. */
function runExclusively(work: () => Promise<void>): Promise<unknown> {
  return (queue = queue.then(() => navigator.locks?.request("podium.drafts", work) ?? work()).catch(() => {}));
}

export function startDraftSync(): void {
  draftEvents.addEventListener("change", syncDrafts);
  connectionEvents.addEventListener("reconnect", syncDrafts);
  connectionEvents.addEventListener("reconnect", askVisitorForName);
  setInterval(syncDrafts, RETRY_INTERVAL_MS);
  syncDrafts();
}

let isAsking = false;

/** A visitor can record hands without a network, but the server stores them only for a player. */
function askVisitorForName(): void {
  if (isAsking || getToken() || !readDrafts().some(hasUnsentChanges)) return;
  isAsking = true;
  void askForName().then(() => (isAsking = false));
}

function nextDraftToSend(): Draft | undefined {
  const isReady = (draft: Draft) => !isSynced(draft) && !draft.isUndealt && !draft.refusal;
  return navigator.onLine && getToken() ? readDrafts().find(isReady) : undefined;
}

function syncDrafts(): void {
  if (isSending || !nextDraftToSend()) return;
  isSending = true;
  void runExclusively(async () => {
    for (let draft = nextDraftToSend(); draft; draft = nextDraftToSend()) await send(draft);
    void refetchQueries((name) => name === "Library" || name === "Replay");
  }).then(() => (isSending = false));
}

/** Sends a draft's next piece. Throws if it should be retried later. */
async function send(draft: Draft): Promise<void> {
  const { id, hand, cards, lines } = draft;
  try {
    if (!hand) await sendTable(draft);
    else if (cards) await sendCards(id, hand, cards);
    else if (lines.length === 0) await sendSettlement(draft, hand);
    else {
      editDraft(id, ({ lines }) => ({ lines: lines.with(0, { ...lines[0], isInDoubt: true }) }));
      await (lines[0].isTakeBack ? sendTakeBack(draft, hand) : sendLine(draft, hand));
    }
  } catch (error) {
    const { code, message } = toApiError(error);
    if (!PERMANENT_ERRORS.includes(code)) throw error;
    const now = code === "CONFLICT" && hand && (await fetchStoredHand(hand.id));
    if (now) editDraft(id, () => ({ hand: now }));
    editDraft(id, (draft) => refused(draft, now ? t.pad.changedElsewhere : message));
  }
}

async function sendTable({ id, table, tableKey }: Draft): Promise<void> {
  const variables = { input: table!, key: tableKey };
  const { data } = await client.mutate({ mutation: HandCreateDocument, variables, ...requestOptions() });
  applyResponse(id, data!.done!.hand, data!.done!.hand.actionCount === 0, () => ({
    table: undefined,
    form: undefined,
  }));
}

async function setCards(id: string, position: PokerPosition, cards: (string | null)[]): Promise<StoredHandFragment> {
  const variables = { id, players: [{ position, cards: formatCards(cards).replace(" ", "") }] };
  return (await client.mutate({ mutation: HandDealDocument, variables, ...requestOptions() })).data!.done!.hand;
}

async function sendCards(id: string, hand: StoredHandFragment, cards: (string | null)[]): Promise<void> {
  const stored = await setCards(hand.id, hand.players.find(({ isHero }) => isHero)!.position, cards);
  // The user may have picked other cards while the request was in flight, and those still have to be sent.
  applyResponse(id, stored, hasSameActions(stored, hand), (now) => ({
    cards: now.cards?.join() === cards.join() ? undefined : now.cards,
  }));
}

async function sendLine(
  { id, lines: [{ text, isInDoubt }] }: Draft,
  { id: handId, actionCount, actionsDigest: afterDigest }: StoredHandFragment,
): Promise<void> {
  // On a retry, only the server can tell whether the hand's new actions came from this line.
  const variables = { id: handId, text, afterActions: actionCount, afterDigest, isRetry: isInDoubt ?? false };
  const done = (await client.mutate({ mutation: HandAddLineDocument, variables, ...requestOptions() })).data!.done!;
  applyResponse(id, done.hand, done.hand.actionCount === done.actionCount, ({ lines }) => ({ lines: lines.slice(1) }));
  for (const { message } of done.warnings) notifications.show({ message });
}

async function sendTakeBack({ id, lines: [{ isInDoubt, forgets }] }: Draft, hand: StoredHandFragment): Promise<void> {
  // An earlier request may have done it already.
  let now = isInDoubt ? await fetchStoredHand(hand.id) : undefined;
  if (!now || now.actionCount !== hand.stepStarts.at(-1)) {
    const variables = { id: hand.id, afterActions: hand.actionCount, afterDigest: hand.actionsDigest };
    now = (await client.mutate({ mutation: HandTakeBackDocument, variables, ...requestOptions() })).data!.done!.hand;
  }
  if (forgets) now = await setCards(hand.id, forgets, [null, null]);
  applyResponse(id, now, now.actionCount === hand.stepStarts.at(-1), ({ lines }) => ({ lines: lines.slice(1) }));
}

async function sendSettlement({ id, settlement }: Draft, hand: StoredHandFragment): Promise<void> {
  const variables = { id: hand.id, input: settlementInput(hand.players, settlement!) };
  const { data } = await client.mutate({ mutation: HandSettleDocument, variables, ...requestOptions() });
  applyResponse(id, data!.done!.hand, hasSameActions(data!.done!.hand, hand), (now) => ({
    settlement: JSON.stringify(now.settlement) === JSON.stringify(settlement) ? undefined : now.settlement,
  }));
}

function hasSameActions(now: StoredHandFragment, before: StoredHandFragment): boolean {
  return now.actionCount === before.actionCount && (before.actionsDigest ?? now.actionsDigest) === now.actionsDigest;
}

/**
 * Stores the server's copy of the hand in a draft. If the hand's actions are not as expected, another
 * device has changed it. The unsent lines may then no longer fit, so the user is asked to check them.
 */
function applyResponse(
  id: string,
  hand: StoredHandFragment,
  isAsExpected: boolean,
  edit: (draft: Draft) => Partial<Draft>,
): void {
  editDraft(id, (draft) => {
    const next = { ...draft, ...edit(draft), hand };
    return !isAsExpected && next.lines.length > 0 ? { ...next, ...refused(next, t.pad.changedElsewhere) } : next;
  });
}

/** The change to a draft whose next piece was refused. If the user has taken that line back already, it just goes. */
function refused({ lines, cards }: Draft, refusal: string): Partial<Draft> {
  const isTakenBack = !cards && !lines[0]?.isTakeBack && lines[1]?.isTakeBack;
  const rest = isTakenBack ? lines.slice(2) : lines;
  if (isTakenBack && (rest.length === 0 || refusal !== t.pad.changedElsewhere)) return { lines: rest };
  return { refusal, lines: rest.filter(({ isTakeBack }) => !isTakeBack).map((it) => ({ ...it, isInDoubt: false })) };
}

export async function fetchStoredHand(id: string): Promise<StoredHandFragment | undefined> {
  return (
    (await client.query({ query: StoredHandDocument, variables: { id }, ...requestOptions() })).data?.hand ?? undefined
  );
}

/** Brings a draft that has nothing to send up to date with the server, and deletes it if its hand is gone. */
export function refreshDraft(id: string): void {
  const find = () => readDrafts().find((draft) => draft.id === id && isSynced(draft));
  if (!navigator.onLine || !getToken()) return;
  void runExclusively(async () => {
    const handId = find()?.hand?.id;
    const hand = handId && (await fetchStoredHand(handId));
    if (!handId || !find()) return;
    if (hand) editDraft(id, () => ({ hand }));
    else dropDrafts((draft) => draft.id === id);
  });
}

/** Deletes a draft that has no action, with its hand on the server. If the server can't be reached, both stay. */
export function discardIfUnplayed(id: string): void {
  void runExclusively(async () => {
    const draft = readDrafts().find((it) => it.id === id);
    if (!draft || draft.lines.length > 0) return;
    const hand = draft.hand && (await fetchStoredHand(draft.hand.id));
    if (hand?.actionCount) return;
    if (hand) await client.mutate({ mutation: HandDeleteDocument, variables: { id: hand.id }, ...requestOptions() });
    dropDrafts((it) => it.id === id);
  });
}

/** Takes back a draft's last step. If the server has that step, or may have, it is told in its turn. */
export function takeBack(id: string): void {
  editDraft(id, (draft) => {
    const { lines } = draft;
    const last = lines.at(-1);
    const { table, steps } = readDraft(draft);
    const [move, ...others] = steps.at(-1) ?? [];
    // The rake and the like still apply if the step only showed or mucked cards.
    const settlement = move && isAboutCards(move) ? draft.settlement : undefined;
    const reset = { refusal: undefined, settlement, unknownSeats: undefined, entry: undefined };
    if (last && !last.isInDoubt && !last.isTakeBack) return { ...reset, lines: lines.slice(0, -1) };
    const shower = move?.kind === "SHOW" && others.length === 0 ? table.players[move.seat!] : undefined;
    const forgets = shower?.isHero ? undefined : shower?.position;
    return { ...reset, lines: [...lines, { text: "", isTakeBack: true, forgets }] };
  });
}
