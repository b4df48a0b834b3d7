// Sets up a club and its poker tournaments.

import { range } from "../measure.js";
import type { Podium } from "../podium.js";

export interface Club {
  id: string;
  /** The token of the club's admin. */
  token: string;
}

export async function createClub(podium: Podium): Promise<Club> {
  const token = await podium.guest();
  const create = `mutation { clubCreate(name: "Riverside") { club { id } } }`;
  const { club } = await podium.request<{ club: { id: string } }>(token, create);
  return { id: club.id, token };
}

/** Adds `count` people to the club's directory, and returns their player ids. */
export async function addPlayers(podium: Podium, club: Club, count: number): Promise<string[]> {
  const fields = range(count).map(
    (index) =>
      `directoryEntryCreate(clubId: "${club.id}", input: { name: "Ada ${index}" }) { entry { player { id } } }`,
  );
  const created = await podium.mutateAll<{ entry: { player: { id: string } } }>(club.token, fields);
  return created.map(({ entry }) => entry.player.id);
}

/** Starts a public poker tournament that `players` have bought into, and returns its id. */
export async function startPoker(podium: Podium, club: Club, players: string[]): Promise<string> {
  const input = {
    clubId: club.id,
    name: "Friday Night",
    visibility: "PUBLIC",
    currency: "EUR",
    buyIn: { cost: 5000, rake: 500, chips: 20_000 },
    pointsFormula: "LINEAR",
  };
  const create =
    "mutation($input: PokerTournamentInput!) { pokerTournamentCreate(input: $input) { tournament { id } } }";
  const { id } = (await podium.request<{ tournament: { id: string } }>(club.token, create, { input })).tournament;
  const buyIns = players.map((player) => `pokerBuyIn(tournamentId: "${id}", playerId: "${player}") { __typename }`);
  await podium.mutateAll(club.token, [...buyIns, `pokerStart(tournamentId: "${id}") { __typename }`]);
  return id;
}

/** Returns the mutation field in which `hitman` puts `player` out. */
export function bustField(tournament: string, player: string, hitman: string): string {
  return `pokerBust(tournamentId: "${tournament}", playerId: "${player}", hitmanId: "${hitman}") { __typename }`;
}
