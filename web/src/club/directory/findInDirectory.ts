import { client } from "../../api/client";
import { DirectoryPlayersDocument, type DirectoryPlayersQueryVariables } from "../../api/generated";

const MAX_PAGES = 10;

/**
 * Returns those of the players who are in a club's directory. It looks only among the most recently active entries,
 * which come first, so it suits the players of a recent tournament.
 */
export async function findInDirectory(clubId: string, playerIds: string[]): Promise<Set<string>> {
  const wanted = new Set(playerIds);
  const found = new Set<string>();
  const variables: DirectoryPlayersQueryVariables = { id: clubId };
  for (let page = 0; page < MAX_PAGES && found.size < wanted.size; page++) {
    const { data } = await client.query({ query: DirectoryPlayersDocument, variables, fetchPolicy: "no-cache" });
    const directory = data?.club?.directory;
    for (const { player } of directory?.nodes ?? []) if (wanted.has(player.id)) found.add(player.id);
    if (!directory?.pageInfo.hasNextPage) break;
    variables.after = directory.pageInfo.endCursor;
  }
  return found;
}
