import { AddTeamsDocument, type TeamInput } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { useTournament } from "../context";
import { useRoomFor } from "./useRoomFor";

/** Returns a function that adds teams before the start and tells whether it did, and whether that is under way. */
export function useAddTeams(): [(teams: TeamInput[]) => Promise<boolean>, boolean] {
  const { id } = useTournament();
  const [add, isAdding] = useAction(AddTeamsDocument);
  const hasRoomFor = useRoomFor();
  return [async (teams) => (await hasRoomFor(teams.length)) && Boolean(await add({ id, teams })), isAdding];
}
