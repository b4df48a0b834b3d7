// A bust in a large poker tournament, while the staff's desks and a TV subscribe to it.

import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { frontEndRequest } from "../front-end.js";
import { Socket } from "../graphql.js";
import { costOf, mapConcurrently, range, waitUntil } from "../measure.js";
import type { Podium } from "../podium.js";
import type { GrowthBenchmark } from "./benchmark.js";
import { addPlayers, bustField, type Club, createClub, startPoker } from "./club.js";
import { PEAK_MEMORY, prepareInstallation } from "./installation.js";

const [DESKS, BUSTS] = [10, 200];

interface Night {
  id: string;
  club: Club;
  players: string[];
  /** The tokens of the members of staff, one for each desk. */
  staff: string[];
}

interface PokerEvent {
  tournament: { activeCount: number };
  changedEntries?: { player: { id: string }; position: number | null; outlasted: number | null }[] | null;
  removedPlayers?: unknown[];
}

async function addStaff(podium: Podium, club: Club): Promise<string> {
  const token = await podium.guest();
  const { inviteCode } = await podium.request<{ inviteCode: string }>(
    club.token,
    `{ club(id: "${club.id}") { inviteCode } }`,
  );
  await podium.mutateAll(token, [`clubJoin(inviteCode: "${inviteCode}") { __typename }`]);
  const { player } = await podium.request<{ player: { id: string } }>(token, "{ viewer { player { id } } }");
  const promote = `clubSetRole(clubId: "${club.id}", playerId: "${player.id}", role: STAFF) { __typename }`;
  await podium.mutateAll(club.token, [promote]);
  return token;
}

async function startNight(podium: Podium, entries: number): Promise<Night> {
  const club = await createClub(podium);
  const players = await addPlayers(podium, club, entries);
  const staff = await mapConcurrently(DESKS, 1, () => addStaff(podium, club));
  return { id: await startPoker(podium, club, players), club, players, staff };
}

/** Starts one of the front end's subscriptions to the tournament, and keeps the latest event. */
async function openScreen(podium: Podium, id: string, operation: string, token?: string) {
  const { query, variables } = frontEndRequest(operation, { id });
  const socket = await Socket.open(podium.server.address, token);
  const screen: { socket: Socket; latest?: PokerEvent } = { socket };
  socket.send<{ pokerTournamentUpdated: PokerEvent }>(query, variables, (data) => {
    screen.latest = data.pokerTournamentUpdated;
  });
  await waitUntil("a screen's first event", () => screen.latest !== undefined);
  return screen;
}

async function measure(podium: Podium, { id, players, staff }: Night): Promise<number[]> {
  const desks = await mapConcurrently(DESKS, 1, (index) => openScreen(podium, id, "DeskUpdated", staff[index]));
  const screens = [...desks, await openScreen(podium, id, "TvUpdated")];
  const bust = async (index: number) => {
    const [player, hitman] = players.slice(2 * index);
    const position = players.length - index;
    await podium.mutateAll(staff[index % DESKS], [bustField(id, player, hitman)]);
    await waitUntil("a bust", () => screens.every(({ latest }) => latest?.tournament.activeCount === position - 1));
    for (const { latest } of desks) {
      const changed = (playerId: string) => latest?.changedEntries?.find((entry) => entry.player.id === playerId);
      strictEqual(changed(player)?.position, position);
      strictEqual(changed(player)?.outlasted, index);
      ok(changed(hitman), "the hitman's entry was not sent");
      deepStrictEqual(latest?.removedPlayers, []);
    }
  };

  const bytesBefore = desks[0].socket.bytesReceived;
  const seconds = await costOf([podium.server.pid], async () => {
    for (const index of range(BUSTS)) await bust(index);
  });
  const bytes = desks[0].socket.bytesReceived - bytesBefore;
  screens.forEach(({ socket }) => socket.close());
  return [(seconds * 1e3) / BUSTS, bytes / BUSTS];
}

export const desk: GrowthBenchmark = {
  name: "desk",
  unit: "entries",
  sizes: [500, 5000],
  figures: [
    { label: "A bust with its deliveries, CPU", unit: "ms", maxRatio: 2 },
    { label: "Sent to one desk for a bust", unit: "bytes", maxRatio: 2 },
    PEAK_MEMORY,
  ],
  prepare: (entries) => prepareInstallation((podium) => startNight(podium, entries), measure),
};
