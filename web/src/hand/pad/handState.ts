// Works out the state of a hand from its moves, so that the pad responds to a tap at once and needs no network. The
// server still checks each line, and only the server settles the pots. `tests/hand-state.spec.ts` checks that this code
// agrees with the server's `nextDecision`.

import type { StoredHandFragment } from "../../api/generated";

export type Table = Omit<StoredHandFragment, "id" | "actionCount" | "actions">;
export type Player = Table["players"][number];
export type Move = StoredHandFragment["actions"][number];

export interface Seat extends Player {
  /** The total that the player has bet on this street. */
  bet: number;
  isOut: boolean;
  /** The highest bet at the time when the player last acted on this street. */
  actedAt?: number;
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

export type Next = Turn | { kind: "board"; count: number } | { kind: "show"; seat: number } | { kind: "end" };

export interface HandState {
  seats: Seat[];
  board: (string | null)[];
  /** The total pot, including this street's bets. */
  pot: number;
  next: Next;
}

export function computeHandState({ players, bigBlind }: Table, moves: Move[]): HandState {
  const seats: Seat[] = players.map((player) => ({ ...player, bet: 0, isOut: false }));
  const board: HandState["board"] = [];
  const blinds = players.map(({ blind }) => blind);
  let pot = 0;
  let last = players.length === 2 ? 0 : blinds.lastIndexOf(Math.max(...blinds));

  function pay(seat: Seat, due: number): number {
    const paid = Math.min(due, seat.stack);
    seat.stack -= paid;
    pot += paid;
    return paid;
  }
  function returnUncalled(): void {
    const [highest, second] = seats.toSorted((a, b) => b.bet - a.bet);
    highest.bet += pay(highest, second.bet - highest.bet);
  }

  const isAnteShared = players.every(({ ante }) => ante > 0);
  const [, secondStack] = players.map(({ stack }) => stack).sort((a, b) => b - a);
  for (const seat of seats) {
    if (isAnteShared) pay(seat, Math.min(seat.ante, secondStack));
    seat.bet = pay(seat, seat.blind);
    if (!isAnteShared) pay(seat, seat.ante);
  }
  // A straddle that isn't paid in full is an all-in for less.
  let facing = Math.max(bigBlind, ...seats.map(({ bet }) => bet));
  let minRaise = Math.max(bigBlind, ...seats.map(({ bet, blind }) => (bet === blind ? bet : 0)));

  for (const { kind, seat: index, amount, cards } of moves) {
    if (index === null) {
      returnUncalled();
      board.push(...(cards ?? []));
      for (const seat of seats) {
        seat.bet = 0;
        seat.actedAt = undefined;
      }
      facing = 0;
      minRaise = bigBlind;
      last = seats.length - 1;
      continue;
    }
    const seat = seats[index];
    if (kind === "FOLD" || kind === "MUCK") seat.isOut = true;
    if (kind === "SHOW") seat.cards = cards ?? seat.cards;
    if (kind === "CALL") seat.bet += pay(seat, facing - seat.bet);
    if (kind === "BET" || kind === "RAISE") {
      seat.bet += pay(seat, amount! - seat.bet);
      minRaise = Math.max(minRaise, seat.bet - facing);
      facing = seat.bet;
    }
    seat.actedAt = facing;
    last = index;
  }

  const left = seats.filter(({ isOut }) => !isOut);
  for (let turn = 1; turn <= seats.length && left.length > 1; turn++) {
    const index = (last + turn) % seats.length;
    const seat = seats[index];
    const others = left.filter((other) => other !== seat);
    const isContested = others.some(({ stack }) => stack > 0);
    const isBehind = isContested ? seat.bet < facing : others.some(({ bet }) => bet > seat.bet);
    if (seat.isOut || seat.stack === 0 || !(isBehind || (isContested && seat.actedAt === undefined))) continue;
    const most = seat.bet + seat.stack;
    const mayRaise = isContested && most > facing && (seat.actedAt === undefined || facing - seat.actedAt >= minRaise);
    const range: Turn["range"] = mayRaise ? [Math.min(facing + minRaise, most), most] : undefined;
    return {
      seats,
      board,
      pot,
      next: { kind: "turn", seat: index, toCall: Math.min(facing, most) - seat.bet, facing, range },
    };
  }

  returnUncalled();
  const unknown = seats.findIndex(({ isOut, cards }) => !isOut && cards.includes(null));
  let next: Next = { kind: "end" };
  if (left.length > 1 && board.length < 5) next = { kind: "board", count: board.length === 0 ? 3 : 1 };
  else if (left.length > 1 && unknown >= 0) next = { kind: "show", seat: unknown };
  return { seats, board, pot, next };
}

/** The usual totals to bet or raise to. A raise is measured against the pot as it would be after the call. */
export function sizesOf(
  { toCall, facing }: Turn,
  [least, most]: [number, number],
  pot: number,
): Record<"third" | "half" | "pot" | "twice", number> {
  const within = (total: number) => Math.min(Math.max(total, least), most);
  const ofPot = (part: number) => within(facing + Math.round((pot + toCall) * part));
  return { third: ofPot(1 / 3), half: ofPot(1 / 2), pot: ofPot(1), twice: facing > 0 ? within(2 * facing) : ofPot(2) };
}
