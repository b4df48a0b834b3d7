// Drives boardgame.io by sending the Socket.IO messages that its own client would send.

import { randomUUID } from "node:crypto";
import { disconnect, openWebSocket } from "../graphql.js";
import { node, Server } from "../server.js";
import type { Driver, Join } from "./driver.js";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/kalah,", "42/kalah,"];

export async function boardgame(): Promise<Driver> {
  const server = await Server.start((port) => [...node("boardgame"), port]);
  return { server, open: async () => joinerFor(server, randomUUID()) };
}

function joinerFor(server: Server, match: string): Join {
  return async (side, onUpdate) => {
    const playerID = side === null ? null : String(side);
    let synced: () => void;
    const isSynced = new Promise<void>((resolve) => (synced = resolve));
    const send = async (text: string) => (await opened).send(text);
    const emit = (...event: unknown[]) => send(EVENT + JSON.stringify(event));
    const opened = openWebSocket(`ws://${server.address}/socket.io/?EIO=4&transport=websocket`, undefined, (text) => {
      if (text.startsWith(EVENT)) {
        const [name, , state] = JSON.parse(text.slice(EVENT.length));
        if (name === "update") onUpdate({ number: state._stateID, board: state.G.board });
        if (name === "sync") synced();
      } else if (text.startsWith(CONNECT)) void emit("sync", match, playerID, null, 2);
      else if (text.startsWith(OPEN)) void send(CONNECT);
      else if (text === PING) void send(PONG);
    });
    const [socket] = await Promise.all([opened, isSynced]);
    return {
      play: ({ pit, number }) =>
        emit(
          "update",
          { type: "MAKE_MOVE", payload: { type: "sow", args: [pit], playerID } },
          number - 1,
          match,
          playerID,
        ),
      close: () => disconnect(socket),
    };
  };
}
