import { useReducedMotion } from "@mantine/hooks";
import { useEffect, useState } from "react";
import { boardAfter, type Game } from "./model";

const STEP_MS = 160;

export interface Frame {
  board: number[];
  /** The pit or store that has just been given stones. */
  touched?: number | null;
}

/** Returns the board after each of a move's steps, leaving out the steps that move no stones. */
function framesOf(game: Game, move: number): Frame[] {
  let board = boardAfter(game, move - 1);
  return (game.moves[move - 1]?.steps ?? []).flatMap(({ from, to, stones }) => {
    if (from === null || to === null) return [];
    board = board.with(from, board[from] - stones);
    board = board.with(to, board[to] + stones);
    return { board, touched: to };
  });
}

/**
 * Returns the board to draw for the position after `move`. Going forward by one move is animated a stone at a time, and
 * any other change is shown at once.
 */
export function useSowing(game: Game, move: number, speed = 1): Frame & { isSowing: boolean } {
  const prefersReducedMotion = useReducedMotion(false, { getInitialValueInEffect: false });
  const [shown, setShown] = useState({ move, frame: Infinity });
  if (shown.move !== move) setShown({ move, frame: move === shown.move + 1 && !prefersReducedMotion ? 0 : Infinity });

  const frame: Frame | undefined = framesOf(game, shown.move)[shown.frame];
  const isSowing = frame !== undefined;
  useEffect(() => {
    if (!isSowing) return;
    const timer = setTimeout(() => setShown({ ...shown, frame: shown.frame + 1 }), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [isSowing, shown, speed]);
  return { ...(frame ?? { board: boardAfter(game, move) }), isSowing };
}
