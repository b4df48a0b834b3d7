import assert from "node:assert/strict";
import { test } from "node:test";
import { auditServer } from "graphql-http";
import { startServer } from "./server.mjs";

test("All 61 audits of graphql-http pass", async (t) => {
  const { url } = await startServer(t);
  const results = await auditServer({ url });
  const failures = results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`);
  assert.deepEqual(failures, []);
  assert.equal(results.length, 61);
});
