/** How a season gives points, as the server's inputs take it. */
export type Scoring = { pointsByPlace: number[] } | { pointsFormula: string };

/** The pattern of a typed list of points, which are separated by commas or spaces. */
export const POINTS_PATTERN = String.raw`\s*\d+(\.\d+)?([,\s]+\d+(\.\d+)?)*[,\s]*`;

/** Reads whichever of the two inputs is chosen. It returns null if that one is blank, or is not a list of numbers. */
export function readScoring(by: string, pointsByPlace: string, pointsFormula: string): Scoring | null {
  if (by === "FORMULA") return pointsFormula.trim() ? { pointsFormula } : null;
  if (!new RegExp(`^${POINTS_PATTERN}$`).test(pointsByPlace)) return null;
  return { pointsByPlace: pointsByPlace.match(/[\d.]+/g)!.map(Number) };
}
