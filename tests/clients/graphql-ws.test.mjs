import assert from "node:assert/strict";
import { test } from "node:test";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { assertLive, assertResumes, inbox } from "./events.mjs";
import { arrangeBracket, EVENTS, NAME, REPORT, startServer } from "./server.mjs";

function connect(t, server, connectionParams) {
  const client = createClient({ url: server.wsUrl, webSocketImpl: WebSocket, connectionParams, retryAttempts: 0 });
  t.after(() => client.dispose());
  return client;
}

/** Reads to the end, so that a missing `complete` is noticed. */
async function run(client, query, variables) {
  const results = [];
  for await (const result of client.iterate({ query, variables })) results.push(result);
  assert.equal(results.length, 1);
  return results[0];
}

test("graphql-ws runs a query", async (t) => {
  const server = await startServer(t);
  const { id } = await arrangeBracket(server);
  assert.deepEqual(await run(connect(t, server), NAME, { id }), { data: { tournament: { id, name: "Friday Cup" } } });
});

test("graphql-ws runs a mutation with the token in connectionParams", async (t) => {
  const server = await startServer(t);
  const cup = await arrangeBracket(server);
  const [id] = cup.matches;
  const client = connect(t, server, { Authorization: cup.headers.authorization });
  assert.deepEqual(await run(client, REPORT, { id, home: 6, away: 4 }), {
    data: { matchReport: { match: { id, status: "ENDED", homeScore: 6 } } },
  });
});

test("graphql-ws is refused that mutation without a token", async (t) => {
  const server = await startServer(t);
  const cup = await arrangeBracket(server);
  const { errors } = await run(connect(t, server), REPORT, { id: cup.matches[0], home: 6, away: 4 });
  assert.deepEqual(errors.map((error) => error.extensions.code), ["UNAUTHENTICATED"]);
});

test("graphql-ws is closed with 4403 when connectionParams has a bad token", async (t) => {
  const client = connect(t, await startServer(t), { Authorization: "Bearer nonsense" });
  await assert.rejects(run(client, "{ viewer { username } }"), (close) => close.code === 4403);
});

test("graphql-ws gets a snapshot and then live results", async (t) => {
  const server = await startServer(t);
  const cup = await arrangeBracket(server);
  const events = inbox();
  connect(t, server).subscribe({ query: EVENTS, variables: { id: cup.id } }, events.observer);
  await assertLive(cup, events);
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`graphql-ws loses and repeats no event across a restart by ${signal}`, async (t) => {
    const server = await startServer(t);
    await assertResumes(server, signal, (retryWait) =>
      createClient({ url: server.wsUrl, webSocketImpl: WebSocket, retryWait }),
    );
  });
}
