// Drives Podium, and a Mercurius server that answers the same GraphQL operations.

import { setTimeout as sleep } from "node:timers/promises";
import { post, Socket } from "../graphql.js";
import { Podium } from "../podium.js";
import { node, Server } from "../server.js";
import type { Driver, Join, Update } from "./driver.js";

const WATCH = "subscription($id: ID!) { gameUpdated(gameId: $id) { move { number side pit board } game { turn } } }";
export const MOVE = `mutation($id: ID!, $pit: Int!, $number: Int!) {
  gameMove(gameId: $id, pit: $pit, number: $number) { game { sequence } } }`;

/** Subscribes and waits for the first event, which is a snapshot. Returns a function that unsubscribes. */
export function watch(socket: Socket, id: string, onUpdate: (update: Update) => void): Promise<() => void> {
  return new Promise((resolve) => {
    const end = socket.send<{ gameUpdated: { move: Update | null } }>(WATCH, { id }, ({ gameUpdated: { move } }) =>
      move ? onUpdate(move) : resolve(end),
    );
  });
}

function joinerFor(
  serverOf: (side: number | null) => Server,
  id: string,
  tokenOf: (side: number | null) => Promise<string>,
): Join {
  return async (side, onUpdate) => {
    const socket = await Socket.open(serverOf(side).address, await tokenOf(side));
    await watch(socket, id, onUpdate);
    return { play: ({ pit, number }) => socket.send(MOVE, { id, pit, number }), close: () => socket.close() };
  };
}

export async function podium(): Promise<Driver> {
  return driverFor([await Podium.start()]);
}

/**
 * Drives one or more Podium nodes. Every client has a token of its own. The second player of each game connects to
 * the last node, and everyone else to the first.
 */
export function driverFor(nodes: Podium[]): Driver {
  const [podium] = nodes;
  const { server } = podium;
  const serverOf = (side: number | null) => nodes[side === 1 ? nodes.length - 1 : 0].server;
  return {
    server,
    async open() {
      const players = [await podium.guest(), await podium.guest()];
      return joinerFor(serverOf, await podium.game(players), async (side) =>
        side === null ? podium.guest() : players[side],
      );
    },
    async waitForSaves() {
      const readiness = async () => (await fetch(`http://${server.address}/readyz`)).json();
      while (((await readiness()) as { gamesWaitingToBeSaved: number }).gamesWaitingToBeSaved > 0) await sleep(50);
    },
  };
}

/** Drives the Mercurius peer, which has no accounts, so a player sends the number of their side as their token. */
export async function mercurius(): Promise<Driver> {
  const server = await Server.start((port) => [...node("mercurius"), port]);
  const create = () => post<string>(server.address, "mutation { gameCreate }");
  return {
    server,
    open: async () =>
      joinerFor(
        () => server,
        await create(),
        async (side) => String(side),
      ),
  };
}
