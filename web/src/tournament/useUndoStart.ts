import { type MatchCardFragment, StageUndoStartDocument } from "../api/generated";
import { t } from "../messages";
import { useActionHandler } from "../ui/ActionButton";
import { useTournament } from "./context";
import { isPlayed, withWipedMatches } from "./wiping";

/** Returns a function that undoes a stage's start after naming the matches that this wipes, and whether it is busy. */
export function useUndoStart(id: string, matches: MatchCardFragment[], label: string): [() => Promise<void>, boolean] {
  const isFirst = useTournament().stages[0].id === id;
  return useActionHandler({
    mutation: StageUndoStartDocument,
    variables: { id, isPlayed: isPlayed(matches) },
    confirm: withWipedMatches(isFirst ? t.tournament.undoStartWarning : t.stage.undoStartWarning, matches),
    children: label,
  });
}
