import { useOutletContext } from "react-router";
import type { DeskFragment, EntryFragment, OfferFragment, PokerPurchase } from "../api/generated";
import { showUnits } from "../ui/amount";

export type Desk = DeskFragment;
export type Entry = EntryFragment;

/** Returns the poker tournament whose page contains the calling tab. */
export function useDesk(): Desk {
  return useOutletContext();
}

export function money(of: Pick<Desk, "currency" | "currencyDecimals">, amount: number): string {
  const style = { style: "currency", currency: of.currency, currencyDisplay: "narrowSymbol" } as const;
  return showUnits(amount, of.currencyDecimals, style);
}

/** Whether the viewer is staff and the tournament has not ended. */
export function isAtWork({ viewerCanManage, status }: Desk): boolean {
  return viewerCanManage && (status === "REGISTRATION" || status === "RUNNING");
}

export function entryOf(desk: Desk, playerId: string): Entry | undefined {
  return desk.rankings.find(({ player }) => player.id === playerId);
}

/** Returns the entry in each of a table's seats, starting from seat 1. A free seat is undefined. */
export function seatsAt(desk: Desk, table: number): (Entry | undefined)[] {
  const seated = desk.rankings.filter(({ seat }) => seat?.table === table);
  return Array.from({ length: desk.terms.seatsPerTable }, (_, index) =>
    seated.find(({ seat }) => seat?.seat === index + 1),
  );
}

export function offerOf({ terms }: Desk, purchase: PokerPurchase): OfferFragment | null {
  return { BUY_IN: terms.buyIn, REBUY: terms.rebuy, ADD_ON: terms.addOn, REENTRY: terms.reentry }[purchase];
}

/** What can be sold to a player now. */
export function onSale(desk: Desk, entry: Entry): PokerPurchase[] {
  const taken = { BUY_IN: 0, REBUY: entry.rebuys, ADD_ON: entry.addOns, REENTRY: entry.reentries };
  const fitting = { REGISTERED: ["BUY_IN"], ACTIVE: ["REBUY", "ADD_ON"], BUSTED: ["REENTRY"], DEAL: [] } as const;
  return fitting[entry.status].filter((purchase) => {
    const offer = offerOf(desk, purchase);
    return isAtWork(desk) && offer?.isOpen && taken[purchase] < (offer.limit ?? Infinity);
  });
}
