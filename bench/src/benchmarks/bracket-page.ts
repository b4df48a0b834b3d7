// The bracket's page that `read` and `reread` ask for, and a Podium server that holds it.

import { strictEqual } from "node:assert";
import { Podium } from "../podium.js";

const TEAM = "{ id name seed players { name } }";
const MATCH = `{ id section round position status homeScore awayScore home ${TEAM} away ${TEAM} winner { id } }`;
export const PAGE = `query($id: ID!) { tournament(id: $id) { id name status matches ${MATCH} } }`;

interface Team {
  id: string;
  name: string;
  seed: number;
  players: { name: string }[];
}

export interface Page {
  id: string;
  matches: { id: string; homeScore: number; home: Team | null; away: Team | null; winner: { id: string } | null }[];
}

/** A server that holds the tournament. `write` sets the home score of its first match. */
export interface Backend {
  pids: number[];
  write(homeScore: number): Promise<unknown>;
  read(): Promise<Page>;
  stop(): Promise<void>;
}

/** Starts Podium with a tournament of 64 teams whose first round has been played. */
export async function podium(): Promise<Backend> {
  const podium = await Podium.start();
  const token = await podium.guest();
  const { id, matches } = await podium.startTournament(token, 64);
  for (const match of matches.slice(0, 32)) await podium.report(token, match);
  return {
    pids: [podium.server.pid],
    write: (homeScore) => podium.report(token, matches[0], homeScore),
    read: () => podium.request(token, PAGE, { id }),
    stop: () => podium.server.stop(),
  };
}

/** Returns the page as Podium serves it, for a peer to copy. */
export async function samplePage(): Promise<Page> {
  const source = await podium();
  const page = await source.read();
  await source.stop();
  strictEqual(page.matches.length, 126);
  console.error(`  the page is ${JSON.stringify(page).length} bytes`);
  return page;
}
