// Creates and plays out a double elimination on brackets-manager, in memory. The better seed wins.

import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import { range } from "../measure.js";

const READY = 2;

async function playOut(teams: number): Promise<object> {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const stage = await manager.create.stage({
    tournamentId: 0,
    name: "Cup",
    type: "double_elimination",
    seeding: range(teams).map((index) => String(index + 1)),
    settings: { seedOrdering: ["inner_outer"], grandFinal: "simple" },
  });
  let played = 0;
  // brackets-manager creates the matches in an order in which they can be played.
  for (const { id } of (await storage.select<{ id: number }>("match")) ?? []) {
    const match = await manager.storage.select("match", id);
    if (match?.status !== READY) continue;
    const homeWins = Number(match.opponent1?.id) < Number(match.opponent2?.id);
    const [won, lost] = [{ score: 2, result: "win" as const }, { score: 1 }];
    await manager.update.match({ id, opponent1: homeWins ? won : lost, opponent2: homeWins ? lost : won });
    played++;
  }
  const standings = await manager.get.finalStandings(stage.id);
  return { played, top: standings.slice(0, 2).map(({ name }) => Number(name)) };
}

await playOut(128);
const before = process.cpuUsage();
const answer = await playOut(Number(process.argv[2]));
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ seconds: (user + system) / 1e6, answer }));
