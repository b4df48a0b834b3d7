// The benchmarks of live games. Each run starts a new server. Its first games are not counted, so that a peer's JIT
// compiler has warmed up.

import { setTimeout as sleep } from "node:timers/promises";
import type { Connection, Driver, Update } from "../drivers/driver.js";
import { boardgame } from "../drivers/boardgame.js";
import { mercurius, podium } from "../drivers/graphql.js";
import { plainWrite, ws } from "../drivers/relay.js";
import { scripts, type Step } from "../kalah.js";
import { costOf, mapConcurrently, range, residentKiB, sum, waitUntilIdle, withTimeout } from "../measure.js";
import type { Benchmark } from "./benchmark.js";

/** A game whose players and spectators all check every move. */
export class CheckedGame {
  private readonly connections: Connection[] = [];
  private onMove: (update: Update) => void = () => {};

  static async open(driver: Driver, spectators: number): Promise<CheckedGame> {
    const [game, join] = [new CheckedGame(), await driver.open()];
    const connect = (side: number | null) => {
      let count = 0;
      return join(side, (update) => {
        if (update.number !== ++count) throw new Error(`move ${update.number} came in the place of ${count}`);
        game.onMove(update);
      });
    };
    game.connections.push(
      await connect(0),
      await connect(1),
      ...(await mapConcurrently(spectators, 32, () => connect(null))),
    );
    return game;
  }

  /** Plays the moves of `script`, making each once everyone has received the one before. */
  async play(script: Step[]): Promise<void> {
    for (const step of script) {
      await new Promise<void>((resolve) => {
        let waiting = this.connections.length;
        this.onMove = (update) => {
          checkUpdate(update, step);
          if (--waiting === 0) resolve();
        };
        this.connections[step.side].play(step);
      });
    }
  }

  close(): void {
    this.connections.forEach((connection) => connection.close());
  }
}

export function checkUpdate(update: Update, step: Step): void {
  if (update.number !== step.number || step.board.some((stones, pit) => update.board[pit] !== stones)) {
    throw new Error(`expected ${JSON.stringify(step)}, but received ${JSON.stringify(update)}`);
  }
}

/** The CPU seconds for one round of whole games, saving them included. */
async function round(driver: Driver, games: Step[][], spectators: number): Promise<number> {
  const openGames = await mapConcurrently(games.length, 8, () => CheckedGame.open(driver, spectators));
  // Podium announces new spectators within a second. Waiting keeps those messages out of the measurement.
  await sleep(1200);
  const seconds = await costOf([driver.server.pid, ...(driver.otherPids ?? [])], async () => {
    await withTimeout("the games to end", Promise.all(openGames.map((game, index) => game.play(games[index]))));
    await driver.waitForSaves?.();
  });
  openGames.forEach((game) => game.close());
  return seconds;
}

/** Returns the mean CPU microseconds for one move, after a round of games to warm up. */
export async function perMove(
  driver: Driver,
  size: Record<"rounds" | "games" | "moves" | "spectators", number>,
): Promise<number> {
  const scriptSource = scripts(size.moves);
  const nextGames = () => range(size.games).map(() => scriptSource.next().value);
  const next = () => round(driver, nextGames(), size.spectators);
  await next();
  return (sum(await mapConcurrently(size.rounds, 1, next)) * 1e6) / (size.rounds * size.games * size.moves);
}

async function perIdleSubscriber(driver: Driver): Promise<number> {
  const openGames: CheckedGame[] = [];
  const residentAt = async (thousands: number) => {
    while (openGames.length < thousands) openGames.push(await CheckedGame.open(driver, 998));
    await sleep(2000);
    await waitUntilIdle([driver.server.pid]);
    return residentKiB(driver.server.pid);
  };
  const [few, many] = [await residentAt(1), await residentAt(10)];
  // Playing a move in each game proves that all the subscribers are still connected.
  for (const game of openGames) await withTimeout("a move", game.play(scripts(50).next().value.slice(0, 1)));
  openGames.forEach((game) => game.close());
  return (many - few) / 9000;
}

export function measureEach(
  drivers: Record<string, () => Promise<Driver>>,
  measure: (driver: Driver) => Promise<number>,
): Benchmark["measures"] {
  const once = (start: () => Promise<Driver>) => async () => {
    const driver = await start();
    const result = await measure(driver);
    await driver.server.stop();
    return result;
  };
  return async () => Object.fromEntries(Object.entries(drivers).map(([name, start]) => [name, once(start)]));
}

const GAME_SERVERS = { Podium: podium, "boardgame.io": boardgame, Mercurius: mercurius };

export const delivery: Benchmark = {
  name: "delivery",
  unit: "µs",
  target: 1,
  baselines: ["ws"],
  measures: measureEach(
    { ...GAME_SERVERS, ws, "a plain write()": plainWrite },
    async (driver) => (await perMove(driver, { rounds: 2, games: 1, moves: 70, spectators: 1000 })) / 1002,
  ),
};

export const MOVES = { rounds: 3, games: 100, moves: 50, spectators: 0 };

export const move: Benchmark = {
  name: "move",
  unit: "µs",
  target: 0.5,
  baselines: ["boardgame.io"],
  measures: measureEach(GAME_SERVERS, (driver) => perMove(driver, MOVES)),
};

export const idle: Benchmark = {
  name: "idle",
  unit: "KiB",
  target: 0.75,
  baselines: ["boardgame.io"],
  measures: measureEach({ ...GAME_SERVERS, ws }, perIdleSubscriber),
};
