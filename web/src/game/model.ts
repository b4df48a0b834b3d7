import type { GameCardFragment, GameQuery } from "../api/generated";
import { t } from "../messages";

export type Game = NonNullable<GameQuery["game"]>;

/** The number of pits on each side. A board lists side 0's six pits and its store, and then side 1's. */
export const PITS = 6;

export function indexOf(side: number, pit: number): number {
  return side * (PITS + 1) + pit;
}

export function boardAfter(game: Game, move: number): number[] {
  return game.moves[move - 1]?.board ?? game.start?.board ?? game.board;
}

export function sideOf(game: GameCardFragment, playerId: string | undefined): number | null {
  const side = game.players.findIndex((player) => player.id === playerId);
  return side < 0 ? null : side;
}

export function titleOf({ players }: GameCardFragment): string {
  return players.length > 1 ? t.general.versus(players[0].name, players[1].name) : t.game.waitingTitle(players[0].name);
}

/** Describes the result for the player on `side`, or for a spectator if `side` is null. */
export function outcomeOf(game: GameCardFragment, side: number | null): string {
  const winner = sideOf(game, game.winner?.id);
  if (winner === null) return t.game.result[game.endReason === "COMPLETED" ? "DRAW" : "NO_RESULT"];
  if (side === null) return t.game.won(game.players[winner].name);
  return t.game.result[winner === side ? "WON" : "LOST"];
}

export function reasonOf({ endReason, players, winner }: GameCardFragment): string {
  const loser = players.find((player) => player.id !== winner?.id);
  return endReason ? t.game.reason[endReason](loser?.name ?? "") : "";
}

/** Formats the score, with the stones of `side` first. */
export function scoreOf({ scores }: GameCardFragment, side: number): string {
  return t.general.score(scores[side], scores[1 - side]);
}

/** The move that `?move=` names, if it is from 0 to `most`. */
export function linkedMove(search: URLSearchParams, most: number): number | null {
  const text = search.get("move") ?? "";
  return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : null;
}
