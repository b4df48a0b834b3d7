// The same request on a small installation and on a large one.

import { strictEqual } from "node:assert";
import { join } from "node:path";
import { costOf, figure, interleaved, pooled, quiet, table } from "./measure.js";
import { Podium } from "./podium.js";
import { output, python } from "./server.js";

const READS = 3000;

type Measure = () => Promise<number>;

/** The microseconds that each of `count` requests costs, with the jobs that follow from it. */
async function each({ server }: Podium, count: number, request: (index: number) => Promise<unknown>): Promise<number> {
  return ((await costOf([server.pid], () => pooled(count, 1, request))) * 1e6) / count;
}

/** Every result but the final's, which has work of its own, of enough tournaments for 2,000. */
function reporting(teams: number): Measure {
  return async () => {
    const podium = await Podium.start();
    const token = await podium.guest();
    const cups = await pooled(Math.ceil(1000 / teams), 1, () => podium.cup(token, teams));
    const matches = cups.flatMap((cup) => cup.matches.slice(0, -1));
    const cost = await each(podium, matches.length, (index) => podium.report(token, matches[index]));
    await podium.server.stop();
    return cost;
  };
}

async function recapping(teams: number): Promise<Measure> {
  const podium = await Podium.start();
  const token = await podium.guest();
  const { id, matches } = await podium.cup(token, teams);
  for (const match of matches) await podium.report(token, match);
  const query = "query($id: ID!) { tournamentRecap(tournamentId: $id) { blocks { key label value team { name } } } }";
  const read = async () => {
    const { blocks } = await podium.ask<{ blocks: { value: string }[] }>(token, query, { id });
    strictEqual(blocks[0].value, "Team 0");
  };
  await read();
  return () => each(podium, READS, read);
}

/** A server that has started on copies of one real game and one real tournament. */
async function filled(games: number, tournaments: number): Promise<(query: string, items: number) => Measure> {
  const seed = await Podium.start();
  const players = [await seed.guest(), await seed.guest()];
  const id = await seed.game(players);
  await seed.ask(players[0], "mutation($id: ID!) { gameMove(gameId: $id, pit: 0) { game { id } } }", { id });
  await seed.ask(players[0], "mutation($id: ID!) { gameLeave(gameId: $id) { game { id } } }", { id });
  await seed.cup(players[0], 4);
  await quiet([seed.server.pid]);
  await seed.server.stop();
  await output([...python("fill"), join(seed.dataDir, "podium.db"), String(games), String(tournaments)]);

  const podium = await Podium.start(seed.dataDir);
  return (query, items) => () =>
    each(podium, READS, async () => {
      const answer = JSON.stringify(await podium.ask(players[0], query));
      strictEqual(answer.split('"id"').length - 1, items, answer);
    });
}

export async function growth(runs: number): Promise<string> {
  const rows: (string | number)[][] = [["Request", "Small", "Large", "Small, µs", "Large, µs", "Ratio"]];
  const compare = async (name: string, sizes: string[], [small, large]: Measure[]) => {
    console.error(name);
    const costs = await interleaved(runs, { small, large });
    const ratio = costs.large / costs.small;
    rows.push([name, ...sizes, figure(costs.small), figure(costs.large), `${figure(ratio)}${ratio > 2 ? ", missed" : ""}`]);
  };

  await compare("Report a result", ["64 teams", "4,096"], [reporting(64), reporting(4096)]);
  await compare("A cached recap", ["64 teams", "4,096"], [await recapping(64), await recapping(4096)]);
  const stores = [await filled(1000, 1000), await filled(1_000_000, 100_000)];
  const asking = (query: string, items: number) => stores.map((store) => store(query, items));
  const [game, games] = ["{ id board players { name } winner { name } }", ["1,000 games", "1,000,000"]];
  await compare("Featured games", games, asking(`{ featuredGames { games ${game} } }`, 5));
  await compare("A player's history", games, asking(`{ viewer { games(first: 20) { nodes ${game} } } }`, 20));
  const list = asking("{ tournaments(first: 20) { nodes { id name status teamCount } } }", 20);
  await compare("The tournament list", ["1,000 tournaments", "100,000"], list);
  return table(rows);
}
