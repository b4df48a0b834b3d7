import { useMemo, useReducer } from "react";
import {
  type DeskEventFragment,
  type DeskFragment,
  DeskUpdatedDocument,
  type PokerActionKind,
  type RankingsQuery,
  TvUpdatedDocument,
} from "../api/generated";
import { useFeed } from "../api/useFeed";
import type { Desk } from "./context";
import { addEvent, currentRankings, NO_CHANGES } from "./rankings";

/** The queries that are read again after any action if they are on the screen. None has a row for every player. */
const DETAILS = ["DeskLog", "Sales", "Money", "EntryDetail", "DealPreview", "Uncounted"];
const KEPT_BY_DESK = ["Viewer", "Desk", "Rankings", "Buttons", ...DETAILS];
const KEPT_BY_TV = ["Tv"];
const CHANGES_TV: PokerActionKind[] = [
  "BUY_IN",
  "REBUY",
  "ADD_ON",
  "REENTRY",
  "START",
  "LEVELS",
  "PAYOUTS",
  "TERMS",
  "BUST_AMENDMENT",
  "DEAL",
  "CANCEL",
];
const TV_READ_GAPS_MS = { Tv: 3000 };

/** Whether an event did or undid one of these actions. An event that may have changed anything counts too. */
function involves({ kind, action }: DeskEventFragment, kinds: PokerActionKind[]): boolean {
  if (action) return kinds.includes(action.undoes?.kind ?? action.kind);
  return kind !== "LEVEL_STARTED" && kind !== "REGISTRATION_CLOSED";
}

/** Returns the desk as it is now. Each event carries the clock, the totals and the rows that it changed. */
export function useLiveDesk(header: DeskFragment, read: NonNullable<RankingsQuery["pokerTournament"]>): Desk {
  const [changes, dispatch] = useReducer(addEvent, NO_CHANGES);
  useFeed({
    id: header.id,
    from: Math.min(header.sequence, read.sequence),
    subscription: DeskUpdatedDocument,
    keeps: KEPT_BY_DESK,
    needsTime: true,
    onEvent({ pokerTournamentUpdated: event }) {
      dispatch(event);
      return (name) => {
        if (name === "Rankings") return event.changedEntries === null;
        if (name === "Desk") return involves(event, ["LEVELS", "TERMS", "DEAL", "CANCEL"]);
        if (name === "Buttons") return involves(event, ["BUTTON", "BREAK_TABLE", "REDRAW", "TERMS"]);
        return DETAILS.includes(name) && event.kind !== "LEVEL_STARTED";
      };
    },
  });
  const rankings = useMemo(() => currentRankings(read, changes), [read, changes]);
  const seating = useMemo(() => {
    const seated = new Map<number, Desk["rankings"]>();
    for (const entry of rankings) {
      if (entry.seat) seated.set(entry.seat.table, [...(seated.get(entry.seat.table) ?? []), entry]);
    }
    // A table is open for as long as someone sits at it.
    return { seated, tables: [...seated.keys()].sort((a, b) => a - b) };
  }, [rankings]);
  return { ...header, rankings, ...seating };
}

/** Keeps a TV's query up to date. The levels and the payouts are read again only when they may have changed. */
export function useLiveTv(id: string, from: number | undefined): void {
  useFeed({
    id,
    from,
    subscription: TvUpdatedDocument,
    keeps: KEPT_BY_TV,
    readGapsMs: TV_READ_GAPS_MS,
    needsTime: true,
    onEvent:
      ({ pokerTournamentUpdated: event }) =>
      (name) =>
        name === "Tv" && involves(event, CHANGES_TV),
  });
}
