// Single requests that should cost the same however much data the installation holds.

import { strictEqual } from "node:assert";
import { join } from "node:path";
import { costOf, mapConcurrently, waitUntilIdle } from "../measure.js";
import { Podium } from "../podium.js";
import { output, python } from "../server.js";
import type { GrowthBenchmark } from "./benchmark.js";

const READS = 3000;

type Measure = () => Promise<number>;

/** Sends `count` requests, and returns the mean CPU microseconds for one, including the jobs that it causes. */
async function costPerRequest(
  { server }: Podium,
  count: number,
  request: (index: number) => Promise<unknown>,
): Promise<number> {
  return ((await costOf([server.pid], () => mapConcurrently(count, 1, request))) * 1e6) / count;
}

/**
 * Measures reporting a result, over enough tournaments to make about 2,000 results or more. Finals are left out,
 * because ending a tournament causes extra work.
 */
function measureReport(teams: number): Measure {
  return async () => {
    const podium = await Podium.start();
    const token = await podium.guest();
    const tournaments = await mapConcurrently(Math.ceil(1000 / teams), 1, () => podium.startTournament(token, teams));
    const matches = tournaments.flatMap((tournament) => tournament.matches.slice(0, -1));
    const cost = await costPerRequest(podium, matches.length, (index) => podium.report(token, matches[index]));
    await podium.server.stop();
    return cost;
  };
}

async function measureRecap(teams: number): Promise<Measure> {
  const podium = await Podium.start();
  const token = await podium.guest();
  const { id, matches } = await podium.startTournament(token, teams);
  for (const match of matches) await podium.report(token, match);
  const query = "query($id: ID!) { tournamentRecap(tournamentId: $id) { blocks { key label value team { name } } } }";
  const read = async () => {
    const { blocks } = await podium.request<{ blocks: { value: string }[] }>(token, query, { id });
    strictEqual(blocks[0].value, "Team 0");
  };
  await read();
  return () => costPerRequest(podium, READS, read);
}

/**
 * Starts a server whose database is filled with copies of one real game and one real tournament. Returns a function
 * that measures a query on that server, and checks that each answer has `items` ids.
 */
async function startFilledServer(
  games: number,
  tournaments: number,
): Promise<(query: string, items: number) => Measure> {
  const seed = await Podium.start();
  const players = [await seed.guest(), await seed.guest()];
  const id = await seed.game(players);
  await seed.request(players[0], "mutation($id: ID!) { gameMove(gameId: $id, pit: 0) { game { id } } }", { id });
  await seed.request(players[0], "mutation($id: ID!) { gameLeave(gameId: $id) { game { id } } }", { id });
  await seed.startTournament(players[0], 4);
  await waitUntilIdle([seed.server.pid]);
  await seed.server.stop();
  await output([...python("fill"), join(seed.dataDir, "podium.db"), String(games), String(tournaments)]);

  const podium = await Podium.start(seed.dataDir);
  return (query, items) => () =>
    costPerRequest(podium, READS, async () => {
      const answer = JSON.stringify(await podium.request(players[0], query));
      strictEqual(answer.split('"id"').length - 1, items, answer);
    });
}

/** Describes a benchmark whose only figure is the CPU time of one request. */
function requestBenchmark(
  name: string,
  label: string,
  unit: string,
  sizes: [number, number],
  prepare: (size: number) => Measure | Promise<Measure>,
): GrowthBenchmark {
  return {
    name,
    unit,
    sizes,
    figures: [{ label: `${label}, CPU`, unit: "µs", maxRatio: 2 }],
    async prepare(size) {
      const measure = await prepare(size);
      return async () => [await measure()];
    },
  };
}

const GAMES: [number, number] = [1000, 1_000_000];
const TOURNAMENTS: [number, number] = [1000, 100_000];
const GAME = "{ id board players { name } winner { name } }";

/** The small filled server and the large one. Filling takes long, so three benchmarks share them. */
const filledServers: ReturnType<typeof startFilledServer>[] = [];

function onFilledServer(sizes: number[], query: string, items: number): (size: number) => Promise<Measure> {
  return async (size) => {
    const index = sizes.indexOf(size);
    filledServers[index] ??= startFilledServer(GAMES[index], TOURNAMENTS[index]);
    return (await filledServers[index])(query, items);
  };
}

const featured = onFilledServer(GAMES, `{ featuredGames { games ${GAME} } }`, 5);
const history = onFilledServer(GAMES, `{ viewer { games(first: 20) { nodes ${GAME} } } }`, 20);
const list = onFilledServer(TOURNAMENTS, "{ tournaments(first: 20) { nodes { id name status teamCount } } }", 20);

export const requests = [
  requestBenchmark("report", "Report a result", "teams", [64, 4096], measureReport),
  requestBenchmark("recap", "A cached recap", "teams", [64, 4096], measureRecap),
  requestBenchmark("featured", "Featured games", "games", GAMES, featured),
  requestBenchmark("history", "A player's history", "games", GAMES, history),
  requestBenchmark("list", "The tournament list", "tournaments", TOURNAMENTS, list),
];
