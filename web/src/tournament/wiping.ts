import type { MatchCardFragment as Match } from "../api/generated";
import { t } from "../messages";

const MOST_NAMED = 8;

export function hasBegun({ status, isBye }: Match): boolean {
  return !isBye && (status === "RUNNING" || status === "ENDED");
}

/** Whether any of a stage's matches has begun or ended. */
export function isPlayed(matches: Match[]): boolean {
  return matches.some(hasBegun);
}

/** Adds to a warning the names of the matches that would lose their play if their stage were drawn again. */
export function withWipedMatches(warning: string, matches: Match[]): string {
  const wiped = matches.filter(hasBegun);
  const names = wiped
    .slice(0, MOST_NAMED)
    .map(
      ({ label, home, away }) => `${t.general.versus(home?.name ?? t.match.bye, away?.name ?? t.match.bye)} (${label})`,
    );
  return wiped.length > 0 ? `${warning} ${t.stage.wipes(wiped.length, names)}` : warning;
}
