// The interface through which the live benchmarks drive a game server. Each of the other files in this folder
// implements it for one server's protocol.

import type { Step } from "../kalah.js";
import type { Server } from "../server.js";

export interface Update {
  number: number;
  board: number[];
}

/** One person's connection to a game. */
export interface Connection {
  play(step: Step): void;
  close(): void;
}

/** Connects the player of `side`, or a spectator if `side` is null. Resolves once they will receive every move. */
export type Join = (side: number | null, onUpdate: (update: Update) => void) => Promise<Connection>;

export interface Driver {
  server: Server;
  /** Other processes whose CPU time counts with the server's, such as its database. */
  otherPids?: number[];
  /** Starts a game. */
  open(): Promise<Join>;
  /** Waits until the server has stored every finished game. */
  waitForSaves?(): Promise<void>;
}
