import { createContext, type ReactNode, use } from "react";
import { t } from "../messages";
import classes from "./Cards.module.css";
import { SUITS } from "./cardText";

/** The cards that are drawn as assumed. */
export const AssumedContext = createContext<string[]>([]);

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
  const isAssumed = use(AssumedContext).includes(card ?? "");
  const name = card ? nameOf(card) : t.hand.faceDown;
  return (
    <span
      role="img"
      aria-label={isAssumed ? t.hand.assumedCard(name) : name}
      data-is-assumed={isAssumed || undefined}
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
