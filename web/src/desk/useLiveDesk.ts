import { useSubscription } from "@apollo/client/react";
import { useThrottledCallback } from "@mantine/hooks";
import { refetchQueries } from "../api/client";
import { setServerTime } from "../api/clock";
import { DeskUpdatedDocument } from "../api/generated";

const THROTTLE_MS = 300;
/** The queries that need no refetch after an event, because events don't change them or already carry their data. */
const UNAFFECTED_QUERIES = ["Viewer", "Tv", "ClubTv", "Directory", "SuggestedSeat"];

/**
 * Keeps a poker tournament's queries up to date. Each event carries the clock and the totals, and the other queries are
 * refetched.
 */
export function useLiveDesk(id: string): void {
  const refetchStale = useThrottledCallback(
    () => void refetchQueries((name, isLoading) => isLoading || !UNAFFECTED_QUERIES.includes(name)),
    THROTTLE_MS,
  );
  useSubscription(DeskUpdatedDocument, {
    variables: { id },
    ignoreResults: true,
    onData({ data: { data } }) {
      const event = data?.pokerTournamentUpdated;
      if (event?.kind === "SNAPSHOT") setServerTime(event.occurredAt);
      refetchStale();
    },
  });
}
