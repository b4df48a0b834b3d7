import type { DealFragment } from "../../api/generated";
import { t } from "../../messages";
import { joinWithDots } from "../../ui/format";

/** Returns a label and an amount for each prize. The places that a deal covers have their players' names. */
export function prizeRows({ payouts, deal }: { payouts: number[]; deal: DealFragment | null }): [string, number][] {
  const byPlace = payouts.map((prize, index): [string, number] => [t.desk.place(index + 1), prize]);
  if (!deal) return byPlace;
  const isDecided = deal.playFor === 0;
  const agreed = deal.shares.map(({ player, position, amount }): [string, number] => [
    joinWithDots(isDecided && t.desk.place(position), player.name),
    amount,
  ]);
  if (!isDecided) agreed.unshift([t.desk.deal.toPlayFor, deal.playFor]);
  return [...agreed, ...byPlace.slice(deal.shares.length)];
}
