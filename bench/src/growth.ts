// Measures the same requests on a small installation and on a large one.

import { strictEqual } from "node:assert";
import { join } from "node:path";
import { costOf, figure, interleaved, mapConcurrently, table, waitUntilIdle } from "./measure.js";
import { Podium } from "./podium.js";
import { output, python } from "./server.js";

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

export async function growth(runs: number): Promise<string> {
  const rows: (string | number)[][] = [["Request", "Small", "Large", "Small, µs", "Large, µs", "Ratio"]];
  const compare = async (name: string, sizes: string[], [small, large]: Measure[]) => {
    console.error(name);
    const costs = await interleaved(runs, { small, large });
    const ratio = costs.large / costs.small;
    rows.push([
      name,
      ...sizes,
      figure(costs.small),
      figure(costs.large),
      `${figure(ratio)}${ratio > 2 ? ", missed" : ""}`,
    ]);
  };

  await compare("Report a result", ["64 teams", "4,096"], [measureReport(64), measureReport(4096)]);
  await compare("A cached recap", ["64 teams", "4,096"], [await measureRecap(64), await measureRecap(4096)]);
  const servers = [await startFilledServer(1000, 1000), await startFilledServer(1_000_000, 100_000)];
  const onBothServers = (query: string, items: number) => servers.map((measureQuery) => measureQuery(query, items));
  const [game, games] = ["{ id board players { name } winner { name } }", ["1,000 games", "1,000,000"]];
  await compare("Featured games", games, onBothServers(`{ featuredGames { games ${game} } }`, 5));
  await compare("A player's history", games, onBothServers(`{ viewer { games(first: 20) { nodes ${game} } } }`, 20));
  const list = onBothServers("{ tournaments(first: 20) { nodes { id name status teamCount } } }", 20);
  await compare("The tournament list", ["1,000 tournaments", "100,000"], list);
  return table(rows);
}
