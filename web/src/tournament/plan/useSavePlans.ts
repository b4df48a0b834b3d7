import { useRef } from "react";
import { type StageInput, TournamentUpdateDocument } from "../../api/generated";
import { showError } from "../../api/errors";
import { useAction } from "../../api/useAction";
import { useTournament } from "../context";
import { isStarted, type Plan, toInputs } from "./plan";

/**
 * Returns a function that replaces the tournament's stages, and whether it is running.
 *
 * A Swiss stage that has started reports its number of rounds whether or not the organiser set one, and must be sent
 * back as it was set. So after a conflict, the stages are sent once more with that number left out.
 */
export function useSavePlans(): [(plans: Plan[]) => Promise<unknown>, boolean] {
  const { id, stages } = useTournament();
  const firstRefusal = useRef<string>(undefined);
  const isStartedSwiss = (index: number) => stages[index]?.format === "SWISS" && isStarted(stages[index]);
  const [update, isBusy] = useAction(TournamentUpdateDocument, {
    recover({ code, message }, { input }) {
      if (code !== "CONFLICT" || !stages.some((_, index) => isStartedSwiss(index))) return undefined;
      if (firstRefusal.current) {
        // The attempt with the wrong rounds says only that the stage has started, so the longer message is the reason.
        showError(message.length > firstRefusal.current.length ? message : firstRefusal.current);
        return Promise.resolve(null);
      }
      firstRefusal.current = message;
      const unset = (stage: StageInput, index: number) => (isStartedSwiss(index) ? { ...stage, rounds: null } : stage);
      return Promise.resolve({ id, input: { stages: input.stages?.map(unset) } });
    },
  });
  function save(plans: Plan[]): Promise<unknown> {
    firstRefusal.current = undefined;
    return update({ id, input: { stages: toInputs(plans) } });
  }
  return [save, isBusy];
}
