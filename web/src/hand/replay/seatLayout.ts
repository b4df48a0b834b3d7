// The positions of the seats on a picture that is 1080 pixels wide, as in a square video.

/**
 * The seats on the left half of the table, for two players, three players and so on. Each list runs from the bottom up,
 * and each pair is the distance left of and below the centre.
 */
// prettier-ignore
const LEFT_SEATS = [
  [],
  [[330, -308]],
  [[388, 0]],
  [[372, 215], [300, -295]],
  [[372, 215], [372, -240]],
  [[390, 205], [400, -50], [195, -325]],
  [[330, 297], [400, 0], [330, -265]],
  [[310, 327], [400, 100], [400, -135], [160, -350]],
  [[310, 327], [400, 109], [400, -109], [310, -327]],
];

export interface SeatLayout {
  seatScale: number;
  boardScale: number;
  /** The position of each seat, as its distance right of and below the centre. */
  seatPositions: number[][];
}

/** The seat `bottom` is nearest to the viewer, and the others follow it clockwise. */
export function seatLayoutFor(players: number, bottom: number): SeatLayout {
  const [seatScale, boardScale] =
    players <= 3 ? [1.24, 1.3] : players === 4 ? [1.08, 0.94] : players <= 6 ? [1.15, 1.15] : [1, 1];
  const half = LEFT_SEATS[players - 2];
  const reach = 463 - 104 * seatScale;
  const top = players % 2 === 0 ? [[0, -reach]] : [];
  const around = [[0, reach], ...half.map(([out, down]) => [-out, down]), ...top, ...half.toReversed()];
  return { seatScale, boardScale, seatPositions: around.map((_, seat) => around[(seat - bottom + players) % players]) };
}
