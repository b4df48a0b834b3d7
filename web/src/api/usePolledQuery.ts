import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { useWindowEvent } from "@mantine/hooks";
import { useEffect } from "react";

const POLL_INTERVAL_MS = 10_000;

/**
 * Keeps a form's data up to date when no subscription does. The query runs again when the user returns to the window,
 * and every 10 seconds while the page is visible.
 *
 * The results also reach the rest of the page through the cache, and reset a paginated list to its first page, so keep
 * the query small. Errors are not shown, because the form can carry on with the values that it has.
 */
export function usePolledQuery<Data, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  { skip = false } = {},
): Data | undefined {
  const options = { variables, skip, pollInterval: POLL_INTERVAL_MS, skipPollAttempt: () => document.hidden };
  const { data, previousData, refetch } = useQuery<Data, OperationVariables>(query as never, options);
  const refetchIfVisible = () => void (skip || document.hidden || refetch().catch(() => {}));
  useWindowEvent("focus", refetchIfVisible);
  useWindowEvent("visibilitychange", refetchIfVisible);
  return (data ?? previousData) as Data | undefined;
}

/** Runs a query again every 10 seconds until it has `found` its subject, for a screen with nobody to press a button. */
export function useRetryUntilFound({ refetch }: { refetch: () => Promise<unknown> }, found: unknown): void {
  const isFound = Boolean(found);
  useEffect(() => {
    if (isFound) return;
    const timer = setInterval(() => refetch().catch(() => {}), POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isFound, refetch]);
}
