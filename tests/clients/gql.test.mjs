import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { arrangeBracket, startServer } from "./server.mjs";

test("Python's gql reads the schema, runs a query and subscribes", async (t) => {
  const server = await startServer(t);
  const { id } = await arrangeBracket(server);
  const query = `{ tournament(id: "${id}") { name } }`;
  const subscription = `subscription { tournamentUpdated(tournamentId: "${id}") { kind } }`;
  const script = ["gql_client.py", server.wsUrl, query, subscription];
  const { stdout } = await promisify(execFile)(".venv/bin/python", script, { env: {} });
  assert.deepEqual(JSON.parse(stdout), [
    { tournament: { name: "Friday Cup" } },
    { tournamentUpdated: { kind: "SNAPSHOT" } },
  ]);
});
