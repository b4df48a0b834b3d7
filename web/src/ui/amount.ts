// Amounts are whole numbers of ten to the minus `decimals`. Text is turned into them digit by digit, so nothing is rounded.

/** What may be typed: a point or a comma, and no separator of thousands. */
export function amountPattern(decimals: number): string {
  return decimals > 0 ? `\\d+([.,]\\d{0,${decimals}})?|[.,]\\d{1,${decimals}}` : "\\d+";
}

/** Null if it is blank, or no amount. */
export function toUnits(text: string, decimals: number): number | null {
  if (!new RegExp(`^(${amountPattern(decimals)})$`).test(text)) return null;
  const [whole, part = ""] = text.split(/[.,]/);
  return Number(whole + part.padEnd(decimals, "0"));
}

/** As it would be typed: `12`, or `12.50`. */
export function fromUnits(amount: number, decimals: number): string {
  const digits = String(amount).padStart(decimals + 1, "0");
  const [whole, part] = [digits.slice(0, digits.length - decimals), digits.slice(digits.length - decimals)];
  return Number(part) > 0 ? `${whole}.${part}` : whole;
}

/** To be read, with decimals only if it needs them. */
export function showUnits(amount: number, decimals: number, style?: Intl.NumberFormatOptions): string {
  const digits = amount % 10 ** decimals === 0 ? 0 : decimals;
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (amount / 10 ** decimals).toLocaleString(undefined, { ...exactly, ...style });
}
