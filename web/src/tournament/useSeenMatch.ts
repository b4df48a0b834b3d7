// Ties what is typed into a form to the match as it was when the typing began, so that it can't overwrite a change that
// someone else made meanwhile.

import { useRef } from "react";
import { client } from "../api/client";
import type { ApiError } from "../api/errors";
import { type MatchDetailFragment as Match, MatchDocument } from "../api/generated";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";

const FIGURES = ["homeScore", "awayScore", "overtimes"] as const;

/** The variables that every mutation of a match has. */
interface Target {
  id: string;
  ifRevision: number;
}

interface Overwriting<Variables> {
  /** Names the figures of the score that a mutation sets, if that is not all of them. */
  figuresIn?: (sent: Variables) => string[];
  /** Whether the match already is as the mutation would leave it. */
  isRepeat?: (now: Match, sent: Variables) => boolean;
}

export async function readMatch(id: string): Promise<Match | undefined> {
  const { data } = await client.query({ query: MatchDocument, variables: { id }, fetchPolicy: "network-only" });
  return data?.match && "games" in data.match ? data.match : undefined;
}

export function useSeenMatch(match: Match) {
  const seen = useRef<Match>(undefined);

  /** Runs a mutation for the match as it was seen. After a failure, the next attempt is for that same revision. */
  async function send<Data>(mutate: (target: Target) => Promise<Data>): Promise<Data> {
    seen.current ??= match;
    const data = await mutate({ id: match.id, ifRevision: seen.current.revision });
    if (data) seen.current = undefined;
    return data;
  }

  /**
   * Returns the `recover` option for the mutation. If the match has changed only in ways that the mutation doesn't
   * overwrite, as when it was called to a station, the mutation is sent again. Otherwise the user is asked.
   */
  function recover<Variables extends Target>({ figuresIn, isRepeat }: Overwriting<Variables> = {}) {
    async function retry(message: string, revision: number, sent: Variables): Promise<Variables | null> {
      const before = seen.current ?? match;
      const now = await readMatch(match.id).catch(() => undefined);
      const figures = figuresIn?.(sent) ?? FIGURES;
      if (now && (playOf(now, figures) === playOf(before, figures) || isRepeat?.(now, sent)))
        return { ...sent, ifRevision: now.revision };
      const teams = now && teamsOf(now) !== teamsOf(before) && t.match.nowBetween(nameOf(now.home), nameOf(now.away));
      const goesOn = await askToConfirm(teams ? `${message} ${teams}` : message, t.match.goOnAnyway);
      return goesOn ? { ...sent, ifRevision: revision } : null;
    }
    return ({ message, revision }: ApiError, sent: Variables) =>
      revision === undefined ? undefined : retry(message, revision, sent);
  }

  return { onEdit: () => void (seen.current ??= match), send, recover };
}

function nameOf(team: Match["home"]): string {
  return team?.name ?? t.match.unknown;
}

/** A team that replaces another takes over its id, so the names count too. */
function teamsOf({ home, away }: Match): string {
  return JSON.stringify([home?.id, home?.name, away?.id, away?.name]);
}

/** Sums up a match's teams, its outcome and the named figures of its score, for comparing. */
function playOf(match: Match, figures: readonly string[]): string {
  const { status, winner, forfeit, games } = match;
  const score = FIGURES.filter((name) => figures.includes(name)).map((name) => match[name] ?? 0);
  return JSON.stringify([teamsOf(match), status === "ENDED", winner?.id, forfeit, games, score]);
}
