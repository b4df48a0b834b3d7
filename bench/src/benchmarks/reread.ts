// The benchmark of reading a bracket's page again and again while it does not change.

import { deepStrictEqual, strictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { post } from "../graphql.js";
import { costOf, mapConcurrently } from "../measure.js";
import { folder, node, Server } from "../server.js";
import type { Benchmark } from "./benchmark.js";
import { type Backend, PAGE, type Page, podium, samplePage } from "./bracket-page.js";

const [WARM_UP_READS, READS] = [2000, 10_000];

type ReadOnlyBackend = Omit<Backend, "write">;

async function mercurius(page: Page): Promise<ReadOnlyBackend> {
  const file = join(folder(), "page.json");
  writeFileSync(file, JSON.stringify(page));
  const server = await Server.start((port) => [...node("mercurius-bracket"), port, file]);
  const read = () => post<Page>(server.address, PAGE, { id: page.id });
  deepStrictEqual(await read(), page);
  return { pids: [server.pid], read, stop: () => server.stop() };
}

/** Returns the CPU microseconds for one read. Every answer must be the same as the first. */
async function perRead(backend: ReadOnlyBackend): Promise<number> {
  const page = await backend.read();
  strictEqual(page.matches.filter((match) => match.winner).length, 32);
  const expected = JSON.stringify(page);
  const read = async () => strictEqual(JSON.stringify(await backend.read()), expected);
  await mapConcurrently(WARM_UP_READS, 1, read);
  const seconds = await costOf(backend.pids, () => mapConcurrently(READS, 1, read));
  await backend.stop();
  return (seconds * 1e6) / READS;
}

export const reread: Benchmark = {
  name: "reread",
  unit: "µs",
  target: 0.25,
  baselines: ["Mercurius"],
  async measures() {
    const page = await samplePage();
    return { Podium: async () => perRead(await podium()), Mercurius: async () => perRead(await mercurius(page)) };
  },
};
