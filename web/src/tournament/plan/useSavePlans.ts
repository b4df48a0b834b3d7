import { TournamentUpdateDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { useTournament } from "../context";
import { type Plan, toInputs } from "./plan";

/** Returns a function that replaces the tournament's stages, and whether it is running. */
export function useSavePlans(): [(plans: Plan[]) => Promise<unknown>, boolean] {
  const { id } = useTournament();
  const [update, isBusy] = useAction(TournamentUpdateDocument);
  return [(plans) => update({ id, input: { stages: toInputs(plans) } }), isBusy];
}
