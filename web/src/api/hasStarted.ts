import { client } from "./client";
import { StartStatusDocument } from "./generated";

/** Asks the server whether a tournament of either kind, or a stage, is under way or complete. */
export async function hasStarted(id: string): Promise<boolean> {
  const { data } = await client.query({ query: StartStatusDocument, variables: { id }, fetchPolicy: "no-cache" });
  return Object.values(data?.node ?? {}).some((status) => status === "RUNNING" || status === "COMPLETE");
}
