import { fromUnits, toUnits } from "../../ui/amount";

/** What payout shares add up to, in hundredths of a percent. */
const WHOLE = 10_000;

/**
 * Reads typed percentages. A comma may be a decimal comma, as in `62,5 37,5`, or a separator, as in `50,30,20`, so the
 * reading that adds up to 100 is taken. Returns null for a blank text, and undefined if neither reading does.
 */
export function parseShares(text: string): number[] | null | undefined {
  if (!text.trim()) return null;
  const readings = [/\d+([.,]\d+)?/g, /\d+(\.\d+)?/g].map((number) =>
    (text.match(number) ?? []).map((it) => toUnits(it, 2) ?? NaN),
  );
  return readings.find((shares) => shares.reduce((sum, share) => sum + share, 0) === WHOLE);
}

export function formatShares(shares: number[] | null): string {
  return (shares ?? []).map((share) => fromUnits(share, 2)).join(" ");
}
