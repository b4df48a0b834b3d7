// Sends the drafts to the server, a line at a time and in order, whenever the server can be reached.

import { notifications } from "@mantine/notifications";
import { client, refetchQueries } from "../api/client";
import { showError, toApiError } from "../api/errors";
import {
  type ErrorCode,
  HandAddLineDocument,
  HandCreateDocument,
  HandDealDocument,
  HandTakeBackDocument,
  StoredHandDocument,
  type StoredHandFragment,
} from "../api/generated";
import { connectionEvents } from "../api/connection";
import { getToken } from "../api/token";
import { t } from "../messages";
import { draftEvents, type Draft, editDraft, isSynced, readDrafts } from "./drafts";
import { formatCards } from "./pad/lines";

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
  setInterval(syncDrafts, RETRY_INTERVAL_MS);
  syncDrafts();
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

/** Sends a draft's next piece: the table, the hero's cards or the first line. Throws if it should be retried later. */
async function send(draft: Draft): Promise<void> {
  try {
    if (draft.hand)
      return await (draft.cards ? sendCards(draft.id, draft.hand, draft.cards) : sendLine(draft, draft.hand));
    const { data } = await client.mutate({
      mutation: HandCreateDocument,
      variables: { input: draft.table!, key: draft.tableKey },
      ...requestOptions(),
    });
    applyResponse(draft.id, data!.done!.hand, 0, () => ({ table: undefined, form: undefined }));
  } catch (error) {
    const { code, message } = toApiError(error);
    if (!PERMANENT_ERRORS.includes(code)) throw error;
    markRefused(draft.id, message);
  }
}

async function sendCards(id: string, hand: StoredHandFragment, cards: (string | null)[]): Promise<void> {
  const hero = {
    position: hand.players.find(({ isHero }) => isHero)!.position,
    cards: formatCards(cards).replace(" ", ""),
  };
  const { data } = await client.mutate({
    mutation: HandDealDocument,
    variables: { id: hand.id, players: [hero] },
    ...requestOptions(),
  });
  // The user may have picked other cards while the request was in flight, and those still have to be sent.
  applyResponse(id, data!.done!.hand, hand.actionCount, (now) => ({
    cards: now.cards?.join() === cards.join() ? undefined : now.cards,
  }));
}

async function sendLine(
  { id, lines: [{ text, isInDoubt }] }: Draft,
  { id: handId, actionCount }: StoredHandFragment,
): Promise<void> {
  editDraft(id, ({ lines }) => ({ lines: lines.with(0, { ...lines[0], isInDoubt: true }) }));
  try {
    // On a retry, only the server can tell whether the hand's new actions came from this line.
    const variables = { id: handId, text, afterActions: actionCount, isRetry: isInDoubt ?? false };
    const done = (await client.mutate({ mutation: HandAddLineDocument, variables, ...requestOptions() })).data!.done!;
    applyResponse(id, done.hand, done.actionCount, ({ lines }) => ({ lines: lines.slice(1) }));
    for (const { message } of done.warnings) notifications.show({ message });
  } catch (error) {
    if (toApiError(error).code !== "CONFLICT") throw error;
    const hand = await fetchStoredHand(handId);
    if (hand) editDraft(id, () => ({ hand }));
    markRefused(id, t.pad.changedElsewhere);
  }
}

/**
 * Stores the server's copy of the hand in a draft. If the hand doesn't have the `expected` number of actions, another
 * device has changed it. The unsent lines may then no longer fit, so the user is asked to check them.
 */
function applyResponse(
  id: string,
  hand: StoredHandFragment,
  expected: number,
  edit: (draft: Draft) => Partial<Draft>,
): void {
  editDraft(id, (draft) => {
    const next = { ...draft, ...edit(draft), hand };
    return hand.actionCount !== expected && next.lines.length > 0 ? { ...next, refusal: t.pad.changedElsewhere } : next;
  });
}

function markRefused(id: string, refusal: string): void {
  editDraft(id, ({ lines }) => ({ refusal, lines: lines.map((line) => ({ ...line, isInDoubt: false })) }));
}

export async function fetchStoredHand(id: string): Promise<StoredHandFragment | undefined> {
  return (
    (await client.query({ query: StoredHandDocument, variables: { id }, ...requestOptions() })).data?.hand ?? undefined
  );
}

/** Takes back a draft's last step: in the browser if the step is unsent, and otherwise on the server. */
export async function takeBack(id: string): Promise<void> {
  const find = () => readDrafts().find((draft) => draft.id === id);
  const dropUnsentLine = () => {
    const last = find()?.lines.at(-1);
    if (last && !last.isInDoubt) editDraft(id, ({ lines }) => ({ lines: lines.slice(0, -1), refusal: undefined }));
    return last && !last.isInDoubt;
  };
  if (dropUnsentLine()) return;
  await runExclusively(async () => {
    const { hand, lines } = find() ?? {};
    if (!hand || dropUnsentLine()) return;
    if (lines?.length || !navigator.onLine) return showError(t.pad.noTakingBack);
    try {
      const variables = { id: hand.id, afterActions: hand.actionCount };
      const { data } = await client.mutate({ mutation: HandTakeBackDocument, variables, ...requestOptions() });
      editDraft(id, () => ({ hand: data!.done!.hand }));
    } catch (error) {
      showError(toApiError(error).message);
      const now = await fetchStoredHand(hand.id);
      if (now) editDraft(id, () => ({ hand: now }));
    }
  });
}
