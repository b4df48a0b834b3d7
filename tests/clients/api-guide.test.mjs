import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { arrangeBracket, repository, startServer } from "./server.mjs";

test("The API guide's live bracket shows results, also after a restart", async (t) => {
  const guide = await readFile(join(repository, "docs/api.md"), "utf8");
  const blocks = [...guide.matchAll(/^```js\n(.*?)^```$/gms)];
  assert.equal(blocks.length, 1);

  const server = await startServer(t);
  const cup = await arrangeBracket(server, { teams: [{ name: "Owls" }, { name: "Foxes" }, { name: "Hares" }] });
  // Read from standard input, the script finds its imports in this package.
  const script = spawn(process.execPath, ["--input-type=module", "-", server.wsUrl, cup.id], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 60_000,
  });
  t.after(() => script.kill());
  script.stdin.end(blocks[0][1]);
  const lines = createInterface(script.stdout)[Symbol.asyncIterator]();
  const assertShows = async (step, ...matches) => {
    for (const line of [`Friday Cup, event ${cup.sequence + step}`, ...matches]) {
      assert.equal((await lines.next()).value, line);
    }
  };

  await assertShows(0, "Semi-Final: Foxes – Hares", "Final: Owls – ?");
  await cup.report(cup.matches[0], 6, 4);
  await assertShows(1, "Semi-Final: Foxes 6–4 Hares", "Final: Owls – Foxes");

  const { tournament } = await cup.ask("query($id: ID!) { tournament(id: $id) { matches(status: READY) { id } } }", {
    id: cup.id,
  });
  await server.restart("SIGTERM");
  await cup.report(tournament.matches[0].id, 2, 7);
  // The result, and then the end of the tournament. A fresh snapshot would show only the second.
  await assertShows(2, "Semi-Final: Foxes 6–4 Hares", "Final: Owls 2–7 Foxes");
  await assertShows(3, "Semi-Final: Foxes 6–4 Hares", "Final: Owls 2–7 Foxes");
});
