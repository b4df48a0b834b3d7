import { useReducer } from "react";
import { setServerTime } from "../api/clock";
import { GameUpdatedDocument, type GameUpdatedSubscription } from "../api/generated";
import { useLive } from "../api/useLive";
import type { Game } from "./model";

const KEPT = ["Game"];

/** Applies an event to a game. A move that the game already has is ignored. */
function applyEvent(game: Game, { move, game: state }: GameUpdatedSubscription["gameUpdated"]): Game {
  return { ...game, ...state, moves: move?.number === game.moves.length + 1 ? [...game.moves, move] : game.moves };
}

/** Returns the game `first`, kept up to date by a subscription. */
export function useLiveGame(first: Game): Game {
  const [game, dispatch] = useReducer(applyEvent, first);
  useLive(
    GameUpdatedDocument,
    { id: first.id },
    {
      // A move's number is its event's number. `game.sequence` may be ahead of the moves while the page catches up.
      after: () => game.moves.length,
      keeps: KEPT,
      // A player who has no subscription counts as having left.
      streamsWhile: "always",
      onData({ gameUpdated: event }) {
        if (event.kind === "SNAPSHOT") setServerTime(event.occurredAt);
        dispatch(event);
      },
    },
  );
  return game;
}
