// What the pad asks for next.

import { Betting, type Move, type Seat, type Table, type Turn } from "./betting";
import { contendersFor, potsOf } from "./showdown";

export type Next = Turn | { kind: "board"; count: number } | { kind: "show"; seat: number } | { kind: "end" };

export interface HandState {
  seats: Seat[];
  board: (string | null)[];
  /** The total pot, including this street's bets. */
  pot: number;
  next: Next;
}

/** `unknownSeats` are the players at the showdown whose cards the user doesn't know. */
export function computeHandState(table: Table, moves: Move[], unknownSeats: number[] = []): HandState {
  const betting = new Betting(table);
  betting.gather();
  for (const move of moves) {
    betting.play(move);
    betting.gather();
  }
  const { seats, board, pot, turn } = betting;
  const contests = potsOf(seats).map((it) => contendersFor(it, seats));
  const contenders = contests.filter(({ length }) => length > 1).flat();
  const unknown = contenders.find(
    (seat) => seats[seat].cards.includes(null) && !seats[seat].hasShown && !unknownSeats.includes(seat),
  );
  let next: Next = { kind: "end" };
  if (turn) next = turn;
  else if (contenders.length > 0 && board.length < 5) next = { kind: "board", count: board.length === 0 ? 3 : 1 };
  else if (unknown !== undefined) next = { kind: "show", seat: unknown };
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
