import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, repository, startServer, temporaryDirectory } from "./server.mjs";

test("the Caddyfile of compose.yaml passes on the address that the proxy before it gave", async (t) => {
  const server = await startServer(t, "--trusted-proxies", "127.0.0.1", "--requests-per-minute", "1");
  const [folder, port] = [await temporaryDirectory(t), await freePort()];
  const compose = await readFile(join(repository, "compose.yaml"), "utf8");
  const site = compose
    .match(/content: \|\n(.*?)\n\n/s)[1]
    .replace(":4000 {", `:${port} {\nbind 127.0.0.1`)
    .replace("node-1:4000 node-2:4000", server.address);
  await writeFile(join(folder, "Caddyfile"), `{\nadmin off\n}\n${site}\n`);
  const caddy = spawn("caddy", ["run"], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder }, stdio: "ignore" });
  t.after(() => caddy.kill("SIGKILL"));
  await once(caddy, "spawn");
  while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => false))) {
    assert.equal(caddy.exitCode, null);
    await sleep(50);
  }

  const statuses = [];
  for (const address of ["203.0.113.1", "203.0.113.2", "203.0.113.1"]) {
    const headers = { "x-forwarded-for": address };
    statuses.push((await fetch(`http://127.0.0.1:${port}/graphql?query={__typename}`, { headers })).status);
  }
  assert.deepEqual(statuses, [200, 200, 429]);
});
