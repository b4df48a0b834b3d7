import assert from "node:assert/strict";
import { test } from "node:test";
import { cacheExchange, Client, fetchExchange, subscriptionExchange } from "@urql/core";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { assertLive, inbox } from "./events.mjs";
import { arrangeBracket, EVENTS, NAME, REPORT, startServer } from "./server.mjs";

const urql = (server, options) => new Client({ url: server.url, exchanges: [cacheExchange, fetchExchange], ...options });

/** Also notes each request's method and each response's media type. */
function recordingUrql(server, options) {
  const exchanged = [];
  const record = async (url, request) => {
    const response = await fetch(url, request);
    exchanged.push(`${request.method} ${response.headers.get("content-type").split(";")[0]}`);
    return response;
  };
  return { exchanged, client: urql(server, { fetch: record, ...options }) };
}

function subscribe(t, client, { id }) {
  const events = inbox();
  const subscription = client.subscription(EVENTS, { id }).subscribe(events.observer.next);
  t.after(() => subscription.unsubscribe());
  return events;
}

test("urql runs a query by GET", async (t) => {
  const server = await startServer(t);
  const { id } = await arrangeBracket(server);
  const { client, exchanged } = recordingUrql(server);
  const { data, error } = await client.query(NAME, { id });
  assert.ifError(error);
  assert.equal(data.tournament.name, "Friday Cup");
  assert.deepEqual(exchanged, ["GET application/graphql-response+json"]);
});

test("urql runs a mutation", async (t) => {
  const server = await startServer(t);
  const { headers, matches: [id] } = await arrangeBracket(server);
  const { data, error } = await urql(server, { fetchOptions: { headers } }).mutation(REPORT, { id, home: 6, away: 4 });
  assert.ifError(error);
  assert.deepEqual(data.matchReport.match, { __typename: "Match", id, status: "ENDED", homeScore: 6 });
});

test("urql gets a snapshot and then live results over graphql-ws", async (t) => {
  const server = await startServer(t);
  const cup = await arrangeBracket(server);
  const socket = createClient({ url: server.wsUrl, webSocketImpl: WebSocket, retryAttempts: 0 });
  t.after(() => socket.dispose());
  const forwardSubscription = (request) => ({ subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }) });
  const client = urql(server, { exchanges: [cacheExchange, subscriptionExchange({ forwardSubscription })] });
  await assertLive(cup, subscribe(t, client, cup));
});

test("urql gets a snapshot and then live results with fetchSubscriptions", async (t) => {
  const server = await startServer(t);
  const cup = await arrangeBracket(server);
  const { client, exchanged } = recordingUrql(server, { fetchSubscriptions: true });
  await assertLive(cup, subscribe(t, client, cup));
  assert.deepEqual(exchanged, ["POST text/event-stream"]);
});
