// A visitor's phone, which opens a tournament in the front end and follows its bracket. It has no token.

import { ok, strictEqual } from "node:assert";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { frontEndRequest } from "../front-end.js";
import { Browser, textOf } from "./browser.js";
import { decodeOnce } from "./decoder.js";
import type { Room } from "./room.js";

/** The mean time between a phone's reads of the bracket. */
const REREAD_MS = 30_000;
/** The front end pings the server this often. */
const PING_MS = 10_000;

function dataOf<T>(body: Buffer): T {
  const { data, errors } = JSON.parse(textOf(body));
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

const decodeTournament = decodeOnce((body) => {
  return dataOf<{ tournament: { id: string; sequence?: number; stages: { id: string }[] } }>(body).tournament;
});

const decodeBracket = decodeOnce((body) => {
  const { matches } = dataOf<{ stage: { matches: { winner: unknown }[] } }>(body).stage;
  return { matchCount: matches.length, resultCount: matches.filter(({ winner }) => winner).length };
});

interface Message {
  type: string;
  id?: string;
  problem?: string;
  kind?: string;
  sequence?: number;
  /** The id of the match whose result the message carries. */
  endedMatch?: string;
}

const decodeMessage = decodeOnce((body): Message => {
  const { type, id, payload } = JSON.parse(body.toString());
  if (type === "error" || payload?.errors) return { type, id, problem: JSON.stringify(payload) };
  if (type === "complete") return { type, id, problem: "the server ended the subscription" };
  const event = payload?.data?.tournamentUpdated;
  const message = { type, id, kind: event?.kind, sequence: event?.sequence };
  if (event?.kind !== "MATCH_ENDED") return message;
  strictEqual(event.match.winner.id, event.match.home.id);
  return { ...message, endedMatch: event.match.id };
});

export class Phone {
  private readonly browser: Browser;
  private readonly failedSubscriptions = new Set<string | undefined>();
  /** The time from which the phone should see every result that is sent. */
  private followingSince = Infinity;
  private resultsSeen = 0;
  /** The number of the last event that the phone knows of. */
  private sequence?: number;
  /** Whether the phone has received an event. */
  isFollowing = false;

  constructor(private readonly room: Room) {
    this.browser = new Browser(room.address);
  }

  /** The number of results that were sent while the phone was following, and that it has not seen. */
  get resultsMissed(): number {
    return [...this.room.sentAt.values()].filter((sentAt) => sentAt > this.followingSince).length - this.resultsSeen;
  }

  /** Opens the tournament's page, and returns once it shows the bracket or has been refused. */
  async arrive(): Promise<void> {
    const { room, browser } = this;
    const id = room.tournamentId;
    await room.attempt("The page", browser.page(`/tournaments/${id}`));
    await Promise.all(room.assets.map((path) => room.attempt("An asset", browser.asset(path))));
    const [socket, tournament] = await Promise.all([
      room.attempt("The socket", this.connect()),
      this.query("Tournament", id, decodeTournament),
    ]);
    if (!socket || !tournament) return;
    strictEqual(tournament.id, id);
    this.subscribe(socket, tournament.sequence);
    await this.readBracket(tournament.stages[0].id);
    void this.rereadBracket(tournament.stages[0].id);
  }

  /** Subscribes to the reactions, and to the events that follow the event numbered `after`. */
  private subscribe(socket: WebSocket, after?: number): void {
    for (const name of ["TournamentUpdated", "ReactionsUpdated"]) {
      const payload = frontEndRequest(name, { id: this.room.tournamentId, after });
      socket.send(JSON.stringify({ id: name, type: "subscribe", payload }));
      // A subscription that resumes owes the phone every result from now on, however late the server starts it.
      if (payload.variables.after !== undefined) [this.followingSince, this.sequence] = [performance.now(), after];
    }
  }

  private query<T>(operation: string, id: string, decode: (body: Buffer) => T): Promise<T | undefined> {
    return this.room.attempt(
      operation,
      this.browser.graphql(JSON.stringify(frontEndRequest(operation, { id }))).then(decode),
    );
  }

  private async readBracket(stageId: string): Promise<void> {
    const { acknowledged, matchCount } = this.room;
    const bracket = await this.query("Bracket", stageId, decodeBracket);
    if (!bracket) return;
    strictEqual(bracket.matchCount, matchCount);
    ok(bracket.resultCount >= acknowledged, "a bracket lacked a result that was acknowledged before it was asked for");
  }

  private async rereadBracket(stageId: string): Promise<void> {
    for (;;) {
      await sleep(2 * REREAD_MS * Math.random());
      if (!this.room.isOpen) return;
      await this.readBracket(stageId);
    }
  }

  private async connect(): Promise<WebSocket> {
    const options = { perMessageDeflate: false, skipUTF8Validation: true };
    const socket = new WebSocket(`ws://${this.room.address}/graphql`, "graphql-transport-ws", options);
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "connection_init", payload: {} }));
    const pings = setInterval(() => socket.send('{"type":"ping"}'), PING_MS);
    return new Promise((resolve, reject) => {
      let isAcknowledged = false;
      // A "close" event follows every error, so the failure is counted there.
      socket.on("error", () => {});
      socket.on("close", (code) => {
        clearInterval(pings);
        if (isAcknowledged) this.room.refuse("The socket", `closed with code ${code}`);
        else reject(new Error(`closed with code ${code}`));
      });
      socket.on("message", (body: Buffer) => {
        const message = decodeMessage(body);
        if (message.type !== "connection_ack") return this.receive(message);
        isAcknowledged = true;
        resolve(socket);
      });
    });
  }

  private receive({ id, problem, kind, sequence, endedMatch }: Message): void {
    if (problem) {
      // An error may be followed by a message that ends the subscription, and the two are one refusal.
      if (!this.failedSubscriptions.has(id)) this.room.refuse(String(id), problem);
      this.failedSubscriptions.add(id);
      return;
    }
    if (id !== "TournamentUpdated") return;
    if (this.sequence !== undefined && kind !== "RESYNC") strictEqual(sequence, this.sequence + 1);
    this.sequence = sequence;
    this.isFollowing = true;
    const now = performance.now();
    this.followingSince = Math.min(this.followingSince, now);
    const sentAt = endedMatch === undefined ? undefined : this.room.sentAt.get(endedMatch);
    // A result from before the phone was following is history, and its age is not a delay.
    if (sentAt === undefined || sentAt <= this.followingSince) return;
    this.resultsSeen++;
    this.room.delays.push(now - sentAt);
  }
}
