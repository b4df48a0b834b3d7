import { useSubscription } from "@apollo/client/react";
import { useReducer, useState } from "react";
import { setServerTime } from "../api/clock";
import { GameUpdatedDocument, type GameUpdatedSubscription } from "../api/generated";
import type { Game } from "./model";

/**
 * Applies an event to a game. After a reconnection the subscription starts again from its first sequence number, so a
 * move that the game already has is ignored.
 */
function applyEvent(game: Game, { move, game: state }: GameUpdatedSubscription["gameUpdated"]): Game {
  return { ...game, ...state, moves: move?.number === game.moves.length + 1 ? [...game.moves, move] : game.moves };
}

/** Returns the game `first`, kept up to date by a subscription. */
export function useLiveGame(first: Game): { game: Game; error: unknown } {
  const [game, dispatch] = useReducer(applyEvent, first);
  const [variables] = useState({ id: first.id, after: first.sequence });
  const [error, setError] = useState<unknown>();
  useSubscription(GameUpdatedDocument, {
    variables,
    fetchPolicy: "no-cache",
    ignoreResults: true,
    onError: setError,
    onData({ data: { data } }) {
      if (data?.gameUpdated.kind === "SNAPSHOT") setServerTime(data.gameUpdated.occurredAt);
      if (data) dispatch(data.gameUpdated);
    },
  });
  return { game, error };
}
