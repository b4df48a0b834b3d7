// Drives the relay servers, which know no rules and pass each message on to every socket at the same path.

import { randomUUID } from "node:crypto";
import { disconnect, openWebSocket } from "../graphql.js";
import { type Command, node, python, Server } from "../server.js";
import type { Driver } from "./driver.js";

export const ws = (): Promise<Driver> => relay(node("ws"));
export const plainWrite = (): Promise<Driver> => relay(python("plain_write"));

/** To make a move, a client sends the relay the very message that Podium would send to a subscriber. */
async function relay(command: Command): Promise<Driver> {
  const server = await Server.start((port) => [...command, port]);
  return {
    server,
    async open() {
      const url = `ws://${server.address}/${randomUUID()}`;
      return async (_, onUpdate) => {
        const socket = await openWebSocket(url, undefined, (text) =>
          onUpdate(JSON.parse(text).payload.data.gameUpdated.move),
        );
        return {
          play(move) {
            const data = { gameUpdated: { move, game: { turn: 1 - move.side } } };
            socket.send(JSON.stringify({ id: "1", type: "next", payload: { data } }));
          },
          close: () => disconnect(socket),
        };
      };
    },
  };
}
