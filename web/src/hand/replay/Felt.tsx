import type { CSSProperties, ReactNode } from "react";
import type { FrameFragment, ReplayFragment } from "../../api/generated";
import { t } from "../../messages";
import { formatShortChips, type Unit } from "../amounts";
import { Cards } from "../Cards";
import classes from "./Felt.module.css";
import { equityOf } from "./PotShares";
import { seatLayoutFor } from "./seatLayout";

type Seat = FrameFragment["seats"][number];

/** Draws one frame of a replay, with the same layout as the video. */
export function Felt({
  hand,
  shown,
  hasEquities,
}: {
  hand: ReplayFragment;
  shown: number;
  hasEquities: boolean;
}): ReactNode {
  const { players, frames } = hand;
  const frame = frames[shown];
  const hero = players.findIndex(({ isHero }) => isHero);
  const { seatScale, boardScale, seatPositions } = seatLayoutFor(players.length, hero < 0 ? players.length - 1 : hero);

  const isAward = frame.kind === "AWARD";
  const winning = frame.seats.flatMap(({ won, madeHand }, seat) =>
    isAward && madeHand && won > frames[shown - 1].seats[seat].won ? madeHand : [],
  );
  const isShaded = (card: string | null) =>
    winning.length > 0 && !winning.some(({ cards }) => card && cards.includes(card));
  const boards = [frame.board, ...frame.reruns];
  const pots = hasEquities ? Math.max(frame.pots.length, 1) : 0;

  return (
    <div className={classes.felt} role="group" aria-label={t.hand.table}>
      <div className={classes.rail} />
      <span className={classes.stakes}>{hand.stakes}</span>
      <div className={classes.middle} style={{ "--scale": boardScale / boards.length ** 0.6 } as CSSProperties}>
        <div className={classes.pot}>
          {winning.length > 0 ? (
            <Label kind="MADE" word={t.hand.made[winning[0].category]} />
          ) : (
            <Label kind="POT" word={t.hand.pot} unit={hand} amount={frame.totalPot} />
          )}
        </div>
        {boards.map((cards, index) => (
          <Cards key={index} cards={cards} count={5} isShaded={isShaded} />
        ))}
        <div className={classes.sidePots}>
          {frame.pots.length > 1 &&
            frame.pots.map(({ amount }, index) => (
              <Label key={index} kind="POT" word={t.hand.sidePot(index)} unit={hand} amount={amount} />
            ))}
        </div>
      </div>
      {players.map(({ name, positionLabel, isHero }, index) => {
        const seat = frame.seats[index];
        const [x, y] = seatPositions[index];
        // A seat has room for its shares of two pots. The replayer lists those of every pot beneath the table.
        const [main, side] = [0, 1].map((pot) => (pots === 2 ? equityOf(hand, shown, index, pot) : ""));
        const shares = main && t.hand.shares(main, side);
        const title = name ?? (isHero ? t.hand.hero : null);
        return (
          <div
            key={index}
            className={classes.seat}
            style={{ "--x": x, "--y": y, "--scale": seatScale } as CSSProperties}
            data-is-out={seat.status === "FOLDED" || seat.status === "MUCKED" || undefined}
            data-is-watched={(frame.actingSeat ?? frame.nextSeat) === index || undefined}
            data-has-won={seat.won > 0 || undefined}
          >
            <div className={classes.plate}>
              <span>{title ?? positionLabel}</span>
              <small data-is-hero={isHero || undefined}>{title && positionLabel}</small>
              {seat.status === "ALL_IN" && seat.stack === 0 && !isAward ? (
                <em>{t.hand.allIn}</em>
              ) : (
                <b>{formatShortChips(hand, seat.stack)}</b>
              )}
              <i>{pots === 1 && equityOf(hand, shown, index, 0)}</i>
            </div>
            <div className={classes.hole}>{seat.cards && <Cards cards={seat.cards} isShaded={isShaded} />}</div>
            {index === players.length - 1 && <span className={classes.button}>{t.hand.button}</span>}
            {shares && !seat.madeHand ? <Label kind="SHARES" word={shares} /> : <Badge seat={seat} unit={hand} />}
          </div>
        );
      })}
    </div>
  );
}

function Badge({ seat: { badge, madeHand, won }, unit }: { seat: Seat; unit: Unit }): ReactNode {
  if (madeHand && won === 0) return <Label kind="HELD" word={t.hand.made[madeHand.category]} />;
  return (
    badge && (
      <Label
        key={`${badge.kind} ${badge.amount}`}
        kind={badge.kind}
        word={badge.label}
        unit={unit}
        amount={badge.amount}
      />
    )
  );
}

function Label({
  kind,
  word,
  unit,
  amount,
}: {
  kind: string;
  word: string;
  unit?: Unit;
  amount?: number | null;
}): ReactNode {
  return (
    <span className={classes.strip} data-kind={kind}>
      {word} {unit && typeof amount === "number" && <b>{formatShortChips(unit, amount)}</b>}
    </span>
  );
}
