// Sends the drafts to the server, a line at a time and in order, whenever it can be reached.

import { notifications } from "@mantine/notifications";
import { client, refresh } from "../api/client";
import { complain, problemOf } from "../api/errors";
import {
  type ErrorCode,
  HandAddLineDocument,
  HandCreateDocument,
  HandDealDocument,
  HandTakeBackDocument,
  StoredDocument,
  type StoredFragment,
} from "../api/generated";
import { connection } from "../api/socket";
import { getToken } from "../api/token";
import { t } from "../messages";
import { changes, type Draft, editDraft, isStored, readDrafts } from "./drafts";
import { written } from "./pad/lines";

const RETRY_MS = 3000;
const PATIENCE_MS = 15_000;
/** Sending it again would not help. */
const REFUSALS: (ErrorCode | undefined)[] = [
  "CONFLICT",
  "ILLEGAL_ACTION",
  "INVALID_INPUT",
  "LIMIT_EXCEEDED",
  "NOT_FOUND",
  "FORBIDDEN",
];

const uncached = () =>
  ({ fetchPolicy: "no-cache", context: { fetchOptions: { signal: AbortSignal.timeout(PATIENCE_MS) } } }) as const;

let queue: Promise<unknown> = Promise.resolve();
let isSending = false;

/** One thing is done at a time, and by one tab where the browser has locks. */
function inTurn(work: () => Promise<void>): Promise<unknown> {
  return (queue = queue.then(() => navigator.locks?.request("podium.drafts", work) ?? work()).catch(() => {}));
}

export function keepStoring(): void {
  changes.addEventListener("change", store);
  connection.addEventListener("reconnect", store);
  setInterval(store, RETRY_MS);
  store();
}

function due(): Draft | undefined {
  const isReady = (draft: Draft) => !isStored(draft) && !draft.isUndealt && !draft.refusal;
  return navigator.onLine && getToken() ? readDrafts().find(isReady) : undefined;
}

function store(): void {
  if (isSending || !due()) return;
  isSending = true;
  void inTurn(async () => {
    for (let draft = due(); draft; draft = due()) await send(draft);
    void refresh((name) => name === "Library" || name === "Replay");
  }).then(() => (isSending = false));
}

/** Throws if it should be tried again later. */
async function send(draft: Draft): Promise<void> {
  try {
    if (draft.hand)
      return await (draft.cards ? sendCards(draft.id, draft.hand, draft.cards) : sendLine(draft, draft.hand));
    const { data } = await client.mutate({
      mutation: HandCreateDocument,
      variables: { input: draft.table!, key: draft.tableKey },
      ...uncached(),
    });
    advance(draft.id, data!.done!.hand, 0, () => ({ table: undefined, form: undefined }));
  } catch (error) {
    const { code, message } = problemOf(error);
    if (!REFUSALS.includes(code)) throw error;
    refuse(draft.id, message);
  }
}

async function sendCards(id: string, hand: StoredFragment, cards: (string | null)[]): Promise<void> {
  const hero = {
    position: hand.players.find(({ isHero }) => isHero)!.position,
    cards: written(cards).replace(" ", ""),
  };
  const { data } = await client.mutate({
    mutation: HandDealDocument,
    variables: { id: hand.id, players: [hero] },
    ...uncached(),
  });
  // They may have been picked again meanwhile.
  advance(id, data!.done!.hand, hand.actionCount, (now) => ({
    cards: now.cards?.join() === cards.join() ? undefined : now.cards,
  }));
}

async function sendLine(
  { id, lines: [{ text, isInDoubt }] }: Draft,
  { id: handId, actionCount }: StoredFragment,
): Promise<void> {
  editDraft(id, ({ lines }) => ({ lines: lines.with(0, { ...lines[0], isInDoubt: true }) }));
  try {
    // Only the server can tell whether the actions that it has gained are this line's.
    const variables = { id: handId, text, afterActions: actionCount, isRetry: isInDoubt ?? false };
    const done = (await client.mutate({ mutation: HandAddLineDocument, variables, ...uncached() })).data!.done!;
    advance(id, done.hand, done.actionCount, ({ lines }) => ({ lines: lines.slice(1) }));
    for (const { message } of done.warnings) notifications.show({ message });
  } catch (error) {
    if (problemOf(error).code !== "CONFLICT") throw error;
    const hand = await readStored(handId);
    if (hand) editDraft(id, () => ({ hand }));
    refuse(id, t.pad.changedElsewhere);
  }
}

/**
 * Takes in the server's answer. If the hand doesn't have the `expected` number of actions, another device has changed it, and the
 * lines that are still waiting may no longer follow from it, so the user is asked.
 */
function advance(id: string, hand: StoredFragment, expected: number, edit: (draft: Draft) => Partial<Draft>): void {
  editDraft(id, (draft) => {
    const next = { ...draft, ...edit(draft), hand };
    return hand.actionCount !== expected && next.lines.length > 0 ? { ...next, refusal: t.pad.changedElsewhere } : next;
  });
}

function refuse(id: string, refusal: string): void {
  editDraft(id, ({ lines }) => ({ refusal, lines: lines.map((line) => ({ ...line, isInDoubt: false })) }));
}

export async function readStored(id: string): Promise<StoredFragment | undefined> {
  return (await client.query({ query: StoredDocument, variables: { id }, ...uncached() })).data?.hand ?? undefined;
}

/** Takes back the last step, wherever it has got to. */
export async function takeBack(id: string): Promise<void> {
  const find = () => readDrafts().find((draft) => draft.id === id);
  const unsend = () => {
    const last = find()?.lines.at(-1);
    if (last && !last.isInDoubt) editDraft(id, ({ lines }) => ({ lines: lines.slice(0, -1), refusal: undefined }));
    return last && !last.isInDoubt;
  };
  if (unsend()) return;
  await inTurn(async () => {
    const { hand, lines } = find() ?? {};
    if (!hand || unsend()) return;
    if (lines?.length || !navigator.onLine) return complain(t.pad.noTakingBack);
    try {
      const variables = { id: hand.id, afterActions: hand.actionCount };
      const { data } = await client.mutate({ mutation: HandTakeBackDocument, variables, ...uncached() });
      editDraft(id, () => ({ hand: data!.done!.hand }));
    } catch (error) {
      complain(problemOf(error).message);
      const now = await readStored(hand.id);
      if (now) editDraft(id, () => ({ hand: now }));
    }
  });
}
