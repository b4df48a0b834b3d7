// A season's table and a club's ratings, over many double eliminations of 64 players.

import { deepStrictEqual } from "node:assert";
import { upload } from "../graphql.js";
import { elapsedMs, range } from "../measure.js";
import type { Podium } from "../podium.js";
import type { GrowthBenchmark } from "./benchmark.js";
import { type Club, createClub } from "./club.js";
import { PEAK_MEMORY, prepareInstallation } from "./installation.js";

const [REGULARS, PLAYERS_PER_EVENT, PAGE_SIZE, REPEATS] = [2000, 64, 50, 21];

interface Series {
  club: Club;
  season: string;
  /** The grand final of the first event, and of the latest. */
  finals: string[];
  /** The most points that a player has. */
  topPoints: number;
}

interface Seeded {
  seed: number;
}

interface Played {
  matches: { id: string; section: string; round: number; home: Seeded; away: Seeded }[];
  standings: { place: number; team: Seeded }[];
}

async function readPlayed(podium: Podium, club: Club, id: string): Promise<Played> {
  const query = `query($id: ID!) { tournament(id: $id) {
    matches { id section round home { seed } away { seed } } standings { place team { seed } } } }`;
  return podium.request<Played>(club.token, query, { id });
}

/** Writes the event of one week as Challonge's API would, with the results of `played` and these players as seeds. */
function challongeFile(played: Played, week: number, players: number[]): File {
  const roundOf = { WINNERS: (round: number) => round, LOSERS: (round: number) => -round };
  const matches = played.matches.map(({ section, round, home, away }) => ({
    round: section === "WINNERS" || section === "LOSERS" ? roundOf[section](round) : Math.log2(PLAYERS_PER_EVENT) + 1,
    player1_id: home.seed,
    player2_id: away.seed,
    winner_id: home.seed,
    scores_csv: "2-1",
  }));
  const day = new Date(Date.UTC(2000, 0, 1 + 7 * week)).toISOString();
  const tournament = {
    id: week + 1,
    name: `Week ${week}`,
    tournament_type: "double elimination",
    started_at: day,
    completed_at: day,
    participants: players.map((player, index) => ({ id: index + 1, seed: index + 1, name: `Regular ${player}` })),
    matches,
  };
  return new File([JSON.stringify({ tournament })], "event.json");
}

/** Plays one event outside the club, and imports its results again and again with other players. */
async function playSeries(podium: Podium, events: number): Promise<Series> {
  const club = await createClub(podium);
  const model = await podium.startTournament(club.token, PLAYERS_PER_EVENT);
  for (const match of model.matches) await podium.report(club.token, match);
  const played = await readPlayed(podium, club, model.id);
  const create = `mutation { seasonCreate(clubId: "${club.id}", input: { name: "All time" }) { season { id } } }`;
  const season = (await podium.request<{ season: { id: string } }>(club.token, create)).season.id;

  const [points, ids] = [range(REGULARS).fill(0), [] as string[]];
  let seed = 1;
  for (const week of range(events)) {
    const drawn = new Set<number>();
    while (drawn.size < PLAYERS_PER_EVENT) drawn.add((seed = (seed * 48271) % 2147483647) % REGULARS);
    const players = [...drawn];
    for (const { place, team } of played.standings) points[players[team.seed - 1]] += PLAYERS_PER_EVENT - place + 1;
    const add = `mutation($file: Upload!) { tournamentImportChallonge(clubId: "${club.id}", file: $file) { tournament { id } } }`;
    const file = challongeFile(played, week, players);
    ids.push((await upload<{ tournament: { id: string } }>(podium.server.address, add, {}, file, club.token)).tournament.id);
  }
  const joins = ids.map((id) => `seasonAddTournament(seasonId: "${season}", tournamentId: "${id}") { __typename }`);
  await podium.mutateAll(club.token, joins);
  const finals = [];
  for (const id of [ids[0], ids[events - 1]]) {
    const { matches } = await readPlayed(podium, club, id);
    finals.push(...matches.filter(({ section, round }) => section === "GRAND_FINAL" && round === 1).map((match) => match.id));
  }
  return { club, season, finals, topPoints: Math.max(...points) };
}

/** The median time of `work`, each time after `prepare`. */
async function medianMs(work: () => Promise<void>, prepare?: (repeat: number) => Promise<void>): Promise<number> {
  const times = [];
  for (const repeat of range(REPEATS)) {
    await prepare?.(repeat);
    times.push(await elapsedMs(work));
  }
  return times.sort((a, b) => a - b)[(REPEATS - 1) / 2];
}

async function measure(podium: Podium, { club, season, finals, topPoints }: Series): Promise<number[]> {
  const table = async () => {
    const query = `{ season(id: "${season}") { standings(first: ${PAGE_SIZE}) { nodes { rank points events player { name } } } } }`;
    const { nodes } = (await podium.request<{ standings: { nodes: { points: number }[] } }>(club.token, query)).standings;
    deepStrictEqual([nodes.length, nodes[0].points], [PAGE_SIZE, topPoints]);
  };
  const ratings = async () => {
    const query = `{ club(id: "${club.id}") { ratings(first: ${PAGE_SIZE}) { nodes { rating { value } player { name } } } } }`;
    const { nodes } = (await podium.request<{ ratings: { nodes: unknown[] } }>(club.token, query)).ratings;
    deepStrictEqual(nodes.length, PAGE_SIZE);
  };
  // Each correction changes a score, and so leaves the points that the read is checked against.
  const correcting = (final: string) => (repeat: number) => podium.report(club.token, final, 3 + repeat);
  const afterRestart = await elapsedMs(ratings);
  const unchanged = await medianMs(table);
  return [unchanged, await medianMs(table, correcting(finals[1])), await medianMs(ratings, correcting(finals[0])), afterRestart];
}

export const season: GrowthBenchmark = {
  name: "season",
  unit: "events",
  sizes: [100, 1000],
  figures: [
    { label: "A page of a season's table, elapsed", unit: "ms", max: 20 },
    { label: "The same after a correction to the latest event, elapsed", unit: "ms", max: 200 },
    { label: "The ratings after a correction to the first event, elapsed", unit: "ms", max: 2000 },
    { label: "The ratings after a restart, elapsed", unit: "ms", max: 2000 },
    PEAK_MEMORY,
  ],
  prepare: (events) => prepareInstallation((podium) => playSeries(podium, events), measure),
};
