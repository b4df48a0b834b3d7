import type { MatchCardFragment as Match } from "../api/generated";
import { joinWithDots } from "../ui/format";

export interface Team {
  id: string;
  name: string;
}

/** The letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { Æ: "AE", Đ: "D", Ð: "D", Ħ: "H", Ł: "L", Ø: "O", Œ: "OE", Þ: "TH" };

/** Drops the case, accents, punctuation and spaces of a name. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .replace(/[^A-Z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/**
 * Returns the teams whose names contain every word of `search`, in any order. Names that start with the search come
 * first, and then shorter names, so a name that is typed in full is always at the top.
 */
export function teamsNamed(teams: Team[], search: string): Team[] {
  if (!search.trim()) return [];
  const words = search.split(/\s+/).map(fold);
  const whole = words.join("");
  return teams
    .map((team) => ({ team, name: fold(team.name) }))
    .filter(({ team, name }) =>
      whole ? words.every((word) => name.includes(word)) : team.name.includes(search.trim()),
    )
    .sort(
      (a, b) => Number(b.name.startsWith(whole)) - Number(a.name.startsWith(whole)) || a.name.length - b.name.length,
    )
    .map(({ team }) => team);
}

export function teamsIn(matches: Match[]): Team[] {
  const teams = new Map<string, Team>();
  for (const { home, away } of matches) {
    if (home) teams.set(home.id, home);
    if (away) teams.set(away.id, away);
  }
  return [...teams.values()];
}

export interface FoundMatch {
  match: Match;
  /** The team's name and the match's round. */
  summary: string;
}

/** Finds the match that a team is playing, or else its next match, or else its last. The team is one of `teamsIn`. */
export function findMatch(matches: Match[], teamId: string): FoundMatch {
  // A team only ever moves on through these sections. The rounds of each are numbered from 1.
  const section = (match: Match) => ["WINNERS", "LOSERS", "GRAND_FINAL", "THIRD_PLACE"].indexOf(match.section ?? "");
  const own = matches
    .filter(({ home, away }) => home?.id === teamId || away?.id === teamId)
    .sort((a, b) => section(a) - section(b) || a.round - b.round);
  const match =
    own.find(({ status }) => status === "RUNNING") ??
    own.find(({ status }) => status === "READY" || status === "WAITING") ??
    own.at(-1)!;
  const team = match.home?.id === teamId ? match.home : match.away;
  return { match, summary: joinWithDots(team?.name, match.label) };
}
