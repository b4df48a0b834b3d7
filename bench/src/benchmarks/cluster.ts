// Two nodes on one PostgreSQL and one Redis.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { arenaOf, podium } from "../drivers/graphql.js";
import { scripts } from "../kalah.js";
import { cpuOf, figure, parentOf, pooled, range, residentKiB, table } from "../measure.js";
import { Podium } from "../podium.js";
import { folder, Server } from "../server.js";
import { MOVES, on, perMove, Table } from "./live.js";
import { POSTGRES } from "./read.js";
import type { Row } from "./benchmark.js";

/** Gives `measure` the nodes of a new cluster, and the pids of its PostgreSQL and Redis. */
async function withCluster<T>(measure: (nodes: Podium[], services: number[]) => Promise<T>): Promise<T> {
  const [db, url] = [new pg.Client(POSTGRES), new URL(POSTGRES)];
  url.pathname = `cluster_${randomUUID().slice(0, 8)}`;
  await db.connect();
  await db.query(`CREATE DATABASE ${url.pathname.slice(1)}`);
  const postgres = parentOf((await db.query<{ pid: number }>("SELECT pg_backend_pid() AS pid")).rows[0].pid);
  await db.end();
  const redis = await Server.start((port) => ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]);
  const flags = ["--database-url", url.href, "--redis-url", `redis://${redis.address}`];
  const nodes = await pooled(2, 1, () => Podium.start(folder(), flags));
  const result = await measure(nodes, [postgres, redis.pid]);
  for (const server of [...nodes.map((node) => node.server), redis]) await server.stop();
  return result;
}

export const cluster: Row = {
  name: "cluster",
  unit: "µs",
  target: 3,
  rivals: ["a lone server"],
  measures: async () => ({
    Podium: () => withCluster((nodes, services) => perMove({ ...arenaOf(nodes), helpers: [nodes[1].server.pid, ...services] }, MOVES)),
    ...(await on({ "a lone server": podium }, (arena) => perMove(arena, MOVES))()),
  }),
};

/** What each of two nodes uses while all the games, which move once a second, are on the first. */
export function bystander(): Promise<string> {
  const SECONDS = 15;
  return withCluster(async (nodes) => {
    const [arena, supply, pids] = [arenaOf(nodes.slice(0, 1)), scripts(50), nodes.map((node) => node.server.pid)];
    const lines: (string | number)[][] = [["Games", "Its node, cores", "MiB", "The other node, cores", "MiB"]];
    for (const games of [0, 100, 1000]) {
      const tables = await pooled(games, 8, () => Table.open(arena, 0));
      const play = async (table: Table, index: number) => {
        const script = supply.next().value;
        await sleep((1000 * index) / games);
        for (const move of range(SECONDS)) await Promise.all([table.play([script[move]]), sleep(1000)]);
      };
      const work = Promise.all([...tables.map(play), sleep(1000 * (SECONDS + 1))]);
      const seconds = await Promise.all(pids.map((pid) => cpuOf([pid], () => work)));
      lines.push([games, ...pids.flatMap((pid, node) => [figure(seconds[node] / (SECONDS + 1)), figure(residentKiB(pid) / 1024)])]);
      tables.forEach((table) => table.close());
    }
    return table(lines);
  });
}
