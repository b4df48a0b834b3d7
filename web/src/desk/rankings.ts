// A desk reads its rankings once, and then lays the rows that events have changed over them. They stay out of the
// Apollo cache, which would go through every row of a large field for each event.

import type { DeskUpdatedSubscription, EntryFragment, RankingsQuery } from "../api/generated";

type Read = NonNullable<RankingsQuery["pokerTournament"]>;
type Event = DeskUpdatedSubscription["pokerTournamentUpdated"];

/** What events have changed. Each part has its event's number, so a read that is newer than that part overrides it. */
export interface Changes {
  sequence: number;
  entrantCount: number;
  activeCount: number;
  /** The latest row of each player, by their id. It is null for a player who no longer has one. */
  rows: Map<string, { sequence: number; entry: EntryFragment | null }>;
}

export const NO_CHANGES: Changes = { sequence: 0, entrantCount: 0, activeCount: 0, rows: new Map() };

/** The server's order of names. English has no rules of its own, so it stands for Unicode's root order. */
const compareNames = new Intl.Collator("en", { numeric: true }).compare;

export function addEvent(changes: Changes, { sequence, changedEntries, removedPlayers, tournament }: Event): Changes {
  if (!changedEntries || changedEntries.length + removedPlayers.length === 0) return changes;
  const rows = new Map(changes.rows);
  for (const entry of changedEntries) rows.set(entry.player.id, { sequence, entry });
  for (const { id } of removedPlayers) rows.set(id, { sequence, entry: null });
  return { sequence, entrantCount: tournament.entrantCount, activeCount: tournament.activeCount, rows };
}

/** Returns the rankings that the server would give now. */
export function currentRankings(read: Read, { sequence, entrantCount, activeCount, rows }: Changes): EntryFragment[] {
  if (sequence <= read.sequence) return read.rankings;
  const entries = new Map<string, EntryFragment | null>(read.rankings.map((entry) => [entry.player.id, entry]));
  for (const [id, row] of rows) if (row.sequence > read.sequence) entries.set(id, row.entry);

  // A buy-in or a bust moves the position of players whose rows it doesn't otherwise change.
  function positionOf({ status, outlasted }: EntryFragment): number | null {
    if (outlasted !== null) return entrantCount - outlasted;
    return status === "ACTIVE" ? activeCount : null;
  }
  const rank = ({ position }: EntryFragment) => position ?? Number.MAX_SAFE_INTEGER;
  return [...entries.values()]
    .flatMap((entry) => (entry ? { ...entry, position: positionOf(entry) } : []))
    .sort((a, b) => rank(a) - rank(b) || b.chips - a.chips || compareNames(a.player.name, b.player.name));
}
