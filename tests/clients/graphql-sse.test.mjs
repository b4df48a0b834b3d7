import assert from "node:assert/strict";
import { test } from "node:test";
import { createClient } from "graphql-sse";
import { assertLive, assertResumes, inbox } from "./events.mjs";
import { arrangeBracket, EVENTS, NAME, startServer } from "./server.mjs";

function connect(t, server) {
  const client = createClient({ url: server.url, singleConnection: false, retryAttempts: 0 });
  t.after(() => client.dispose());
  return client;
}

test("graphql-sse runs a query", async (t) => {
  const server = await startServer(t);
  const { id } = await arrangeBracket(server);
  const results = [];
  for await (const result of connect(t, server).iterate({ query: NAME, variables: { id } })) results.push(result);
  assert.deepEqual(results, [{ data: { tournament: { id, name: "Friday Cup" } } }]);
});

test("graphql-sse gets a snapshot and then live results", async (t) => {
  const server = await startServer(t);
  const cup = await arrangeBracket(server);
  const events = inbox();
  connect(t, server).subscribe({ query: EVENTS, variables: { id: cup.id } }, events.observer);
  await assertLive(cup, events);
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`graphql-sse loses and repeats no event across a restart by ${signal}`, async (t) => {
    const server = await startServer(t);
    await assertResumes(server, signal, (retry) => createClient({ url: server.url, singleConnection: false, retry }));
  });
}
