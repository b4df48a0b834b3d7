// The form for a tournament's terms has one flat input for each figure. This module fills those inputs in, and turns
// them back into the fields of a mutation's input.

import type {
  DeadlineFragment,
  DeskFragment,
  OfferFragment,
  PokerDeadlineInput,
  PokerPointsFormula,
  PokerTournamentInput,
} from "../../api/generated";
import { fromUnits } from "../../ui/amount";
import type { Fields } from "../../ui/Form";
import { toDateTimeInput } from "../../ui/format";
import { formatShares, parseShares } from "../money/shares";

/** A tournament or a template, or anything else that has terms. */
export type Source = Pick<DeskFragment, "currency" | "currencyDecimals" | "terms" | "payoutShares" | "payoutUnit">;

export const EXTRAS = ["rebuy", "addOn", "reentry"] as const;
export type Extra = (typeof EXTRAS)[number];

export type TermsInput = Omit<PokerTournamentInput, "clubId" | "name">;
export type Values = Record<string, string>;

export function toValues({ terms, payoutShares, payoutUnit, currencyDecimals }: Source): Values {
  const { buyIn } = terms;
  const cash = (amount?: number) => (amount ? fromUnits(amount, currencyDecimals) : "");
  const deadline = (name: string, until?: DeadlineFragment | null) => ({
    [`${name}.level`]: String(until?.level ?? ""),
    [`${name}.at`]: toDateTimeInput(until?.at),
  });
  function extra(name: Extra): Values {
    const offer = terms[name];
    const isLikeBuyIn = (it: OfferFragment) =>
      it.cost === buyIn.cost && it.rake === buyIn.rake && it.chips === buyIn.chips;
    const charge = name === "reentry" && offer && isLikeBuyIn(offer) ? null : offer;
    return {
      [`${name}.cost`]: charge ? fromUnits(charge.cost, currencyDecimals) : "",
      [`${name}.rake`]: cash(charge?.rake),
      [`${name}.chips`]: String(charge?.chips ?? ""),
      [`${name}Limit`]: String(offer ? (offer.limit ?? "") : name === "reentry" ? "" : 1),
      [`${name}Window.from`]: String(offer?.window?.fromLevel ?? ""),
      ...deadline(`${name}Window`, offer?.window?.until),
    };
  }
  return Object.assign(
    {
      "buyIn.cost": fromUnits(buyIn.cost, currencyDecimals),
      "buyIn.rake": cash(buyIn.rake),
      "buyIn.chips": String(buyIn.chips),
      bounty: cash(terms.bounty),
      progressive: terms.progressive,
      ...deadline("lateRegistration", terms.lateRegistration),
      seatsPerTable: String(terms.seatsPerTable),
      startingTables: String(terms.startingTables),
      maxPlayers: String(terms.maxPlayers ?? ""),
      guarantee: cash(terms.guarantee),
      payoutShares: formatShares(payoutShares),
      payoutUnit: cash(payoutUnit),
      pointsFormula: terms.pointsFormula,
    },
    ...EXTRAS.map(extra),
  );
}

/** Reads every term. `payoutShares` is undefined if the shares don't add up. */
export function readTerms({ amount, text, time, has }: Fields, decimals: number): TermsInput {
  const cash = (name: string) => amount(name, decimals) ?? 0;
  const charge = (name: string) => ({
    cost: cash(`${name}.cost`),
    rake: cash(`${name}.rake`),
    chips: amount(`${name}.chips`) ?? amount("buyIn.chips") ?? 0,
  });
  function deadline(name: string): PokerDeadlineInput | null {
    const until = { level: amount(`${name}.level`), at: time(`${name}.at`) };
    return until.level === null && until.at === null ? null : until;
  }
  const [rebuy, addOn, reentry] = EXTRAS.map((name) => {
    const hasCost = text(`${name}.cost`) !== "";
    const limit = amount(`${name}Limit`);
    // Re-entries need no cost of their own, so only a limit of 0 ends them. With a blank one the server refuses any terms.
    if (name === "reentry" ? limit === 0 : !hasCost) return { charge: null, limit: null, window: null };
    const window = { fromLevel: amount(`${name}Window.from`), until: deadline(`${name}Window`) };
    return { charge: hasCost ? charge(name) : null, limit, window: window.fromLevel || window.until ? window : null };
  });
  return {
    buyIn: charge("buyIn"),
    bounty: cash("bounty"),
    progressive: has("progressive"),
    rebuy: rebuy.charge,
    maxRebuys: rebuy.limit,
    rebuyWindow: rebuy.window,
    addOn: addOn.charge,
    maxAddOns: addOn.limit,
    addOnWindow: addOn.window,
    reentry: reentry.charge,
    maxReentries: reentry.limit ?? 0,
    reentryWindow: reentry.window,
    lateRegistration: deadline("lateRegistration"),
    seatsPerTable: amount("seatsPerTable") ?? 0,
    startingTables: amount("startingTables") ?? 0,
    maxPlayers: amount("maxPlayers"),
    guarantee: cash("guarantee"),
    payoutShares: parseShares(text("payoutShares")),
    payoutUnit: cash("payoutUnit"),
    pointsFormula: text("pointsFormula") as PokerPointsFormula,
  };
}

const OFFERS: Record<string, Extra> = { maxRebuys: "rebuy", maxAddOns: "addOn", maxReentries: "reentry" };

/**
 * Keeps the terms that the user has changed. An input's name begins with that of its term. An offer's charge, limit and
 * window are kept together, because none of them stands without the others.
 */
export function changedTerms(terms: TermsInput, values: Values, { isChanged }: Fields): Partial<TermsInput> {
  const changed = Object.keys(values).filter(isChanged);
  const isWanted = (term: string) =>
    changed.some((name) => name.startsWith(OFFERS[term] ?? term.replace(/Window$/, "")));
  return Object.fromEntries(Object.entries(terms).filter(([term]) => isWanted(term)));
}
