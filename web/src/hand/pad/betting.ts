// Where the chips are and whose turn it is. This mirrors `betting.rs` in the Rust rules, so that the pad responds to a tap
// at once and needs no network. `tests/hand-state.spec.ts` checks the two against each other.

import type { StoredHandFragment } from "../../api/generated";

export type Table = Pick<
  StoredHandFragment,
  "decimals" | "currencySign" | "smallBlind" | "bigBlind" | "minBet" | "hasDeadAntes" | "allowsAnyRaise" | "players"
>;
export type Player = Table["players"][number];
export type Move = StoredHandFragment["actions"][number];

export interface Seat extends Player {
  /** The total that the player has bet on this street. */
  bet: number;
  /** Their bets from earlier streets, which are now in the pot. */
  gathered: number;
  antePaid: number;
  /** Whether they could not pay the whole ante, and so can win only as much from each opponent. */
  isShortOfAnte: boolean;
  hasActed?: boolean;
  hasFolded?: boolean;
  hasShown?: boolean;
  /** If they have mucked, how many players had mucked before them. */
  muckOrder?: number;
}

export interface Turn {
  kind: "turn";
  seat: number;
  toCall: number;
  /** The highest bet on this street. */
  facing: number;
  /** The totals that the player may bet or raise to. It is missing if they may do neither. */
  range?: [least: number, most: number];
}

export const sum = (amounts: number[]): number => amounts.reduce((total, it) => total + it, 0);
const canBet = ({ hasFolded, stack }: Seat) => !hasFolded && stack > 0;

function take(seat: Seat, due: number): number {
  const paid = Math.min(due, seat.stack);
  seat.stack -= paid;
  return paid;
}

/** It assumes that every move is legal. */
export class Betting {
  readonly seats: Seat[];
  readonly board: (string | null)[] = [];
  private toAct?: number;
  private highest = 0;
  /** The size of the last full bet or raise. */
  private fullRaise: number;
  private readonly table: Table;

  /** Posts the antes, blinds and straddles. */
  constructor(table: Table) {
    const { players } = table;
    const isHeadsUp = players.length === 2;
    const isAnteLone = players.filter(({ ante }) => ante > 0).length === 1;
    const isStraddle = ({ position, blind, post }: Player) => blind > post && !isHeadsUp && !/^[SB]B$/.test(position);
    this.table = table;
    this.fullRaise = table.minBet;
    this.seats = players.map((player) => {
      const seat = { ...player, bet: 0, gathered: 0, antePaid: 0, isShortOfAnte: false };
      if (!isAnteLone) seat.antePaid = take(seat, seat.ante);
      seat.bet = take(seat, seat.blind);
      if (isAnteLone) seat.antePaid = take(seat, seat.ante);
      seat.isShortOfAnte = seat.antePaid < seat.ante && !table.hasDeadAntes;
      // A short blind counts in full, but a short straddle is only an all-in for less.
      const due = seat.blind - seat.post;
      const blind = isStraddle(seat) && seat.bet < due ? 0 : due;
      this.highest = Math.max(this.highest, blind, seat.bet);
      this.fullRaise = Math.max(this.fullRaise, blind);
      return seat;
    });
    // The action starts on the left of the largest straddle or blind. Of two equal blinds the later seat is the big
    // blind, except heads-up.
    const size = (seat: Seat) => (isStraddle(seat) && seat.bet === 0 ? 0 : seat.blind - seat.post);
    const straddles = (seat: Seat) => Number(isStraddle(seat) && seat.bet > 0);
    const inOrder = isHeadsUp ? this.seats.toReversed() : this.seats;
    const largest = inOrder.toSorted((a, b) => straddles(a) - straddles(b) || size(a) - size(b)).at(-1)!;
    this.passTurnFrom(this.seats.indexOf(largest));
  }

  get pot(): number {
    return sum(this.seats.map(({ antePaid, gathered, bet }) => antePaid + gathered + bet));
  }

  get turn(): Turn | undefined {
    if (this.toAct === undefined) return undefined;
    const seat = this.seats[this.toAct];
    const owed = this.highest - seat.bet;
    const most = seat.bet + seat.stack;
    const leastRaise = this.table.allowsAnyRaise ? 1 : this.fullRaise;
    const mayRaise = (!seat.hasActed || owed >= leastRaise) && seat.stack > owed && this.others(seat).some(canBet);
    const range: Turn["range"] = mayRaise ? [Math.min(this.highest + leastRaise, most), most] : undefined;
    return { kind: "turn", seat: this.toAct, toCall: Math.min(owed, seat.stack), facing: this.highest, range };
  }

  play({ kind, seat: index, amount, cards }: Move): void {
    if (index === null) {
      this.board.push(...cards!);
      [this.highest, this.fullRaise] = [0, this.table.minBet];
      for (const seat of this.seats) seat.hasActed = false;
      return this.passTurnFrom(this.seats.length - 1);
    }
    const seat = this.seats[index];
    if (kind === "SHOW") return void Object.assign(seat, { hasShown: true, cards: cards ?? seat.cards });
    if (kind === "MUCK") return void (seat.muckOrder = this.seats.filter((it) => it.muckOrder !== undefined).length);
    if (kind === "BET" || kind === "RAISE") {
      this.fullRaise = Math.max(this.fullRaise, amount! - this.highest);
      this.highest = amount!;
    }
    if (kind === "FOLD") seat.hasFolded = true;
    else seat.bet += take(seat, this.highest - seat.bet);
    seat.hasActed = true;
    // After a fold out of turn, the player who was to act may still have to.
    const next = this.toAct;
    if (next !== undefined && (next === index || !this.mustAct(this.seats[next]))) this.passTurnFrom(next);
  }

  /** Moves the bets into the pot, if nobody is left to act. Returns the part of a bet that goes back uncalled. */
  gather(): { seat: number; amount: number } | undefined {
    if (this.toAct !== undefined) return undefined;
    const top = this.seats.toSorted((a, b) => a.bet - b.bet || a.antePaid - b.antePaid).at(-1)!;
    const others = this.others(top);
    const called = Math.max(...others.map(({ bet }) => bet));
    const matchedAnte = Math.max(...others.map((it) => (it.isShortOfAnte ? it.antePaid : Infinity)));
    const amount = top.bet - called + Math.max(top.antePaid - matchedAnte, 0);
    Object.assign(top, { bet: called, antePaid: Math.min(top.antePaid, matchedAnte), stack: top.stack + amount });
    for (const seat of this.seats) Object.assign(seat, { gathered: seat.gathered + seat.bet, bet: 0 });
    return amount > 0 ? { seat: this.seats.indexOf(top), amount } : undefined;
  }

  private others(seat: Seat): Seat[] {
    return this.seats.filter((other) => other !== seat);
  }

  private passTurnFrom(last: number): void {
    const order = this.seats.map((_, by) => (last + by + 1) % this.seats.length);
    this.toAct = order.find((index) => this.mustAct(this.seats[index]));
  }

  private mustAct(seat: Seat): boolean {
    if (!canBet(seat)) return false;
    if (this.others(seat).some(canBet)) return !seat.hasActed || seat.bet < this.highest;
    return this.others(seat).some(({ hasFolded, bet }) => !hasFolded && bet > seat.bet);
  }
}
