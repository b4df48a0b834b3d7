import { useLocation, useNavigate, useOutletContext, useSearchParams } from "react-router";
import type { Problem } from "../api/errors";
import type { TournamentHeaderFragment } from "../api/generated";
import { t } from "../messages";
import { ask } from "../ui/askToConfirm";

const OPENED_HERE = "match";

export type Tournament = TournamentHeaderFragment;
export type Stage = Tournament["stages"][number];

/** The tournament whose page this tab is on. */
export function useTournament(): Tournament {
  return useOutletContext();
}

/** The match whose dialog is open. It is in the URL, so it can be linked to and Back closes it. */
export function useOpenMatch(): [string | null, (id: string | null) => void] {
  const [[search, setSearch], { state }, navigate] = [useSearchParams(), useLocation(), useNavigate()];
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

/** For a change that would wipe later matches: it asks, and then goes ahead. */
export function offerReset<Variables extends object>(
  { matchIds }: Problem,
  variables: Variables,
): Promise<Variables | null> | undefined {
  if (!matchIds) return undefined;
  return ask(t.match.wouldReset(matchIds.length), t.match.resetThem).then((yes) =>
    yes ? { ...variables, reset: true } : null,
  );
}
