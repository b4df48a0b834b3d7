import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { ApolloClient, CombinedGraphQLErrors, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { BatchHttpLink } from "@apollo/client/link/batch-http";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { assertLive, inbox } from "./events.mjs";
import { arrangeBracket, EVENTS, NAME, REPORT, startServer } from "./server.mjs";

const apollo = (link) => new ApolloClient({ link, cache: new InMemoryCache() });

async function nameOf(client, id) {
  const { data } = await client.query({ query: gql(NAME), variables: { id }, fetchPolicy: "network-only" });
  return data.tournament.name;
}

/** The links fall back quietly, so only what they sent shows that a feature was used. */
function recorder() {
  const sent = [];
  const record = (url, options) => {
    const body = options.body ? JSON.parse(options.body) : Object.fromEntries(new URL(url).searchParams);
    sent.push({ method: options.method, body });
    return fetch(url, options);
  };
  return { sent, fetch: record };
}

/** Checks for GraphQL errors, as opposed to the opaque error of a failed request. */
const withExtensions = (expected) => (error) => {
  assert.ok(CombinedGraphQLErrors.is(error), error);
  assert.deepEqual(error.errors.map(({ extensions: { code, field } }) => ({ code, field })), [expected]);
  return true;
};

test("Apollo runs a query", async (t) => {
  const server = await startServer(t);
  const { id } = await arrangeBracket(server);
  assert.equal(await nameOf(apollo(new HttpLink({ uri: server.url })), id), "Friday Cup");
});

test("Apollo runs a mutation", async (t) => {
  const server = await startServer(t);
  const { headers, matches: [id] } = await arrangeBracket(server);
  const client = apollo(new HttpLink({ uri: server.url, headers }));
  const { data } = await client.mutate({ mutation: gql(REPORT), variables: { id, home: 6, away: 4 } });
  assert.deepEqual(data.matchReport.match, { __typename: "Match", id, status: "ENDED", homeScore: 6 });
});

test("Apollo sees extensions.code when a field fails", async (t) => {
  const client = apollo(new HttpLink({ uri: (await startServer(t)).url }));
  await assert.rejects(
    client.mutate({ mutation: gql('mutation { guestCreate(name: " ") { token } }') }),
    withExtensions({ code: "INVALID_INPUT", field: "name" }),
  );
});

test("Apollo sees extensions.code when the whole document is refused", async (t) => {
  const client = apollo(new HttpLink({ uri: (await startServer(t)).url }));
  await assert.rejects(
    client.query({ query: gql("{ noSuchField }") }),
    withExtensions({ code: "INVALID_INPUT", field: undefined }),
  );
});

test("Apollo gets a snapshot and then live results over GraphQLWsLink", async (t) => {
  const server = await startServer(t);
  const cup = await arrangeBracket(server);
  const socket = createClient({ url: server.wsUrl, webSocketImpl: WebSocket, retryAttempts: 0 });
  t.after(() => socket.dispose());
  const events = inbox();
  const client = apollo(new GraphQLWsLink(socket));
  client.subscribe({ query: gql(EVENTS), variables: { id: cup.id } }).subscribe(events.observer);
  await assertLive(cup, events);
});

test("Apollo's batch link gets each answer from one request", async (t) => {
  const server = await startServer(t);
  const names = ["Friday Cup", "Saturday Cup", "Sunday Cup"];
  const cups = await Promise.all(names.map((name) => arrangeBracket(server, { name })));
  const { sent, fetch } = recorder();
  const client = apollo(new BatchHttpLink({ uri: server.url, fetch }));
  assert.deepEqual(await Promise.all(cups.map(({ id }) => nameOf(client, id))), names);
  assert.deepEqual(sent.map(({ body }) => body.length), [3]);
});

for (const method of ["POST", "GET"]) {
  test(`Apollo's persisted-query link sends a query once, and then only its hash by ${method}`, async (t) => {
    const server = await startServer(t);
    const { id } = await arrangeBracket(server);
    const { sent, fetch } = recorder();
    const sha256 = (query) => createHash("sha256").update(query).digest("hex");
    const persisted = new PersistedQueryLink({ sha256, useGETForHashedQueries: method === "GET" });
    const client = apollo(persisted.concat(new HttpLink({ uri: server.url, fetch })));
    assert.equal(await nameOf(client, id), "Friday Cup");
    assert.equal(await nameOf(client, id), "Friday Cup");
    assert.deepEqual(
      sent.map((request) => `${request.method} ${request.body.query ? "query" : "hash"}`),
      [`${method} hash`, "POST query", `${method} hash`],
    );
  });
}
