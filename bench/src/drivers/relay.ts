// Servers that know no rules, and pass each message on to everyone at its path.

import { randomUUID } from "node:crypto";
import { dial, hangUp } from "../graphql.js";
import { type Command, node, python, Server } from "../server.js";
import type { Arena } from "./driver.js";

export const ws = (): Promise<Arena> => relay(node("ws"));
export const plainWrite = (): Promise<Arena> => relay(python("plain_write"));

/** The message is the one that Podium sends. */
async function relay(command: Command): Promise<Arena> {
  const server = await Server.start((port) => [...command, port]);
  return {
    server,
    async open() {
      const url = `ws://${server.address}/${randomUUID()}`;
      return async (_, hear) => {
        const socket = await dial(url, undefined, (text) => hear(JSON.parse(text).payload.data.gameUpdated.move));
        return {
          play(move) {
            const data = { gameUpdated: { move, game: { turn: 1 - move.side } } };
            socket.send(JSON.stringify({ id: "1", type: "next", payload: { data } }));
          },
          close: () => hangUp(socket),
        };
      };
    },
  };
}
