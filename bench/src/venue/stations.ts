// The stations of the venue, which report results with the organiser's token.

import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../measure.js";
import type { Podium } from "../podium.js";
import type { Room } from "./room.js";

const STATIONS = 16;
const MATCH_MS = 5000;

/** Adds the stations to a tournament. */
export async function addStations(podium: Podium, token: string, id: string): Promise<void> {
  const add =
    "mutation($id: ID!, $names: [String!]!) { tournamentAddStations(tournamentId: $id, names: $names) { __typename } }";
  await podium.request(token, add, { id, names: range(STATIONS).map((index) => `Table ${index + 1}`) });
}

/** Has each station report the match that it holds, every few seconds, until the room closes. */
export async function reportResults(podium: Podium, token: string, room: Room): Promise<void> {
  const query = "query($id: ID!) { tournament(id: $id) { stations { match { id } } } }";
  const reportAt = async (station: number) => {
    type Stations = { stations: { match: { id: string } | null }[] };
    const { match } = (await podium.request<Stations>(token, query, { id: room.tournamentId })).stations[station];
    if (!match) return;
    room.sentAt.set(match.id, performance.now());
    try {
      await podium.report(token, match.id);
      room.acknowledged++;
    } catch (error) {
      room.sentAt.delete(match.id);
      throw error;
    }
  };
  const run = async (station: number) => {
    await sleep((station * MATCH_MS) / STATIONS);
    while (room.isOpen) await Promise.all([room.attempt("A station", reportAt(station)), sleep(MATCH_MS)]);
  };
  await Promise.all(range(STATIONS).map(run));
}
