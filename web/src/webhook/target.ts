import type { WebhookEvent } from "../api/generated";
import { t } from "../messages";

/** What a webhook follows. */
export interface Target {
  id: string;
  kind: "Tournament" | "PokerTournament" | "Club";
}

const CLUB_ONLY: WebhookEvent[] = ["TOURNAMENT_CREATED", "SEASON_UPDATED"];
const BRACKET_ONLY = /^(STAGE_|TEAM_|MATCH_|TOURNAMENT_START_UNDONE)/;

/** The events that a new webhook has ticked, if its target can send them. */
export const USUAL_EVENTS: WebhookEvent[] = [
  "TOURNAMENT_STARTED",
  "TOURNAMENT_COMPLETED",
  "MATCH_READY",
  "MATCH_ENDED",
  "POKER_LEVEL_STARTED",
  "POKER_BUST",
];

/** The events that can be chosen for a target. A test is not among them, because it is always sent. */
export function eventsOf({ kind }: Target): WebhookEvent[] {
  const all = (Object.keys(t.webhook.event) as WebhookEvent[]).filter((event) => event !== "PING");
  if (kind === "Club") return all;
  return all.filter(
    (event) => !CLUB_ONLY.includes(event) && !(kind === "Tournament" ? /^POKER_/ : BRACKET_ONLY).test(event),
  );
}
