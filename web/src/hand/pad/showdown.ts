// The pots and who wins them, for replaying a hand that the server doesn't have yet. This mirrors `pot.rs`.

import type { FrameFragment } from "../../api/generated";
import { type Seat, sum } from "./betting";

type Cards = (string | null)[];
type MadeHand = NonNullable<FrameFragment["seats"][number]["madeHand"]>;

export interface Pot {
  amount: number;
  eligible: number[];
}

export interface Settlement {
  rake: number;
  /** The boards after the first, each with all five cards. */
  reruns: Cards[];
  /** By seat, what a player took in place of their share of the pots. */
  cashOuts: (number | null)[];
}

/** What one seat takes from one pot on one board. */
export interface Share {
  pot: number;
  board: number;
  seat: number;
  amount: number;
  isContested: boolean;
}

const RANKS = "23456789TJQKA";
const CATEGORIES: MadeHand["category"][] = [
  "HIGH_CARD",
  "PAIR",
  "TWO_PAIR",
  "THREE_OF_A_KIND",
  "STRAIGHT",
  "FLUSH",
  "FULL_HOUSE",
  "FOUR_OF_A_KIND",
  "STRAIGHT_FLUSH",
  "ROYAL_FLUSH",
];
/** The index of the category that cards make, by how many there are of each rank. */
const CATEGORY_BY_SHAPE: Record<string, number> = { 2111: 1, 221: 2, 311: 3, 32: 6, 41: 7 };

function rankFive(cards: string[]): MadeHand & { strength: number } {
  const all = cards.map(([rank]) => RANKS.indexOf(rank));
  const count = (rank: number) => all.filter((it) => it === rank).length;
  const distinct = [...new Set(all)].sort((a, b) => count(b) - count(a) || b - a);
  const ranks = distinct.join() === "12,3,2,1,0" ? [3, 2, 1, 0, -1] : distinct;
  const isStraight = ranks.length === 5 && ranks[0] - ranks[4] === 4;
  const isFlush = cards.every(([, suit]) => suit === cards[0][1]);
  let category = CATEGORY_BY_SHAPE[distinct.map(count).join("")] ?? (isFlush ? 5 : 0);
  if (isStraight) category = !isFlush ? 4 : ranks[0] === 12 ? 9 : 8;
  const strength = sum([category, ...ranks].map((it, index) => (it + 1) * 14 ** (5 - index)));
  return { category: CATEGORIES[category], cards, strength };
}

/** The best five of a player's cards and a board, if all seven are known. */
export function bestHand(hole: Cards, board: Cards): (MadeHand & { strength: number }) | undefined {
  const cards = [...hole, ...board].filter((card) => card !== null);
  if (cards.length < 7) return undefined;
  const fives = cards.flatMap((a, index) =>
    cards.slice(0, index).map((b) => cards.filter((it) => it !== a && it !== b)),
  );
  return fives.map(rankFive).reduce((best, it) => (it.strength > best.strength ? it : best));
}

/** The pots in the middle, without the bets of a street that is still open. The main pot is first. */
export function potsOf(seats: Seat[]): Pot[] {
  const total = sum(seats.map(({ antePaid, gathered }) => antePaid + gathered));
  const caps = seats.map((own) => {
    const from = ({ antePaid, gathered }: Seat) =>
      own.isShortOfAnte ? Math.min(antePaid, own.antePaid) : antePaid + Math.min(gathered, own.gathered);
    return own.hasFolded ? 0 : own.stack + own.bet === 0 ? sum(seats.map(from)) : total;
  });
  const levels = [...new Set(caps)].filter((level) => level > 0).sort((a, b) => a - b);
  return levels.map((level, index) => ({
    // Folded blinds can be larger than every all-in that is left.
    amount: (index === levels.length - 1 ? total : level) - (levels[index - 1] ?? 0),
    eligible: caps.flatMap((cap, seat) => (cap >= level ? seat : [])),
  }));
}

/** Those who can still win a pot. If all have mucked, the last to do so had won it by then. */
export function contendersFor({ eligible }: Pot, seats: Seat[]): number[] {
  const order = (seat: number) => seats[seat].muckOrder ?? Infinity;
  return eligible.filter((seat) => order(seat) === Math.max(...eligible.map(order)));
}

/** The part of an amount that goes to the `nth` of `ways`. The first ones get the odd chips. */
function part(amount: number, ways: number, nth: number): number {
  return Math.floor(amount / ways) + Number(nth < amount % ways);
}

/** Splits `total` in proportion to `weights`, so that the parts add up to it exactly. */
function inProportion(total: number, weights: number[]): number[] {
  let left = total;
  return weights.map((weight, index) => {
    const own = Number((BigInt(left) * BigInt(weight)) / BigInt(Math.max(sum(weights.slice(index)), 1)));
    left -= own;
    return own;
  });
}

/** Shares out the pots after the betting, less the rake. Returns undefined if a card that matters is unknown. */
export function sharesOf(seats: Seat[], board: Cards, { rake, reruns }: Settlement): Share[] | undefined {
  const shares: Share[] = [];
  for (const [index, pot] of potsOf(seats).entries()) {
    const contenders = contendersFor(pot, seats);
    const isContested = contenders.length > 1;
    const boards = isContested ? [board, ...reruns] : [board];
    for (const [run, cards] of boards.entries()) {
      const strengths = contenders.map((seat) =>
        isContested ? (bestHand(seats[seat].cards, cards)?.strength ?? 0) : 1,
      );
      if (strengths.includes(0)) return undefined;
      const winners = contenders.filter((_, nth) => strengths[nth] === Math.max(...strengths));
      const amount = (nth: number) => part(part(pot.amount, boards.length, run), winners.length, nth);
      shares.push(...winners.map((seat, nth) => ({ pot: index, board: run, seat, amount: amount(nth), isContested })));
    }
  }
  const bySeat = seats.map((_, seat) => shares.filter((it) => it.seat === seat));
  const amounts = (own: Share[]) => own.map(({ amount }) => amount);
  for (const [seat, due] of inProportion(rake, bySeat.map(amounts).map(sum)).entries())
    inProportion(due, amounts(bySeat[seat])).forEach((less, nth) => (bySeat[seat][nth].amount -= less));
  return shares;
}
