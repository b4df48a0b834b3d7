import { Button, Group, Text, TextInput, UnstyledButton } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import { t } from "../../messages";
import { Card, Cards, faceOf, isRed } from "../Cards";
import { SUITS } from "../cardText";
import type { Entry } from "../drafts";
import classes from "./Pad.module.css";

const RANKS = [..."AKQJT98765432"];
const RECENT_KEPT = 16;
const RECENT_SHOWN = 8;
const TYPED_CARD = /^\s*(10|[2-9tjqka])([shdc])/i;

type Picked = (string | null)[];

interface Props {
  title: string;
  count: number;
  /** The cards that are already in the hand, and so can't be picked. */
  used: Picked;
  entry: Entry;
  onEnter: (entry: Partial<Entry>) => void;
  onDone: (cards: Picked) => void;
  /** What to offer beside "Don't know". */
  children?: ReactNode;
}

/** Picks `count` cards. The user taps a rank and a suit in either order, taps a recent card, or types. */
export function CardPicker({ title, count, used, entry, onEnter, onDone, children }: Props): ReactNode {
  const { cards: picked = [], rank, suit, text = "" } = entry;
  const [recent, setRecent] = useLocalStorage<string[]>({
    key: "podium.cards",
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const isUsed = (card: string) => used.includes(card) || picked.includes(card);

  function take(...cards: Picked): void {
    const all = [...picked, ...cards];
    if (all.length < count) return onEnter({ cards: all, rank: undefined, suit: undefined });
    setRecent([...new Set([...all.filter((card) => card !== null), ...recent])].slice(0, RECENT_KEPT));
    onDone(all);
  }
  function choose(half: { rank?: string; suit?: string }): void {
    if (half.rank && half.suit) take(half.rank + half.suit);
    else onEnter(half);
  }
  /** Takes the cards that the text starts with, and leaves the rest in the box. */
  function type(rest: string): void {
    const cards: string[] = [];
    for (
      let match = TYPED_CARD.exec(rest);
      match && picked.length + cards.length < count;
      match = TYPED_CARD.exec(rest)
    ) {
      const card = match[1].replace("10", "T").toUpperCase() + match[2].toLowerCase();
      if (isUsed(card) || cards.includes(card)) break;
      cards.push(card);
      rest = rest.slice(match[0].length);
    }
    onEnter({ text: rest });
    if (cards.length > 0) take(...cards);
  }

  return (
    <>
      <div className={classes.turn}>
        <Text fw={750} size="lg" aria-hidden truncate>
          {title}
        </Text>
        <Cards cards={picked} count={count} />
      </div>
      <div className={classes.ranks}>
        {RANKS.map((it) => (
          <UnstyledButton
            key={it}
            aria-pressed={it === rank}
            disabled={(suit ? [suit] : Object.keys(SUITS)).every((other) => isUsed(it + other))}
            onClick={() => choose({ rank: it === rank ? undefined : it, suit })}
          >
            {faceOf(it)}
          </UnstyledButton>
        ))}
      </div>
      <div className={classes.suits}>
        {Object.entries(SUITS).map(([it, sign]) => (
          <UnstyledButton
            key={it}
            aria-label={t.hand.suit[it]}
            aria-pressed={it === suit}
            data-is-red={isRed(it) || undefined}
            disabled={rank !== undefined && isUsed(rank + it)}
            onClick={() => choose({ rank, suit: it === suit ? undefined : it })}
          >
            {sign}
          </UnstyledButton>
        ))}
      </div>
      <Group gap={6} role="group" aria-label={t.pad.recent} className={classes.recent}>
        {recent
          .filter((card) => !used.includes(card))
          .slice(0, RECENT_SHOWN)
          .map((card) => (
            <UnstyledButton key={card} display="flex" disabled={isUsed(card)} onClick={() => take(card)}>
              <Card card={card} isShaded={isUsed(card)} />
            </UnstyledButton>
          ))}
      </Group>
      <div className="inline-form">
        <TextInput
          aria-label={t.pad.typeCards}
          placeholder={t.pad.typeCards}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={text}
          error={TYPED_CARD.test(text) ? t.pad.isUsed : text.trim().length > 2 && t.pad.isNoCard}
          onChange={(event) => type(event.target.value)}
        />
        <Button variant="default" onClick={() => take(...Array<null>(count - picked.length).fill(null))}>
          {t.pad.unknown}
        </Button>
      </div>
      {children}
    </>
  );
}
