import { useViewer } from "../account/session";
import { applyEvent, client } from "../api/client";
import {
  ReactionsUpdatedDocument,
  type TeamRowFragment,
  TeamsDocument,
  type TournamentEventKind,
  TournamentUpdatedDocument,
  type TournamentUpdatedSubscription,
} from "../api/generated";
import { type IsStale, useFeed } from "../api/useFeed";
import { useLive } from "../api/useLive";
import type { Tournament } from "./context";

type Event = TournamentUpdatedSubscription["tournamentUpdated"];

const RANKINGS = ["Standings", "Tables", "Seeding", "Predictions"];
const SCHEDULE = ["Stations", "Overlay"];
const RECAPS = ["TournamentRecap", "PlayerRecap"];
const OUTCOME = ["Tournament", "CorrectedSeeding", "StageDecisions", "LineUps", ...RANKINGS, ...SCHEDULE, ...RECAPS];
const KEPT = ["Viewer", "Tournament", "Bracket", "Teams", "Match", "Standings", "Tables", "Seeding", ...SCHEDULE];
/** The predictions are read separately for each reader, and the others may be open on every phone in a room. */
const READ_GAPS_MS = { Standings: 3000, Tables: 3000, Stations: 3000, Predictions: 10_000 };

/**
 * The queries that each kind of event changes without carrying the change. After a kind that is not listed, such as a
 * start or a change of settings, every query on the screen is read again.
 */
const STALE_AFTER: Partial<Record<TournamentEventKind, string[]>> = {
  ORGANISERS_CHANGED: ["TournamentViewer", "Organisers"],
  TEAMS_ADDED: ["ProposedSeeds", ...RANKINGS, ...SCHEDULE],
  TEAM_UPDATED: ["Claims", "LineUps"],
  ROSTER_CHANGED: ["Claims", "Subs", "LineUps", "ProposedSeeds"],
  PLACE_CLAIMED: ["Claims", ...RECAPS],
  TEAM_CHECKED_IN: [],
  TEAM_CHECKED_OUT: [],
  TEAM_REMOVED: ["Teams", "ProposedSeeds", ...RANKINGS, ...SCHEDULE],
  SEEDS_CHANGED: ["Teams"],
  TEAM_WITHDRAWN: OUTCOME,
  TEAM_DISQUALIFIED: OUTCOME,
  TEAM_REINSTATED: OUTCOME,
  MATCH_ASSIGNED: SCHEDULE,
  MATCH_UNASSIGNED: SCHEDULE,
  MATCH_CALLED: ["Stations"],
  LOBBY_CHANGED: [],
  RESULT_PROPOSED: [],
  RESULT_DISPUTED: [],
  GAME_STARTED: SCHEDULE,
  MATCH_STARTED: [...SCHEDULE, "Predictions"],
  MATCH_SCORED: [],
  MATCH_ENDED: [...RANKINGS, ...SCHEDULE],
  MATCH_CORRECTED: OUTCOME,
  MATCH_REOPENED: OUTCOME,
  RULING_CHANGED: OUTCOME,
  TEAMS_SWAPPED: [...OUTCOME, "Teams"],
  POINTS_ADJUSTED: OUTCOME,
  ABSENCE_CHANGED: OUTCOME,
  STAGE_COMPLETED: [...OUTCOME, "TournamentViewer"],
  COMPLETED: [...OUTCOME, "TournamentViewer"],
  REOPENED: [...OUTCOME, "TournamentViewer"],
  BADGE_AWARDED: RECAPS,
  BADGE_REVOKED: RECAPS,
};

interface Options {
  /** The viewer's team, or undefined while that is not known. */
  ownTeam?: Tournament["viewerTeam"];
  needsTime?: boolean;
}

/**
 * Keeps a tournament's queries up to date, from event number `from` on. An event carries the matches and teams that it
 * changed, and the cache applies them. Anything else that it changed is read again if it is on the screen.
 */
export function useLiveTournament(id: string, from: number | undefined, options: Options = {}): void {
  const playerId = useViewer()?.player.id;
  useFeed({
    id,
    from,
    subscription: TournamentUpdatedDocument,
    keeps: KEPT,
    readGapsMs: READ_GAPS_MS,
    needsTime: options.needsTime ?? false,
    onEvent: ({ tournamentUpdated: event }) => staleAfter(event, options.ownTeam, playerId),
  });
}

/** Keeps the reactions of a tournament's matches in the cache. No query asks the server for them. */
export function useLiveReactions(id: string): void {
  useLive(
    ReactionsUpdatedDocument,
    { id },
    { streamsWhile: "focused", onData: (data) => applyEvent(ReactionsUpdatedDocument, { id }, [data]) },
  );
}

function staleAfter(event: Event, ownTeam: Options["ownTeam"], playerId: string | undefined): IsStale {
  const { kind, isRedrawn, teams } = event;
  const matches = [...event.affectedMatches, ...(event.match ? [event.match] : [])];
  // With a match, this kind means that the match was put in a station's queue.
  const names = kind === "STATIONS_CHANGED" && event.match ? SCHEDULE : STALE_AFTER[kind];
  const lacksTeams = kind === "TEAMS_ADDED" && !appendTeams(event.tournament.id, teams);
  const concernsViewer =
    ownTeam === undefined ||
    (ownTeam !== null && kind === "TEAM_REMOVED") ||
    teams.some(({ id, players }) => id === ownTeam?.id || players.some((it) => !playerId || it.id === playerId)) ||
    (ownTeam !== null &&
      matches.some(({ id, home, away }) => id === ownTeam.nextMatch?.id || [home?.id, away?.id].includes(ownTeam.id)));

  return (name, variables) => {
    if (!names || isRedrawn) return name !== "Viewer";
    if (names.includes(name)) return true;
    if (name === "Teams") return lacksTeams;
    if (name === "TournamentViewer" || name === "OwnTeam") return concernsViewer;
    return ["Match", "MatchViewer", "MatchGames"].includes(name) && matches.some(({ id }) => id === variables.id);
  };
}

/** Adds new teams to the end of the cached list, and returns whether that left the list complete and in order. */
function appendTeams(id: string, added: TeamRowFragment[]): boolean {
  const query = { query: TeamsDocument, variables: { id } };
  const tournament = client.readQuery(query)?.tournament;
  const isLoading = [...client.getObservableQueries("active")].some(
    (it) => it.queryName === "Teams" && it.getCurrentResult().loading,
  );
  if (!tournament || isLoading) return false;
  const known = new Set(tournament.teams.map((team) => team.id));
  const teams = [...tournament.teams, ...added.filter((team) => !known.has(team.id))];
  client.writeQuery({ ...query, data: { tournament: { ...tournament, teams } } });
  return teams.every(({ seed }, index) => seed === index + 1);
}
