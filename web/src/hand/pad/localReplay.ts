// Builds the replay of a hand that is on this device. It has no equities, which only the server works out.

import type { FrameFragment, ReplayFragment } from "../../api/generated";
import { t } from "../../messages";
import { formatChips } from "../amounts";
import { cardsAsText } from "../cardText";
import { Betting, type Move, type Table } from "./betting";
import { computeHandState } from "./handState";
import { bestHand, potsOf, type Settlement, sharesOf } from "./showdown";

type Badge = FrameFragment["seats"][number]["badge"];
const messages = t.hand.caption;

function streetOf({ length }: unknown[]): FrameFragment["street"] {
  return length === 0 ? "PREFLOP" : length === 3 ? "FLOP" : length === 4 ? "TURN" : "RIVER";
}

class FrameBuilder {
  readonly frames: FrameFragment[] = [];
  private readonly table: Table;
  private readonly betting: Betting;
  private readonly won: number[];
  private badges: Badge[] = [];
  private reruns: Settlement["reruns"] = [];

  constructor(table: Table) {
    this.table = table;
    this.betting = new Betting(table);
    this.won = table.players.map(() => 0);
    this.betting.seats.forEach(({ bet }, seat) => bet > 0 && this.label(seat, "BLIND", bet));
    this.push("POST", messages.blinds(stakesOf(table)));
    this.push("DEAL", messages.deal);
    this.gather();
  }

  play(move: Move): void {
    const { kind, seat } = move;
    const { seats, board } = this.betting;
    const before = seat === null ? 0 : seats[seat].bet;
    this.betting.play(move);
    if (seat === null) {
      this.badges = [];
      this.push("BOARD", `${t.hand.street[streetOf(board)]}: ${cardsAsText(move.cards!)}`);
    } else if (kind === "SHOW") {
      this.push("SHOW", messages.shows(this.name(seat), cardsAsText(seats[seat].cards)), seat);
    } else {
      const { bet, stack } = seats[seat];
      const verb = kind as keyof typeof messages.did;
      const amount = bet > before ? this.chips(kind === "CALL" ? bet - before : bet) : "";
      this.label(seat, amount && stack === 0 ? "ALL_IN" : verb, amount ? bet : null);
      this.push(kind === "MUCK" ? "MUCK" : "BET", `${this.name(seat)} ${messages.did[verb]} ${amount}`.trim(), seat);
    }
    this.gather();
  }

  /** Deals the later boards and pays the pots. Returns whether the winners are known. */
  settle(settlement: Settlement): boolean {
    const { seats, board } = this.betting;
    for (const rerun of settlement.reruns) {
      this.reruns = [...this.reruns, rerun];
      this.push("BOARD", `${t.hand.nthBoard[this.reruns.length]}: ${cardsAsText(rerun)}`);
    }
    const shares = sharesOf(seats, board, settlement);
    if (!shares) return false;
    this.badges = [];
    if (settlement.rake > 0) this.push("RAKE", messages.rake(this.chips(settlement.rake)));
    for (const [seat, amount] of settlement.cashOuts.entries()) {
      if (amount === null) continue;
      this.label(seat, "WIN", (this.won[seat] = amount));
      this.push("CASH_OUT", messages.cashesOut(this.name(seat), this.chips(amount)), seat);
    }
    for (const { seat, amount, pot, board: run, isContested } of shares.toSorted((a, b) => b.pot - a.pot)) {
      if (typeof settlement.cashOuts[seat] === "number") continue;
      this.label(seat, "WIN", (this.won[seat] += amount));
      const frame = this.push("AWARD", messages.wins(this.name(seat), this.chips(amount)), seat);
      frame.pots = frame.pots.slice(0, pot);
      if (isContested) frame.seats[seat].madeHand = bestHand(seats[seat].cards, [board, ...this.reruns][run])!;
    }
    return true;
  }

  private gather(): void {
    const returned = this.betting.gather();
    if (!returned) return;
    this.badges[returned.seat] = null;
    this.push("RETURN", messages.returned(this.chips(returned.amount), this.name(returned.seat)), returned.seat);
  }

  private label(seat: number, kind: keyof typeof messages.badge, amount: number | null): void {
    this.badges[seat] = { kind, label: messages.badge[kind], amount };
  }

  private name(seat: number): string {
    const { name, isHero, position } = this.table.players[seat];
    return name ?? (isHero ? t.hand.hero : t.pad.position[position]);
  }

  private chips(amount: number): string {
    return formatChips(this.table, amount);
  }

  private push(kind: FrameFragment["kind"], caption: string, actingSeat: number | null = null): FrameFragment {
    const { seats, board, pot, turn } = this.betting;
    const frame: FrameFragment = {
      kind,
      caption,
      actingSeat,
      street: streetOf(board),
      board: [...board],
      reruns: this.reruns,
      totalPot: pot,
      nextSeat: turn?.seat ?? null,
      pots: potsOf(seats),
      seats: seats.map(({ hasFolded, muckOrder, stack, cards }, seat) => {
        const out = hasFolded ? "FOLDED" : muckOrder === undefined ? undefined : "MUCKED";
        const won = this.won[seat];
        const status = out ?? (stack + won === 0 ? "ALL_IN" : "ACTIVE");
        const badge = this.badges[seat] ?? null;
        return { stack: stack + won, status, cards: out || kind === "POST" ? null : cards, won, badge, madeHand: null };
      }),
    };
    this.frames.push(frame);
    return frame;
  }
}

export function stakesOf(table: Table): string {
  return `${formatChips(table, table.smallBlind)}/${formatChips(table, table.bigBlind)}`;
}

export function localReplay(
  { id, createdAt }: { id: string; createdAt: string },
  table: Table,
  moves: Move[],
  settlement: Settlement,
): ReplayFragment {
  const builder = new FrameBuilder(table);
  moves.forEach((move) => builder.play(move));
  const { seats, board, next } = computeHandState(table, moves);
  const isComplete = next.kind === "end" && builder.settle(settlement);
  const players = table.players.map((player, seat) => ({
    ...player,
    positionLabel: t.pad.position[player.position],
    cards: seats[seat].cards,
    net: isComplete ? builder.frames.at(-1)!.seats[seat].stack - player.stack : null,
  }));
  return {
    ...table,
    ...settlement,
    id,
    createdAt,
    board,
    players,
    title: null,
    stakes: stakesOf(table),
    status: isComplete ? "COMPLETE" : "BETTING",
    hero: players.find(({ isHero }) => isHero) ?? null,
    frames: builder.frames,
    tags: [],
    assumedCards: [],
    notes: [],
    equities: [],
  };
}
