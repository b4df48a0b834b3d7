// Kalah, for the peers to play and for checking every server's answers.

/** `board` has side 0's six pits and its store, and then side 1's. `turn` is null at the end. */
export interface Position {
  board: number[];
  turn: number | null;
}

/** One move of a scripted game, and the board after that move. */
export interface Step {
  number: number;
  side: number;
  pit: number;
  board: number[];
}

export function start(): Position {
  return { board: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], turn: 0 };
}

/** Returns the position after a move, or null if the move is illegal. */
export function sow({ board: before, turn }: Position, side: number, pit: number): Position | null {
  const [first, store, otherStore] = [side * 7, side * 7 + 6, 13 - side * 7];
  if (side !== turn || !(pit >= 0 && pit < 6 && before[first + pit] > 0)) return null;
  const board = [...before];
  let at = first + pit;
  board[at] = 0;
  for (let stones = before[at]; stones > 0; stones--) {
    at = (at + 1) % 14;
    if (at === otherStore) at = (at + 1) % 14;
    board[at]++;
  }
  if (at >= first && at < store && board[at] === 1 && board[12 - at] > 0) {
    board[store] += 1 + board[12 - at];
    board[at] = board[12 - at] = 0;
  }
  const rows = [0, 7].map((from) => board.slice(from, from + 6).reduce((total, stones) => total + stones));
  if (!rows.includes(0)) return { board, turn: at === store ? side : 1 - side };
  return { board: board.map((stones, index) => (index % 7 === 6 ? stones + rows[(index - 6) / 7] : 0)), turn: null };
}

/** Generates whole games of exactly `length` random moves. The seed is fixed, so every run gets the same games. */
export function* scripts(length: number): Generator<Step[], never> {
  let seed = 1;
  for (;;) {
    const steps: Step[] = [];
    for (let position = start(); position.turn !== null;) {
      seed = (seed * 48271) % 2147483647;
      const [side, pit] = [position.turn, seed % 6];
      const after = sow(position, side, pit);
      if (after) steps.push({ number: steps.length + 1, side, pit, board: after.board });
      position = after ?? position;
    }
    if (steps.length === length) yield steps;
  }
}
