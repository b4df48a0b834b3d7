import { useLocation, useNavigate, useOutletContext, useSearchParams } from "react-router";
import type {
  MatchDetailFragment,
  MatchRoleFragment,
  TournamentHeaderFragment,
  TournamentRoleFragment,
} from "../api/generated";

const OPENED_HERE = "match";

export type Tournament = TournamentHeaderFragment & TournamentRoleFragment;
/** A match as its dialog shows it to the viewer. */
export type OpenMatch = MatchDetailFragment & MatchRoleFragment;
export type Stage = Tournament["stages"][number];

/** Returns the tournament whose page contains the calling tab. */
export function useTournament(): Tournament {
  return useOutletContext();
}

/**
 * Returns the id of the match whose dialog is open, and a function that opens another or closes the dialog. The id is
 * in the URL, so the dialog can be linked to and Back closes it.
 */
export function useOpenMatch(): [string | null, (id: string | null) => void] {
  const [search, setSearch] = useSearchParams();
  const { state } = useLocation();
  const navigate = useNavigate();
  function open(match: string | null): void {
    if (match) setSearch({ match }, { state: OPENED_HERE });
    else if (state === OPENED_HERE) void navigate(-1);
    else setSearch({}, { replace: true });
  }
  return [search.get("match"), open];
}

export function isElimination({ format }: Stage): boolean {
  return format === "SINGLE_ELIMINATION" || format === "DOUBLE_ELIMINATION";
}
