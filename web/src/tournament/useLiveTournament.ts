import { useSubscription } from "@apollo/client/react";
import { useThrottledCallback } from "@mantine/hooks";
import { useRef } from "react";
import { refetchQueries } from "../api/client";
import { setServerTime } from "../api/clock";
import { ReactionsUpdatedDocument, TournamentUpdatedDocument } from "../api/generated";

const THROTTLE_MS = 1000;
/** The queries that are refetched after a match's event, because the event doesn't carry all of their data. */
const MATCH_DEPENDENT_QUERIES = ["Standings", "Tables", "Seeding", "Stations", "Predictions", "Overlay", "Match"];

/**
 * Keeps a tournament's queries up to date. An event about a match carries the matches that changed, and the cache
 * applies them, so a bracket that is only being watched is not fetched again. After any other event, every query on the
 * screen is refetched. With `isPlaying`, the viewer's next match is kept up to date too.
 */
export function useLiveTournament(id: string, isPlaying = false): void {
  const isAllStale = useRef(false);
  const refetchStale = useThrottledCallback(() => {
    const wantsAll = isAllStale.current;
    isAllStale.current = false;
    const stale = isPlaying ? [...MATCH_DEPENDENT_QUERIES, "Tournament"] : MATCH_DEPENDENT_QUERIES;
    // A query that is still loading is refetched too, because its response may be older than the event.
    void refetchQueries((name, isLoading) => name !== "Viewer" && (wantsAll || isLoading || stale.includes(name)));
  }, THROTTLE_MS);

  useSubscription(ReactionsUpdatedDocument, { variables: { id }, ignoreResults: true });
  useSubscription(TournamentUpdatedDocument, {
    variables: { id },
    ignoreResults: true,
    onData({ data: { data } }) {
      const event = data?.tournamentUpdated;
      if (event?.kind === "SNAPSHOT") setServerTime(event.occurredAt);
      // Reopening a match may also change the status of a stage.
      isAllStale.current ||= !event?.match || event.isRedrawn || event.kind === "MATCH_REOPENED";
      refetchStale();
    },
  });
}
