import { Table } from "@mantine/core";
import type { ReactNode } from "react";
import type { ReplayFragment } from "../../api/generated";
import { t } from "../../messages";
import { formatShortChips } from "../amounts";

/** Formats a seat's share of a pot in one frame, if it has one. Only a certain result shows as 0% or 100%. */
export function equityOf({ frames, equities }: ReplayFragment, shown: number, seat: number, pot: number): string {
  const run = equities.find((it) => it.pot === pot && it.firstFrame <= shown && shown <= it.lastFrame);
  const share = run?.equities[run.seats.indexOf(seat)]?.share;
  const isPaying = frames.slice(0, shown + 1).some(({ kind }) => kind === "AWARD");
  if (share === undefined || isPaying || !frames[shown].seats[seat].cards?.every(Boolean)) return "";
  const whole = Math.round(share * 100);
  return whole === 0 && share > 0 ? "<1%" : whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

/** Each player's share of each pot, in a frame that has side pots. */
export function PotShares({ hand, shown }: { hand: ReplayFragment; shown: number }): ReactNode {
  const { pots } = hand.frames[shown];
  const rows = hand.players
    .map((player, seat) => ({ ...player, shares: pots.map((_, pot) => equityOf(hand, shown, seat, pot)) }))
    .filter(({ shares }) => shares.some(Boolean));
  if (pots.length < 2 || rows.length === 0) return null;
  return (
    <Table.ScrollContainer type="native" minWidth={0} tabIndex={0}>
      <Table aria-label={t.hand.equities} horizontalSpacing={4} fz="sm" className="figures">
        <Table.Thead>
          <Table.Tr>
            <Table.Td />
            {pots.map(({ amount }, pot) => (
              <Table.Th key={pot} ta="right">
                {t.hand.sidePot(pot)} <div>{formatShortChips(hand, amount)}</div>
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ name, isHero, positionLabel, shares }) => (
            <Table.Tr key={positionLabel}>
              <Table.Th scope="row" maw="6rem" style={{ overflow: "hidden", textOverflow: "ellipsis" }}>
                {name ?? (isHero ? t.hand.hero : positionLabel)}
              </Table.Th>
              {shares.map((share, pot) => (
                <Table.Td key={pot} ta="right">
                  {share}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}
