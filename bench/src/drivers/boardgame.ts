// boardgame.io, through the messages that its client sends over Socket.IO.

import { randomUUID } from "node:crypto";
import { dial, hangUp } from "../graphql.js";
import { node, Server } from "../server.js";
import type { Arena, Join } from "./driver.js";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/kalah,", "42/kalah,"];

export async function boardgame(): Promise<Arena> {
  const server = await Server.start((port) => [...node("boardgame"), port]);
  return { server, open: async () => joining(server, randomUUID()) };
}

function joining(server: Server, match: string): Join {
  return async (side, hear) => {
    const playerID = side === null ? null : String(side);
    let synced: () => void;
    const isSynced = new Promise<void>((resolve) => (synced = resolve));
    const send = async (text: string) => (await dialled).send(text);
    const emit = (...event: unknown[]) => send(EVENT + JSON.stringify(event));
    const dialled = dial(`ws://${server.address}/socket.io/?EIO=4&transport=websocket`, undefined, (text) => {
      if (text.startsWith(EVENT)) {
        const [name, , state] = JSON.parse(text.slice(EVENT.length));
        if (name === "update") hear({ number: state._stateID, board: state.G.board });
        if (name === "sync") synced();
      } else if (text.startsWith(CONNECT)) void emit("sync", match, playerID, null, 2);
      else if (text.startsWith(OPEN)) void send(CONNECT);
      else if (text === PING) void send(PONG);
    });
    const [socket] = await Promise.all([dialled, isSynced]);
    return {
      play: ({ pit, number }) =>
        emit("update", { type: "MAKE_MOVE", payload: { type: "sow", args: [pit], playerID } }, number - 1, match, playerID),
      close: () => hangUp(socket),
    };
  };
}
