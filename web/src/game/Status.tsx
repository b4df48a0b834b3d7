import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { GameCancelDocument, GameJoinDocument } from "../api/generated";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { CopyLink } from "../ui/CopyLink";
import { Countdown } from "../ui/Countdown";
import { joinWithDots } from "../ui/format";
import { PlayNextButton } from "./PlayNextButton";
import { type Game, outcomeOf, reasonOf, scoreOf } from "./model";
import { useStartGameProps } from "./useStartGameProps";

interface Props {
  game: Game;
  side: number | null;
  viewerId: string | undefined;
  onReplay: () => void;
}

/** A banner with the state of a live game and the actions that the viewer can take. */
export function Status({ game, side, viewerId, onReplay }: Props): ReactNode {
  const startGameProps = useStartGameProps();
  const navigate = useNavigate();
  const variables = { id: game.id };

  if (game.status === "CANCELLED") {
    return (
      <Banner
        title={t.game.cancelled}
        action={
          <Button component={Link} to="/">
            {t.general.home}
          </Button>
        }
      />
    );
  }
  if (game.status === "WAITING" && side === null) {
    const join = (
      <ActionButton mutation={GameJoinDocument} variables={variables} {...startGameProps}>
        {t.game.join}
      </ActionButton>
    );
    return <Banner title={t.game.invites(game.players[0].name)} action={join} />;
  }
  if (game.status === "WAITING") {
    const cancel = (
      <ActionButton
        variant="default"
        mutation={GameCancelDocument}
        variables={variables}
        options={{ skipsRefetch: true }}
        onDone={() => navigate("/")}
      >
        {t.general.cancel}
      </ActionButton>
    );
    return (
      <>
        <Banner isQuiet title={t.game.waiting} action={cancel} />
        <CopyLink label={t.game.sendLink} url={shareableUrl(`/games/${game.id}`)} />
      </>
    );
  }
  if (game.turn === null) {
    const actions = (
      <>
        <Button variant="default" onClick={onReplay}>
          {t.game.replay}
        </Button>
        {side !== null && <PlayNextButton game={game} viewerId={viewerId} />}
        {side === null && game.rematch?.status === "LIVE" && (
          <Button component={Link} to={`/games/${game.rematch.id}`}>
            {t.game.watchRematch}
          </Button>
        )}
      </>
    );
    return (
      <Banner title={joinWithDots(outcomeOf(game, side), scoreOf(game, side ?? 0))} action={actions}>
        {reasonOf(game)}
      </Banner>
    );
  }

  const mover = game.players[game.turn].name;
  const deadline = game.timeoutAt ?? game.moveDeadlineAt;
  return (
    <Banner isQuiet={game.turn !== side} title={game.turn === side ? t.game.yourTurn : t.game.turnOf(mover)}>
      {deadline && (
        <>
          {game.timeoutAt ? t.game.awayLosesIn(mover) : t.game.timeLeft} <Countdown to={deadline} />
        </>
      )}
    </Banner>
  );
}
