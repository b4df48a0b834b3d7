import { TournamentUpdateDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { askToConfirm } from "../../ui/askToConfirm";
import { useTournament } from "../context";

/** Returns a function that tells whether more teams fit. If they don't, it first offers to raise the limit. */
export function useRoomFor(): (count: number) => Promise<boolean> {
  const { id, teamCount, maxTeams } = useTournament();
  const [update] = useAction(TournamentUpdateDocument);
  return async (count) => {
    const needed = teamCount + count;
    if (maxTeams === null || needed <= maxTeams) return true;
    if (!(await askToConfirm(t.team.overLimit(maxTeams), t.team.raiseLimit(needed)))) return false;
    return Boolean(await update({ id, input: { maxTeams: needed } }));
  };
}
