import type { ReactNode } from "react";
import { t } from "../messages";
import classes from "./Cards.module.css";

// The variation selector keeps a phone from drawing them as emoji.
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

/** A card such as `Ah`, or null for one that is face down. It is as high as the `--card` around it. */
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

/** With empty places up to `count`. */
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
