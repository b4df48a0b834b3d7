// Cards as text. A card is a rank and a suit, such as `Td`, or null if it isn't known.

// The variation selector U+FE0E stops phones from drawing the suits as emoji.
export const SUITS: Record<string, string> = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };
/** The pattern of one typed card. */
export const CARD_PATTERN = "(?:10|[2-9TJQKAtjqka])[SHDCshdc]|\\?\\?";

/** Writes cards as the server reads them. */
export function formatCards(cards: (string | null)[]): string {
  return cards.map((card) => card ?? "??").join(" ");
}

/** Writes cards for a person to read. */
export function cardsAsText(cards: (string | null)[]): string {
  return formatCards(cards.map((card) => card && card[0] + SUITS[card[1]]));
}

export function parseCards(text: string): (string | null)[] {
  const typed = text.replaceAll("10", "T").match(new RegExp(CARD_PATTERN, "g")) ?? [];
  return typed.map(([rank, suit]) => (rank === "?" ? null : rank.toUpperCase() + suit.toLowerCase()));
}
