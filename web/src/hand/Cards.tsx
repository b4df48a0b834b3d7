import type { ReactNode } from "react";
import { t } from "../messages";
import classes from "./Cards.module.css";

// The variation selector U+FE0E stops phones from drawing the suits as emoji.
export const SUITS: Record<string, string> = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };

export function faceOf(rank: string): string {
  return rank === "T" ? "10" : rank;
}

export function isRed(suit: string): boolean {
  return suit === "h" || suit === "d";
}

export function nameOf([rank, suit]: string): string {
  return t.hand.card(t.hand.rank[rank] ?? rank, t.hand.suit[suit]);
}

/** Draws a card such as `Ah`, or a face-down card for null. The CSS variable `--card` sets its height. */
export function Card({ card, isShaded }: { card: string | null; isShaded?: boolean }): ReactNode {
  return (
    <span
      role="img"
      aria-label={card ? nameOf(card) : t.hand.faceDown}
      className={card ? classes.face : classes.back}
      data-is-red={(card && isRed(card[1])) || undefined}
      data-is-shaded={isShaded || undefined}
    >
      {card && (
        <>
          <span>{faceOf(card[0])}</span>
          <span>{SUITS[card[1]]}</span>
        </>
      )}
    </span>
  );
}

/** Draws a row of cards, padded with empty places up to `count`. */
export function Cards({
  cards,
  count = 0,
  isShaded,
}: {
  cards: (string | null)[];
  count?: number;
  isShaded?: (card: string | null) => boolean;
}): ReactNode {
  return (
    <span className={classes.row}>
      {cards.map((card, index) => (
        <Card key={`${index} ${card}`} card={card} isShaded={isShaded?.(card)} />
      ))}
      {Array.from({ length: count - cards.length }, (_, index) => (
        <span key={index} className={classes.place} />
      ))}
    </span>
  );
}
