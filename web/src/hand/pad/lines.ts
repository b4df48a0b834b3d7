// Turns each tap on the pad into the line that a user would type for it. The server parses these lines, so their
// wording is fixed and is not in `messages`.

import type { HandActionKind, PokerPosition } from "../../api/generated";
import { fromUnits } from "../../ui/amount";
import { formatCards } from "../cardText";
import type { Line } from "../drafts";
import type { Move, Table } from "./betting";
import { computeHandState } from "./handState";

type Cards = (string | null)[];

function nameOf(position: PokerPosition): string {
  return position.replace(/\d/, "+$&");
}

function move(kind: HandActionKind, seat: number | null, rest?: Partial<Move>): Move {
  return { kind, seat, amount: null, cards: null, ...rest };
}

export function act(table: Table, seat: number, kind: "FOLD" | "CHECK" | "CALL" | "MUCK"): Line {
  return { text: `${nameOf(table.players[seat].position)} ${kind.toLowerCase()}s`, moves: [move(kind, seat)] };
}

export function wager(table: Table, seat: number, kind: "BET" | "RAISE", amount: number): Line {
  const verb = kind === "BET" ? "bets" : "raises to";
  const text = `${nameOf(table.players[seat].position)} ${verb} ${fromUnits(amount, table.decimals)}`;
  return { text, moves: [move(kind, seat, { amount })] };
}

export function show(table: Table, seat: number, cards: Cards): Line {
  return {
    text: `${nameOf(table.players[seat].position)} shows ${formatCards(cards)}`,
    moves: [move("SHOW", seat, { cards })],
  };
}

export function deal(dealt: number, cards: Cards): Line {
  const street = dealt === 0 ? "Flop" : dealt === 3 ? "Turn" : "River";
  return { text: `${street} ${formatCards(cards)}`, moves: [move("BOARD", null, { cards })] };
}

/**
 * Returns one line in which everyone before the hero folds. Returns undefined if nobody would fold, if one of them
 * could check, or if the hero's turn would not follow.
 */
export function foldToHero(table: Table, before: Move[]): Line | undefined {
  const moves: Move[] = [];
  for (;;) {
    const { next } = computeHandState(table, [...before, ...moves]);
    if (next.kind !== "turn") return undefined;
    if (table.players[next.seat].isHero) break;
    if (next.toCall === 0) return undefined;
    moves.push(move("FOLD", next.seat));
  }
  const folds = moves.map(({ seat }) => act(table, seat!, "FOLD").text);
  return moves.length > 0 ? { text: folds.join(", "), moves } : undefined;
}
