import type { ReactNode } from "react";
import { t } from "../messages";
import classes from "./Board.module.css";
import { indexOf, PITS } from "./model";
import type { Frame } from "./sowing";

const COLOURS = ["#7dd3fc", "#fcd34d", "#86efac", "#fda4af", "#e7e5e4"];
const GOLDEN_ANGLE = 2.39996;

interface Props extends Frame {
  /** The side whose row is at the bottom. */
  near: number;
  /** The index of the pit that the last move was played from. */
  played?: number;
  /** If this is given, the near row's pits are buttons. Pits that are not in `legal` are locked. */
  onPlay?: (pit: number) => void;
  legal?: number[];
}

export function Board({ board, touched, near, played, onPlay, legal = [] }: Props): ReactNode {
  const row = (side: number) => board.slice(indexOf(side, 0), indexOf(side, PITS));
  const summary = t.game.board(row(near), board[indexOf(near, PITS)], row(1 - near), board[indexOf(1 - near, PITS)]);

  const cell = (stones: number, index: number) => {
    const pit = index % (PITS + 1);
    const isNear = Math.floor(index / (PITS + 1)) === near;
    const shared = {
      className: classes.pit,
      style: { gridColumn: isNear ? pit + 2 : PITS + 1 - pit, gridRow: pit === PITS ? undefined : isNear ? 2 : 1 },
      "data-near": isNear || undefined,
      "data-store": pit === PITS || undefined,
      "data-touched": index === touched || undefined,
      "data-played": index === played || undefined,
      children: (
        <>
          {stones}
          <Stones count={stones} turn={index} />
        </>
      ),
    };
    if (!onPlay || !isNear || pit === PITS) return <div key={index} aria-hidden {...shared} />;
    // A locked pit stays focusable, so that the keyboard keeps its place between turns.
    const isLegal = legal.includes(pit);
    return (
      <button
        key={index}
        type="button"
        aria-label={t.game.pit(pit, stones)}
        aria-disabled={!isLegal}
        onClick={() => isLegal && onPlay(pit)}
        {...shared}
      />
    );
  };

  return (
    <div className={classes.frame}>
      <div role={onPlay ? "group" : "img"} aria-label={summary} className={classes.board}>
        {board.map(cell)}
      </div>
    </div>
  );
}

/** Draws a pit's stones in a sunflower spiral, so that adding a stone moves none of the others. */
function Stones({ count, turn }: { count: number; turn: number }): ReactNode {
  return (
    <svg viewBox="-10 -10 20 20" className={classes.stones} aria-hidden>
      {Array.from({ length: count }, (_, index) => {
        const radius = Math.min(2.3 * Math.sqrt(index + 0.5), 7.3 - (index % 3));
        const angle = index * GOLDEN_ANGLE + turn;
        return (
          <circle
            key={index}
            cx={radius * Math.cos(angle)}
            cy={radius * Math.sin(angle)}
            r={2.1}
            fill={COLOURS[(index + turn) % COLOURS.length]}
          />
        );
      })}
    </svg>
  );
}
