import { formatUnits } from "../ui/amount";

export interface Unit {
  decimals: number;
  currencySign: string | null;
}

export function formatChips({ decimals, currencySign }: Unit, amount: number): string {
  // Money that is not whole has at least two decimal places, as in $7.50.
  const padding = currencySign && decimals === 1 ? 1 : 0;
  return `${currencySign ?? ""}${formatUnits(amount * 10 ** padding, decimals + padding)}`;
}

/**
 * Formats an amount for a narrow space. A long amount is abbreviated, and is truncated so that it is never overstated.
 */
export function formatShortChips(unit: Unit, amount: number): string {
  const whole = formatChips(unit, amount);
  if (whole.length <= 9) return whole;
  const short = { notation: "compact", maximumSignificantDigits: 4, roundingMode: "trunc" } as const;
  return `${unit.currencySign ?? ""}${(amount / 10 ** unit.decimals).toLocaleString(undefined, short)}`;
}

export function formatSignedChips(unit: Unit, amount: number): string {
  return `${amount < 0 ? "−" : amount > 0 ? "+" : ""}${formatChips(unit, Math.abs(amount))}`;
}
