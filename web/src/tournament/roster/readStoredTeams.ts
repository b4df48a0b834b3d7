import { client } from "../../api/client";
import { type TeamRowFragment, TeamsDocument } from "../../api/generated";

/** Asks the server for a tournament's teams, to learn whether a request that got no response has taken effect. */
export async function readStoredTeams(id: string): Promise<TeamRowFragment[]> {
  const { data } = await client.query({ query: TeamsDocument, variables: { id }, fetchPolicy: "no-cache" });
  return data?.tournament?.teams ?? [];
}
