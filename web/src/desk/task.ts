// The desk's dialog is kept in the browser's history, so Back closes it and a reload keeps it.

import { useLocation, useNavigate } from "react-router";
import type { NamedFragment, PokerPurchase, ReceiptFragment } from "../api/generated";
import { randomKey } from "../ui/randomKey";
import { hush } from "./announce";
import type { Entry } from "./context";

export interface Sale {
  kind: "sale";
  purchase: PokerPurchase;
  player: NamedFragment;
  key: string;
  /** The length of the player's log when it was opened. */
  seen?: number;
}

export type Task =
  | Sale
  | { kind: "find" }
  | { kind: "receipt"; actionId: string; receipt: ReceiptFragment }
  | { kind: "bust"; playerId?: string }
  | { kind: "player" | "move"; player: NamedFragment }
  | { kind: "count"; table: number };

/** The keys of sales that got no answer, by what was sold to whom. */
const doubts = new Map<string, string>();

/**
 * The server lets a player in only once, but sells chips again and again. So the key of such a sale is made from how far the player's
 * log had come, and kept until it has had an answer. It is then the same for a double tap, a retry, and two staff who both sell it.
 */
export function sale(purchase: PokerPurchase, player: NamedFragment, entry?: Entry): Sale {
  if (!entry || (purchase !== "REBUY" && purchase !== "ADD_ON"))
    return { kind: "sale", purchase, player, key: randomKey() };
  const key = doubts.get(purchase + player.id) ?? `${purchase}:${player.id}:${entry.actionCount}`;
  return { kind: "sale", purchase, player, key, seen: Number(key.split(":")[2]) };
}

export function noteAnswer({ purchase, player, key }: Sale, wasAnswered: boolean): void {
  if (wasAnswered) doubts.delete(purchase + player.id);
  else doubts.set(purchase + player.id, key);
}

let isLeaving = false;
addEventListener("popstate", () => (isLeaving = false));

/**
 * The task that is open, and the way to open another in its place or none. That does nothing, and gives false, if the user has gone
 * on to something else, as they may while an answer is on its way.
 */
export function useTask(): [Task | null, (task: Task | null) => boolean] {
  const [{ pathname, state, key }, navigate] = [useLocation(), useNavigate()];
  const current: Task | null = state?.task ?? null;
  function open(task: Task | null): boolean {
    if (isLeaving || (history.state?.key ?? "default") !== key) return false;
    if (task) {
      hush();
      void navigate(pathname, { state: { task }, replace: current !== null });
    } else if (current) {
      isLeaving = true;
      void navigate(-1);
    }
    return true;
  }
  return [current, open];
}
