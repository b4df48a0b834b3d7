import type { HandInput, PokerPosition } from "../../api/generated";
import type { Table } from "./betting";

/** Every position, in the order of the seats. */
const POSITIONS: PokerPosition[] = ["SB", "BB", "UTG", "UTG1", "UTG2", "MP", "LJ", "HJ", "CO", "BTN"];
/** The positions in the order in which they are added as a table gains players. */
const POSITIONS_BY_TABLE_SIZE: PokerPosition[] = ["BB", "BTN", "SB", "UTG", "CO", "MP", "HJ", "UTG1", "LJ", "UTG2"];

export function positionsFor(players: number): PokerPosition[] {
  return POSITIONS.filter((position) => POSITIONS_BY_TABLE_SIZE.indexOf(position) < players);
}

/** Returns the table that the server will make from this input. */
export function tableOf({
  players,
  hero,
  smallBlind,
  bigBlind,
  ante,
  bigBlindAnte,
  decimals,
  currencySign,
}: HandInput): Table {
  const small = players.length === 2 ? "BTN" : "SB";
  return {
    decimals: decimals ?? 0,
    currencySign: currencySign ?? null,
    smallBlind,
    bigBlind,
    minBet: bigBlind,
    hasDeadAntes: Boolean(bigBlindAnte),
    allowsAnyRaise: false,
    players: players.map(({ position, name, stack, straddle }) => ({
      position: position!,
      name: name ?? null,
      isHero: position === hero,
      stack: stack ?? 100 * bigBlind,
      ante: ante ?? (position === "BB" ? bigBlindAnte : 0) ?? 0,
      blind: straddle ?? (position === "BB" ? bigBlind : position === small ? smallBlind : 0),
      post: 0,
      cashOut: null,
      cards: [null, null],
    })),
  };
}
