import { useOutletContext } from "react-router";
import type { DeskFragment, EntryFragment, OfferFragment, PokerPurchase } from "../api/generated";
import { formatUnits } from "../ui/amount";

export interface Desk extends DeskFragment {
  rankings: Entry[];
  /** The numbers of the open tables, in order. */
  tables: number[];
  /** The entries at each open table, by the table's number. */
  seated: Map<number, Entry[]>;
}

export type Entry = EntryFragment;

/** Returns the poker tournament whose page contains the calling tab. */
export function useDesk(): Desk {
  return useOutletContext();
}

export function formatMoney(of: Pick<Desk, "currency" | "currencyDecimals">, amount: number): string {
  const style = { style: "currency", currency: of.currency, currencyDisplay: "narrowSymbol" } as const;
  return formatUnits(amount, of.currencyDecimals, style);
}

/** Whether the viewer is staff and the tournament has not ended. */
export function canRunDesk({ viewerCanManage, status }: Desk): boolean {
  return viewerCanManage && (status === "REGISTRATION" || status === "RUNNING");
}

export function entryOf(desk: Desk, playerId: string): Entry | undefined {
  return desk.rankings.find(({ player }) => player.id === playerId);
}

export function activeEntries(desk: Desk): Entry[] {
  return desk.rankings.filter(({ status }) => status === "ACTIVE");
}

/** Returns the entry in each of a table's seats, starting from seat 1. A free seat is undefined. */
export function seatsAt(desk: Desk, table: number): (Entry | undefined)[] {
  const seated = desk.seated.get(table) ?? [];
  return Array.from({ length: desk.terms.seatsPerTable }, (_, index) =>
    seated.find(({ seat }) => seat?.seat === index + 1),
  );
}

export function offerOf({ terms }: Desk, purchase: PokerPurchase): OfferFragment | null {
  return { BUY_IN: terms.buyIn, REBUY: terms.rebuy, ADD_ON: terms.addOn, REENTRY: terms.reentry }[purchase];
}

/** What can be sold to a player now. */
export function availablePurchases(desk: Desk, entry: Entry): PokerPurchase[] {
  const taken = { BUY_IN: 0, REBUY: entry.rebuys, ADD_ON: entry.addOns, REENTRY: entry.reentries };
  const purchasesByStatus = {
    REGISTERED: ["BUY_IN"],
    ACTIVE: ["REBUY", "ADD_ON"],
    BUSTED: ["REENTRY"],
    DEAL: [],
  } as const;
  return purchasesByStatus[entry.status].filter((purchase) => {
    const offer = offerOf(desk, purchase);
    return canRunDesk(desk) && offer?.isOpen && taken[purchase] < (offer.limit ?? Infinity);
  });
}
