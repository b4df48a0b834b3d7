// Writes during registration, while many players subscribe to a long looking-for-group queue.

import { deepStrictEqual, strictEqual } from "node:assert";
import { frontEndRequest } from "../front-end.js";
import { Socket } from "../graphql.js";
import { costOf, mapConcurrently, range, waitUntil, waitUntilIdle } from "../measure.js";
import type { Podium } from "../podium.js";
import type { GrowthBenchmark } from "./benchmark.js";
import { PEAK_MEMORY, prepareInstallation } from "./installation.js";

const [SUBSCRIBERS, WRITES, PAGE_SIZE] = [500, 10, 50];

interface Queue {
  id: string;
  organiser: string;
  /** The tokens of the players in the queue. The last of them joined last, so is at the top of everyone's list. */
  players: string[];
}

interface Group {
  id: string;
  members: { note: string | null }[];
}

interface View {
  ownGroup: Group;
  groups: { nodes: Group[] };
}

async function fillQueue(podium: Podium, size: number): Promise<Queue> {
  const organiser = await podium.guest();
  const input = { name: "Winter Cup", stages: [{ format: "SINGLE_ELIMINATION" }], maxTeamSize: 4, lfgEnabled: true };
  const create = "mutation($input: TournamentInput!) { tournamentCreate(input: $input) { tournament { id } } }";
  const { id } = (await podium.request<{ tournament: { id: string } }>(organiser, create, { input })).tournament;
  const join = async () => {
    const token = await podium.guest();
    await podium.request(token, "mutation($id: ID!) { lfgJoin(tournamentId: $id) { __typename } }", { id });
    return token;
  };
  return { id, organiser, players: [...(await mapConcurrently(size - 1, 4, join)), await join()] };
}

/** Returns the CPU milliseconds for one write. The server goes idle after each, so it is delivered alone. */
async function costPerWrite({ server }: Podium, write: (index: number) => Promise<unknown>): Promise<number> {
  const seconds = await costOf([server.pid], async () => {
    for (const index of range(WRITES)) {
      await write(index);
      await waitUntilIdle([server.pid]);
    }
  });
  return (seconds * 1e3) / WRITES;
}

async function measure(podium: Podium, { id, organiser, players }: Queue): Promise<number[]> {
  const { query, variables } = frontEndRequest("LookingUpdated", { id });
  const views: View[] = [];
  const sockets = await mapConcurrently(SUBSCRIBERS, 4, async (index) => {
    const socket = await Socket.open(podium.server.address, players[index]);
    socket.send<{ lfgUpdated: View }>(query, variables, ({ lfgUpdated }) => (views[index] = lfgUpdated));
    await waitUntil("a subscriber's first view of the queue", () => index in views);
    return socket;
  });

  const changeNote = async (index: number) => {
    const note = `Free from ${index} o'clock`;
    const update =
      "mutation($id: ID!, $note: String) { lfgUpdateMember(tournamentId: $id, input: { note: $note }) { __typename } }";
    await podium.request(players.at(-1), update, { id, note });
    // A subscriber's list leaves out their own group, which matters when the writer is one of the subscribers.
    const showsNote = (view: View) => [view.groups.nodes[0], view.ownGroup].some((it) => it.members[0].note === note);
    await waitUntil("the new note", () => views.every(showsNote));
  };
  const changing = await costPerWrite(podium, changeNote);
  for (const view of views) strictEqual(view.groups.nodes.length, PAGE_SIZE);

  const before = [...views];
  const addTeam = `mutation($id: ID!, $name: String!) {
    tournamentAddTeams(tournamentId: $id, teams: [{ name: $name }]) { tournament { teamCount } } }`;
  const unrelated = await costPerWrite(podium, async (index) => {
    type Added = { tournament: { teamCount: number } };
    const { tournament } = await podium.request<Added>(organiser, addTeam, { id, name: `Team ${index}` });
    strictEqual(tournament.teamCount, index + 1);
  });
  deepStrictEqual(views, before);

  sockets.forEach((socket) => socket.close());
  return [changing, unrelated];
}

export const queue: GrowthBenchmark = {
  name: "queue",
  unit: "in the queue",
  sizes: [500, 5000],
  figures: [
    { label: "A write that changes the queue, CPU", unit: "ms", maxRatio: 2 },
    { label: "A write that leaves the queue as it is, CPU", unit: "ms", maxRatio: 2 },
    PEAK_MEMORY,
  ],
  prepare: (size) => prepareInstallation((podium) => fillQueue(podium, size), measure),
};
