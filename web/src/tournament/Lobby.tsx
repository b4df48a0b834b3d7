import { useQuery } from "@apollo/client/react";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { MatchGamesDocument, MatchReadyUpDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { Countdown } from "../ui/Countdown";
import type { OpenMatch } from "./context";

/** The lobby of a match that is played on Podium as Mancala: the button to ready up, and links to the match's games. */
export function Lobby({ match }: { match: OpenMatch }): ReactNode {
  const { id, lobby, viewerSide } = match;
  const found = useQuery(MatchGamesDocument, { variables: { id } }).data?.match;
  const liveGames = found && "liveGames" in found ? found.liveGames : [];
  const live = liveGames.find((game) => game.status === "LIVE")?.id;

  const isReady = Boolean(viewerSide === "HOME" ? lobby?.isHomeReady : lobby?.isAwayReady);
  const readyUp = viewerSide && (
    <ActionButton
      variant={isReady ? "default" : "filled"}
      mutation={MatchReadyUpDocument}
      variables={{ id, ifRevision: match.revision, isReady: !isReady }}
      // The opponent getting ready changes the match too, and is no reason to ask.
      options={{
        recover: ({ revision }, sent) =>
          revision === undefined ? undefined : Promise.resolve({ ...sent, ifRevision: revision }),
      }}
    >
      {isReady ? t.match.notReady : t.match.ready}
    </ActionButton>
  );
  return (
    <>
      {lobby && (
        <Banner
          isQuiet={!viewerSide}
          title={t.match.readyCount(Number(lobby.isHomeReady) + Number(lobby.isAwayReady))}
          action={readyUp}
        >
          {t.match.noShowIn} <Countdown to={lobby.deadlineAt} />
        </Banner>
      )}
      {liveGames.map((game, index) => (
        <Button
          key={game.id}
          component={Link}
          to={`/games/${game.id}`}
          variant={game.id === live ? "filled" : "default"}
        >
          {game.id === live ? t.match.goToGame : t.match.replayGame(index + 1)}
        </Button>
      ))}
    </>
  );
}
