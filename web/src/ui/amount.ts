// An amount is a whole number of the smallest unit: with 2 `decimals`, 1250 means 12.50. Text is converted digit by
// digit, so nothing is rounded.

/** Returns the pattern for a typed amount. It allows a decimal point or comma, and no thousands separator. */
export function amountPattern(decimals: number): string {
  return decimals > 0 ? `\\d+([.,]\\d{0,${decimals}})?|[.,]\\d{1,${decimals}}` : "\\d+";
}

/** Parses a typed amount. Returns null if the text is blank or is not an amount. */
export function toUnits(text: string, decimals: number): number | null {
  if (!new RegExp(`^(${amountPattern(decimals)})$`).test(text)) return null;
  const [whole, part = ""] = text.split(/[.,]/);
  return Number(whole + part.padEnd(decimals, "0"));
}

/** Formats an amount as it would be typed, such as `12` or `12.50`. */
export function fromUnits(amount: number, decimals: number): string {
  const digits = String(amount).padStart(decimals + 1, "0");
  const whole = digits.slice(0, digits.length - decimals);
  const part = digits.slice(digits.length - decimals);
  return Number(part) > 0 ? `${whole}.${part}` : whole;
}

/** Formats an amount for display in the user's locale, with decimals only if it is not whole. */
export function formatUnits(amount: number, decimals: number, style?: Intl.NumberFormatOptions): string {
  const digits = amount % 10 ** decimals === 0 ? 0 : decimals;
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (amount / 10 ** decimals).toLocaleString(undefined, { ...exactly, ...style });
}
