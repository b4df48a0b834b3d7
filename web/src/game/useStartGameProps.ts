import { useLocation, useNavigate } from "react-router";
import type { Problem } from "../api/errors";
import { t } from "../messages";
import { ask } from "../ui/askToConfirm";

interface Starting {
  options: { isLive: true; recover: (problem: Problem) => Promise<null> | undefined };
  onDone: (data: { started: { game: { id: string } } | null }) => void;
}

/**
 * Returns the props for an `ActionButton` that starts a game. The button opens the new game, or offers to continue the
 * one that the player already has in progress.
 */
export function useStarting(): Starting {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  async function offer(gameId: string): Promise<null> {
    if (await ask(t.game.alreadyPlaying, t.game.continueIt)) void navigate(`/games/${gameId}`);
    return null;
  }
  return {
    options: { isLive: true, recover: ({ gameId }) => (gameId ? offer(gameId) : undefined) },
    onDone({ started }) {
      const path = `/games/${started?.game.id}`;
      void navigate(path, { replace: path === pathname });
    },
  };
}
