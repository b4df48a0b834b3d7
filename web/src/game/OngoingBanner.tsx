import { useQuery } from "@apollo/client/react";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { OngoingDocument } from "../api/generated";
import { t } from "../messages";
import { Banner } from "../ui/Banner";

/**
 * A banner that leads back to the viewer's unfinished game. It polls, because a subscription to the game would tell the
 * opponent that the player is at the board.
 */
export function OngoingBanner(): ReactNode {
  const viewer = useQuery(OngoingDocument, { pollInterval: 3000, skipPollAttempt: () => document.hidden }).data?.viewer;
  const ongoing = viewer?.ongoingGame;
  const id = (viewer?.ongoingGame ?? viewer?.waitingGame)?.id;
  if (!id) return null;
  const opponent = ongoing?.viewerOpponent?.name ?? "";
  return (
    <Banner
      title={ongoing ? t.game.against(opponent) : t.game.waiting}
      action={
        <Button component={Link} to={`/games/${id}`}>
          {t.general.continue}
        </Button>
      }
    >
      {ongoing && (ongoing.viewerCanMove ? t.game.yourTurn : t.game.turnOf(opponent))}
    </Banner>
  );
}
