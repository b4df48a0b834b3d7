import { useQuery } from "@apollo/client/react";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { GameRematchDocument, NextMatchDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import type { Game } from "./model";
import { useStartGameProps } from "./useStartGameProps";

/**
 * The button for a player whose game has ended. It leads to their next tournament game or match if there is one, and
 * otherwise offers a rematch.
 */
export function PlayNextButton({ game, viewerId }: { game: Game; viewerId: string | undefined }): ReactNode {
  // The query polls because a match is updated a moment after the players see its game end.
  const next = useQuery(NextMatchDocument, { pollInterval: 2000, skipPollAttempt: () => document.hidden }).data?.viewer
    ?.nextMatch;
  const startGameProps = useStartGameProps();
  if (next?.liveGame && next.liveGame.id !== game.id)
    return (
      <Button component={Link} to={`/games/${next.liveGame.id}`}>
        {t.game.nextGame}
      </Button>
    );
  if (next?.tournament.playedHere)
    return (
      <Button component={Link} to={`/tournaments/${next.tournament.id}?match=${next.id}`}>
        {t.match.yourNext}
      </Button>
    );

  const isOffered = game.rematch?.status === "WAITING" && game.rematch.players[0].id !== viewerId;
  return (
    <ActionButton mutation={GameRematchDocument} variables={{ id: game.id }} {...startGameProps}>
      {isOffered ? t.game.acceptRematch : t.game.rematch}
    </ActionButton>
  );
}
