// What the live benchmarks need of a game server. Each file beside this speaks one's protocol.

import type { Step } from "../kalah.js";
import type { Server } from "../server.js";

export interface Update {
  number: number;
  board: number[];
}

/** One person's connection to a game. */
export interface Seat {
  play(step: Step): void;
  close(): void;
}

/** Connects a side's player, or with null a spectator. It resolves once they will hear every move. */
export type Join = (side: number | null, hear: (update: Update) => void) => Promise<Seat>;

export interface Arena {
  server: Server;
  /** Any other processes that work for it. */
  helpers?: number[];
  /** Starts a game. */
  open(): Promise<Join>;
  /** Waits for what is still being stored. */
  settle?(): Promise<void>;
}
