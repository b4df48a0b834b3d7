// The first page of a club's league table, over many complete nights.

import { deepStrictEqual } from "node:assert";
import { frontEndRequest } from "../front-end.js";
import { elapsedMs, mapConcurrently, range } from "../measure.js";
import type { Podium } from "../podium.js";
import type { GrowthBenchmark } from "./benchmark.js";
import { addPlayers, bustField, type Club, createClub, startPoker } from "./club.js";
import { costPerRepeat, PEAK_MEMORY, prepareInstallation } from "./installation.js";

const [REGULARS, PLAYERS_PER_NIGHT, PAGE_SIZE] = [200, 20, 50];

interface Totals {
  points: number;
  played: number;
  wins: number;
}

interface League {
  club: Club;
  /** What the table should say about each player, by their id. */
  totals: Map<string, Totals>;
}

/** Draws each night's players, in the order in which they go out. The seed is fixed, so every run gets the same. */
function drawNights(regulars: string[], nights: number): string[][] {
  let seed = 1;
  return range(nights).map(() => {
    const players = new Set<string>();
    while (players.size < PLAYERS_PER_NIGHT) {
      seed = (seed * 48271) % 2147483647;
      players.add(regulars[seed % regulars.length]);
    }
    return [...players];
  });
}

async function playNights(podium: Podium, nights: number): Promise<League> {
  const club = await createClub(podium);
  const regulars = await addPlayers(podium, club, REGULARS);
  const totals = new Map(regulars.map((id) => [id, { points: 0, played: 0, wins: 0 }]));
  const drawn = drawNights(regulars, nights);
  await mapConcurrently(nights, 4, async (night) => {
    const players = drawn[night];
    const id = await startPoker(podium, club, players);
    const busts = players.slice(0, -1).map((player, index) => bustField(id, player, players[index + 1]));
    await podium.mutateAll(club.token, busts);
    for (const [index, player] of players.entries()) {
      const total = totals.get(player) as Totals;
      // The linear formula gives one point to the first player out, two to the next, and so on.
      total.points += index + 1;
      total.played++;
      if (index === players.length - 1) total.wins++;
    }
  });
  return { club, totals };
}

async function measure(podium: Podium, { club, totals }: League): Promise<number[]> {
  const { query, variables } = frontEndRequest("League", { id: club.id });
  const mostPoints = [...totals.values()].map(({ points }) => points).sort((a, b) => b - a);
  const read = async () => {
    type Page = { pokerLeaderboard: { nodes: (Totals & { player: { id: string } })[] } };
    const { nodes } = (await podium.request<Page>(club.token, query, variables)).pokerLeaderboard;
    deepStrictEqual(
      nodes.map(({ points }) => points),
      mostPoints.slice(0, PAGE_SIZE),
    );
    for (const { player, points, played, wins } of nodes)
      deepStrictEqual({ points, played, wins }, totals.get(player.id));
  };
  const firstRead = await elapsedMs(read);
  return [await costPerRepeat(podium, read), firstRead];
}

export const league: GrowthBenchmark = {
  name: "league",
  unit: "nights",
  sizes: [100, 1000],
  figures: [
    { label: "A page of the league table, CPU", unit: "ms", max: 50 },
    { label: "The first page after a restart, elapsed", unit: "ms" },
    PEAK_MEMORY,
  ],
  prepare: (nights) => prepareInstallation((podium) => playNights(podium, nights), measure),
};
