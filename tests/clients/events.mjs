import assert from "node:assert/strict";
import { EventEmitter, on } from "node:events";
import { arrangeBracket, EVENTS } from "./server.mjs";

/** Lets a test await, one at a time, the results that a client pushes to an observer. */
export function inbox() {
  const emitter = new EventEmitter();
  // A lost event fails its own test, which can then clean up.
  const results = on(emitter, "next", { signal: AbortSignal.timeout(30_000) });
  const fail = (cause) => emitter.emit("error", cause);
  // A client that is disposed of after its test has nobody left to tell.
  emitter.on("error", () => {});
  return {
    observer: {
      next: (result) => emitter.emit("next", result),
      error: fail,
      complete: () => fail(new Error("The subscription ended")),
    },
    async nextEvent() {
      const [result] = (await results.next()).value;
      assert.equal(result.errors ?? result.error, undefined);
      const { sequence, kind, match, score } = result.data.tournamentUpdated;
      return { sequence, kind, match: match?.id, score: score ? `${score.home}-${score.away}` : undefined };
    },
  };
}

const snapshot = (sequence) => ({ sequence, kind: "SNAPSHOT", match: undefined, score: undefined });
const ended = (sequence, match, score) => ({ sequence, kind: "MATCH_ENDED", match, score });

/** `events` is the inbox of a new subscription to `EVENTS`. */
export async function assertLive(cup, events) {
  assert.deepEqual(await events.nextEvent(), snapshot(cup.sequence));
  await cup.report(cup.matches[0], 6, 4);
  assert.deepEqual(await events.nextEvent(), ended(cup.sequence + 1, cup.matches[0], "6-4"));
}

/** `connect(wait)` makes a graphql-ws or graphql-sse client that awaits `wait()` before each retry. */
export async function assertResumes(server, signal, connect) {
  const cup = await arrangeBracket(server);
  let letBack;
  const away = new Promise((resolve) => (letBack = resolve));
  const client = connect(() => away);

  const events = inbox();
  const variables = { id: cup.id, after: null };
  const next = (result) => {
    // A reconnect sends the same variables again, and so resumes from here.
    variables.after = result.data?.tournamentUpdated.sequence;
    events.observer.next(result);
  };
  try {
    client.subscribe({ query: EVENTS, variables }, { ...events.observer, next });
    await assertLive(cup, events);

    await server.restart(signal);
    // The client is held back, so these two can reach it only from storage.
    await cup.report(cup.matches[1], 7, 1);
    await cup.report(cup.matches[2], 2, 8);
    letBack();
    assert.deepEqual(await events.nextEvent(), ended(cup.sequence + 2, cup.matches[1], "7-1"));
    assert.deepEqual(await events.nextEvent(), ended(cup.sequence + 3, cup.matches[2], "2-8"));

    await cup.report(cup.matches[3], 9, 3);
    assert.deepEqual(await events.nextEvent(), ended(cup.sequence + 4, cup.matches[3], "9-3"));
  } finally {
    // graphql-ws can't be disposed of while it waits.
    letBack();
    await client.dispose();
  }
}
