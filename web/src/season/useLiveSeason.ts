import { useThrottledCallback } from "@mantine/hooks";
import { applyEvent, refetchQueries } from "../api/client";
import { SeasonUpdatedDocument } from "../api/generated";
import { useLive } from "../api/useLive";

/** The queries that an event may change without carrying the change. */
const DETAILS = [
  "SeasonStandings",
  "SeasonResults",
  "SeasonAdjustments",
  "SeasonRatings",
  "SeasonTournaments",
  "SeasonVisibility",
  "SeasonRecap",
];
const READ_GAP_MS = 3000;

/** Keeps a season's queries up to date. An event carries its rules and the top of its table. */
export function useLiveSeason(id: string, { skip = false } = {}): void {
  const readDetails = useThrottledCallback(() => void refetchQueries((name) => DETAILS.includes(name)), READ_GAP_MS);
  useLive(
    SeasonUpdatedDocument,
    { id },
    {
      skip,
      onData(data) {
        applyEvent(SeasonUpdatedDocument, { id }, [data]);
        readDetails();
      },
    },
  );
}
