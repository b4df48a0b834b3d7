import { useLocation, useNavigate } from "react-router";
import type { ApiError } from "../api/errors";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";

interface StartGameProps {
  options: { skipsRefetch: true; recover: (problem: ApiError) => Promise<null> | undefined };
  onDone: (data: { started: { game: { id: string } } | null }) => void;
}

/**
 * Returns the props for an `ActionButton` that starts a game. The button opens the new game, or offers to continue the
 * one that the player already has in progress.
 */
export function useStartGameProps(): StartGameProps {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  async function offer(gameId: string): Promise<null> {
    if (await askToConfirm(t.game.alreadyPlaying, t.game.continueIt)) void navigate(`/games/${gameId}`);
    return null;
  }
  return {
    options: { skipsRefetch: true, recover: ({ gameId }) => (gameId ? offer(gameId) : undefined) },
    onDone({ started }) {
      const path = `/games/${started?.game.id}`;
      void navigate(path, { replace: path === pathname });
    },
  };
}
