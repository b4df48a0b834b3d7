// Kalah on boardgame.io, in memory, with no credentials and no undo.

import { createRequire } from "node:module";
import type { ListenOptions } from "node:net";
import type { Game } from "boardgame.io";
import { type Position, sow, start } from "../kalah.js";

// boardgame.io's entry points are folders, which `import` can't load.
const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server") as typeof import("boardgame.io/dist/types/packages/server.js");
const { INVALID_MOVE } = require("boardgame.io/core") as typeof import("boardgame.io/dist/types/packages/core.js");

const kalah: Game<Position> = {
  name: "kalah",
  disableUndo: true,
  setup: start,
  moves: { sow: ({ G, playerID }, pit: number) => sow(G, Number(playerID), pit) ?? INVALID_MOVE },
  turn: { endIf: ({ G, ctx }) => G.turn !== Number(ctx.currentPlayer) },
  endIf: ({ G }) => (G.turn === null ? { scores: [G.board[6], G.board[13]] } : undefined),
};

// boardgame.io passes `port` on to Node's `listen`, so an object here lets the server bind to loopback only.
const loopback: ListenOptions = { host: "127.0.0.1", port: Number(process.argv[2]) };
await Server({ games: [kalah], origins: false }).run({ port: loopback as number });
