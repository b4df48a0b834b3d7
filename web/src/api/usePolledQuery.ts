import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { useWindowEvent } from "@mantine/hooks";

const POLL_MS = 10_000;

/**
 * Keeps current what a form edits, where no subscription does. The query runs again when the user comes back to the window, and
 * every few seconds while it is visible. Its answers also reach the rest of the page through the cache, and take a paged list
 * back to its first page, so keep the query small. A failure shows nothing, because the form can go on with the values that it has.
 */
export function useFreshQuery<Data, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  { skip = false } = {},
): Data | undefined {
  const options = { variables, skip, pollInterval: POLL_MS, skipPollAttempt: () => document.hidden };
  const { data, previousData, refetch } = useQuery<Data, OperationVariables>(query as never, options);
  const catchUp = () => void (skip || document.hidden || refetch().catch(() => {}));
  useWindowEvent("focus", catchUp);
  useWindowEvent("visibilitychange", catchUp);
  return (data ?? previousData) as Data | undefined;
}
