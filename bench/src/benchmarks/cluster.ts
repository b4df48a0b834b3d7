// The benchmarks of a cluster, which has two nodes, one PostgreSQL and one Redis.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { driverFor, podium } from "../drivers/graphql.js";
import { scripts } from "../kalah.js";
import { cpuOf, figure, mapConcurrently, parentOf, range, residentKiB, table } from "../measure.js";
import { Podium } from "../podium.js";
import { folder, Server } from "../server.js";
import { CheckedGame, measureEach, MOVES, perMove } from "./live.js";
import { POSTGRES } from "./read.js";
import type { Benchmark } from "./benchmark.js";

/** Starts a cluster, calls `measure` with its nodes and the pids of its PostgreSQL and Redis, and stops it. */
async function withCluster<T>(measure: (nodes: Podium[], services: number[]) => Promise<T>): Promise<T> {
  const [db, url] = [new pg.Client(POSTGRES), new URL(POSTGRES)];
  url.pathname = `cluster_${randomUUID().slice(0, 8)}`;
  await db.connect();
  await db.query(`CREATE DATABASE ${url.pathname.slice(1)}`);
  const postgres = parentOf((await db.query<{ pid: number }>("SELECT pg_backend_pid() AS pid")).rows[0].pid);
  await db.end();
  const redis = await Server.start((port) => ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]);
  const flags = ["--database-url", url.href, "--redis-url", `redis://${redis.address}`];
  const nodes = await mapConcurrently(2, 1, () => Podium.start(folder(), flags));
  const result = await measure(nodes, [postgres, redis.pid]);
  for (const server of [...nodes.map((node) => node.server), redis]) await server.stop();
  return result;
}

export const cluster: Benchmark = {
  name: "cluster",
  unit: "µs",
  target: 3,
  baselines: ["a lone server"],
  measures: async () => ({
    Podium: () =>
      withCluster((nodes, services) =>
        perMove({ ...driverFor(nodes), otherPids: [nodes[1].server.pid, ...services] }, MOVES),
      ),
    ...(await measureEach({ "a lone server": podium }, (driver) => perMove(driver, MOVES))()),
  }),
};

/** Measures the CPU and memory of two nodes while the first serves all the games, each with one move a second. */
export function usagePerNode(): Promise<string> {
  const SECONDS = 15;
  return withCluster(async (nodes) => {
    const [driver, scriptSource, pids] = [
      driverFor(nodes.slice(0, 1)),
      scripts(50),
      nodes.map((node) => node.server.pid),
    ];
    const lines: (string | number)[][] = [
      ["Games", "Serving node, cores", "Serving node, MiB", "Other node, cores", "Other node, MiB"],
    ];
    for (const games of [0, 100, 1000]) {
      const openGames = await mapConcurrently(games, 8, () => CheckedGame.open(driver, 0));
      const play = async (game: CheckedGame, index: number) => {
        const script = scriptSource.next().value;
        await sleep((1000 * index) / games);
        for (const move of range(SECONDS)) await Promise.all([game.play([script[move]]), sleep(1000)]);
      };
      const work = Promise.all([...openGames.map(play), sleep(1000 * (SECONDS + 1))]);
      const seconds = await Promise.all(pids.map((pid) => cpuOf([pid], () => work)));
      lines.push([
        games,
        ...pids.flatMap((pid, node) => [figure(seconds[node] / (SECONDS + 1)), figure(residentKiB(pid) / 1024)]),
      ]);
      openGames.forEach((game) => game.close());
    }
    return table(lines);
  });
}
