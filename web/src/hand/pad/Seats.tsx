import { Group, Text } from "@mantine/core";
import type { CSSProperties, ReactNode } from "react";
import { t } from "../../messages";
import { joinWithDots } from "../../ui/format";
import { formatChips, formatShortChips } from "../amounts";
import { Cards } from "../Cards";
import type { Player, Table } from "./betting";
import type { HandState } from "./handState";
import classes from "./Pad.module.css";

export function playerLabel({ position, name, isHero }: Player): string {
  return joinWithDots(t.pad.position[position], name ?? (isHero && t.hand.hero));
}

/** A compact view of the seats, the hero's cards, the board and the pot. */
export function Seats({ table, state: { seats, board, pot, next } }: { table: Table; state: HandState }): ReactNode {
  const hero = seats.find(({ isHero }) => isHero);
  const hasLongAmounts = table.players.some(({ stack }) => formatChips(table, stack).length > 7);
  const columns = Math.ceil(seats.length / Math.ceil(seats.length / (hasLongAmounts ? 4 : 6)));
  return (
    <>
      <ol className={classes.seats} style={{ "--columns": columns } as CSSProperties} aria-label={t.hand.table}>
        {seats.map(({ position, isHero, hasFolded, stack, bet }, index) => (
          <li
            key={position}
            aria-current={"seat" in next && next.seat === index}
            data-is-hero={isHero || undefined}
            data-is-out={hasFolded || undefined}
          >
            <strong>{t.pad.position[position]}</strong>
            <span>{hasFolded ? t.pad.fold : stack === 0 ? t.hand.allIn : formatShortChips(table, stack)}</span>
            <b>{bet > 0 && formatShortChips(table, bet)}</b>
          </li>
        ))}
      </ol>
      <Group justify="space-between" gap="xs" wrap="nowrap" className={classes.middle}>
        {hero && <Cards cards={hero.cards} />}
        <Cards cards={board} count={5} />
        <Text size="xs" ta="right" lh={1.2}>
          {t.hand.pot}{" "}
          <Text span display="block" size="md" fw={700} c="var(--accent)" className="figures">
            {formatShortChips(table, pot)}
          </Text>
        </Text>
      </Group>
    </>
  );
}
