// Live games. Each run has a new server, and what it does first is not counted, so that a JIT is warm.

import { setTimeout as sleep } from "node:timers/promises";
import type { Arena, Seat, Update } from "../drivers/driver.js";
import { boardgame } from "../drivers/boardgame.js";
import { mercurius, podium } from "../drivers/graphql.js";
import { plainWrite, ws } from "../drivers/relay.js";
import { scripts, type Step } from "../kalah.js";
import { costOf, inTime, pooled, quiet, range, residentKiB, sum } from "../measure.js";
import type { Row } from "./benchmark.js";

/** A game whose players and spectators all check every move. */
export class Table {
  private readonly seats: Seat[] = [];
  private heard: (update: Update) => void = () => {};

  static async open(arena: Arena, spectators: number): Promise<Table> {
    const [table, join] = [new Table(), await arena.open()];
    const seat = (side: number | null) => {
      let count = 0;
      return join(side, (update) => {
        if (update.number !== ++count) throw new Error(`move ${update.number} came in the place of ${count}`);
        table.heard(update);
      });
    };
    table.seats.push(await seat(0), await seat(1), ...(await pooled(spectators, 32, () => seat(null))));
    return table;
  }

  /** Makes each move when everyone has the one before. */
  async play(script: Step[]): Promise<void> {
    for (const step of script) {
      await new Promise<void>((resolve) => {
        let waiting = this.seats.length;
        this.heard = (update) => {
          check(update, step);
          if (--waiting === 0) resolve();
        };
        this.seats[step.side].play(step);
      });
    }
  }

  close(): void {
    this.seats.forEach((seat) => seat.close());
  }
}

export function check(update: Update, step: Step): void {
  if (update.number !== step.number || step.board.some((stones, pit) => update.board[pit] !== stones)) {
    throw new Error(`expected ${JSON.stringify(step)}, and heard ${JSON.stringify(update)}`);
  }
}

/** The CPU seconds for one round of whole games, saving them included. */
async function round(arena: Arena, games: Step[][], spectators: number): Promise<number> {
  const tables = await pooled(games.length, 8, () => Table.open(arena, spectators));
  // Podium tells of newcomers within a second.
  await sleep(1200);
  const seconds = await costOf([arena.server.pid, ...(arena.helpers ?? [])], async () => {
    await inTime("the games to end", Promise.all(tables.map((table, index) => table.play(games[index]))));
    await arena.settle?.();
  });
  tables.forEach((table) => table.close());
  return seconds;
}

/** The microseconds for a move. */
export async function perMove(arena: Arena, size: Record<"rounds" | "games" | "moves" | "spectators", number>): Promise<number> {
  const supply = scripts(size.moves);
  const next = () => round(arena, range(size.games).map(() => supply.next().value), size.spectators);
  await next();
  return (sum(await pooled(size.rounds, 1, next)) * 1e6) / (size.rounds * size.games * size.moves);
}

async function perIdleSubscriber(arena: Arena): Promise<number> {
  const tables: Table[] = [];
  const residentAt = async (thousands: number) => {
    while (tables.length < thousands) tables.push(await Table.open(arena, 998));
    await sleep(2000);
    await quiet([arena.server.pid]);
    return residentKiB(arena.server.pid);
  };
  const [few, many] = [await residentAt(1), await residentAt(10)];
  // They are all still listening.
  for (const table of tables) await inTime("a move", table.play(scripts(50).next().value.slice(0, 1)));
  tables.forEach((table) => table.close());
  return (many - few) / 9000;
}

export function on(arenas: Record<string, () => Promise<Arena>>, measure: (arena: Arena) => Promise<number>): Row["measures"] {
  const once = (start: () => Promise<Arena>) => async () => {
    const arena = await start();
    const result = await measure(arena);
    await arena.server.stop();
    return result;
  };
  return async () => Object.fromEntries(Object.entries(arenas).map(([name, start]) => [name, once(start)]));
}

const GAME_SERVERS = { Podium: podium, "boardgame.io": boardgame, Mercurius: mercurius };

export const delivery: Row = {
  name: "delivery",
  unit: "µs",
  target: 1,
  rivals: ["ws"],
  measures: on(
    { ...GAME_SERVERS, ws, "a plain write()": plainWrite },
    async (arena) => (await perMove(arena, { rounds: 2, games: 1, moves: 70, spectators: 1000 })) / 1002,
  ),
};

export const MOVES = { rounds: 3, games: 100, moves: 50, spectators: 0 };

export const move: Row = {
  name: "move",
  unit: "µs",
  target: 0.5,
  rivals: ["boardgame.io"],
  measures: on(GAME_SERVERS, (arena) => perMove(arena, MOVES)),
};

export const idle: Row = {
  name: "idle",
  unit: "KiB",
  target: 0.75,
  rivals: ["boardgame.io"],
  measures: on({ ...GAME_SERVERS, ws }, perIdleSubscriber),
};
