// The rows of the blind editor, which hold what was typed as text.

import type { LevelFragment, PokerLevelInput } from "../../api/generated";
import { fromUnits, toUnits } from "../../ui/amount";

export type Level = Omit<LevelFragment, "number">;

export interface Row {
  key: number;
  isBreak: boolean;
  smallBlind: string;
  bigBlind: string;
  ante: string;
  minutes: string;
}

/** Minutes are typed with up to this many decimals, which is enough for any whole number of seconds. */
export const MINUTE_DECIMALS = 2;
/** Play is taken to end once all the chips come to this many big blinds, as in the server's proposals. */
const FINAL_BIG_BLINDS = 20;

let lastKey = 0;

export function toRows(levels: Level[]): Row[] {
  return levels.map(({ isBreak, smallBlind, bigBlind, ante, seconds }) => ({
    key: ++lastKey,
    isBreak,
    smallBlind: String(smallBlind),
    bigBlind: String(bigBlind),
    ante: ante > 0 ? String(ante) : "",
    minutes: fromUnits(Math.round((seconds / 60) * 10 ** MINUTE_DECIMALS), MINUTE_DECIMALS),
  }));
}

export function toLevels(rows: Row[]): (Level & PokerLevelInput)[] {
  const chips = (text: string) => toUnits(text, 0) ?? 0;
  return rows.map(({ isBreak, smallBlind, bigBlind, ante, minutes }) => ({
    isBreak,
    smallBlind: chips(smallBlind),
    bigBlind: chips(bigBlind),
    ante: chips(ante),
    seconds: Math.round(((toUnits(minutes, MINUTE_DECIMALS) ?? 0) * 60) / 10 ** MINUTE_DECIMALS),
  }));
}

/** Returns the index of the level in which play is likely to end, or -1 if the blinds never get high enough. */
export function likelyLastLevel(levels: Level[], chipsInPlay: number): number {
  return levels.findIndex(({ bigBlind }) => bigBlind * FINAL_BIG_BLINDS >= chipsInPlay);
}
