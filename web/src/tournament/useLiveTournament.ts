import { useSubscription } from "@apollo/client/react";
import { useThrottledCallback } from "@mantine/hooks";
import { useRef } from "react";
import { refresh } from "../api/client";
import { noteServerTime } from "../api/clock";
import { ReactionsUpdatedDocument, TournamentUpdatedDocument } from "../api/generated";

const THROTTLE_MS = 1000;
/** The queries that a match can change in ways that its event doesn't carry. */
const DERIVED = ["Standings", "Tables", "Seeding", "Stations", "Predictions", "Overlay", "Match"];

/**
 * Keeps a tournament's views current. An event about a match brings the matches that it changed, which the cache puts in
 * place, so someone who only watches a bracket asks for nothing. After any other event, all that is shown is read again.
 * `isPlaying` has the viewer's next match followed too.
 */
export function useLiveTournament(id: string, isPlaying = false): void {
  const isAllStale = useRef(false);
  const catchUp = useThrottledCallback(() => {
    const wantsAll = isAllStale.current;
    isAllStale.current = false;
    const stale = isPlaying ? [...DERIVED, "Tournament"] : DERIVED;
    // An answer that is on its way may be older than the event.
    void refresh((name, isLoading) => name !== "Viewer" && (wantsAll || isLoading || stale.includes(name)));
  }, THROTTLE_MS);

  useSubscription(ReactionsUpdatedDocument, { variables: { id }, ignoreResults: true });
  useSubscription(TournamentUpdatedDocument, {
    variables: { id },
    ignoreResults: true,
    onData({ data: { data } }) {
      const event = data?.tournamentUpdated;
      if (event?.kind === "SNAPSHOT") noteServerTime(event.occurredAt);
      // Reopening a match may take a stage back.
      isAllStale.current ||= !event?.match || event.isRedrawn || event.kind === "MATCH_REOPENED";
      catchUp();
    },
  });
}
