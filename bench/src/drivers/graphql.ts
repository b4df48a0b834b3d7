// Podium, and a Mercurius server that answers the same operations.

import { setTimeout as sleep } from "node:timers/promises";
import { post, Socket } from "../graphql.js";
import { Podium } from "../podium.js";
import { node, Server } from "../server.js";
import type { Arena, Join, Update } from "./driver.js";

const WATCH = "subscription($id: ID!) { gameUpdated(gameId: $id) { move { number side pit board } game { turn } } }";
export const MOVE = `mutation($id: ID!, $pit: Int!, $number: Int!) {
  gameMove(gameId: $id, pit: $pit, number: $number) { game { sequence } } }`;

/** Subscribes and waits for the first event, which is a snapshot. Gives the way to unsubscribe. */
export function watch(socket: Socket, id: string, hear: (update: Update) => void): Promise<() => void> {
  return new Promise((resolve) => {
    const end = socket.send<{ gameUpdated: { move: Update | null } }>(WATCH, { id }, ({ gameUpdated: { move } }) =>
      move ? hear(move) : resolve(end),
    );
  });
}

function joining(serverOf: (side: number | null) => Server, id: string, tokenOf: (side: number | null) => Promise<string>): Join {
  return async (side, hear) => {
    const socket = await Socket.open(serverOf(side).address, await tokenOf(side));
    await watch(socket, id, hear);
    return { play: ({ pit, number }) => socket.send(MOVE, { id, pit, number }), close: () => socket.close() };
  };
}

export async function podium(): Promise<Arena> {
  return arenaOf([await Podium.start()]);
}

/** Everyone has a token of their own. The second player is on the last of the nodes, and all others on the first. */
export function arenaOf(nodes: Podium[]): Arena {
  const [podium] = nodes;
  const { server } = podium;
  const serverOf = (side: number | null) => nodes[side === 1 ? nodes.length - 1 : 0].server;
  return {
    server,
    async open() {
      const players = [await podium.guest(), await podium.guest()];
      return joining(serverOf, await podium.game(players), async (side) => (side === null ? podium.guest() : players[side]));
    },
    async settle() {
      const readiness = async () => (await fetch(`http://${server.address}/readyz`)).json();
      while (((await readiness()) as { gamesWaitingToBeSaved: number }).gamesWaitingToBeSaved > 0) await sleep(50);
    },
  };
}

/** A player's side stands in for their token. */
export async function mercurius(): Promise<Arena> {
  const server = await Server.start((port) => [...node("mercurius"), port]);
  const create = () => post<string>(server.address, "mutation { gameCreate }");
  return { server, open: async () => joining(() => server, await create(), async (side) => String(side)) };
}
