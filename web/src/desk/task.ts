// A task is what the desk's dialog is showing, such as a sale or a bust. It is kept in the browser's history, so Back
// closes the dialog and a reload keeps it open.

import { useLocation, useNavigate } from "react-router";
import type { PlayerNameFragment, PokerPurchase, ReceiptFragment } from "../api/generated";
import { randomKey } from "../ui/randomKey";
import { hideAnnouncement } from "./announce";
import type { Entry } from "./context";

export interface Sale {
  kind: "sale";
  purchase: PokerPurchase;
  player: PlayerNameFragment;
  key: string;
  /** The player's `actionCount` when the sale was first opened. It is set only for a rebuy or an add-on. */
  seen?: number;
}

export type Task =
  | Sale
  | { kind: "find" | "deal" | "terms" | "levels" | "payouts" }
  | { kind: "receipt"; actionId: string; receipt: ReceiptFragment }
  | { kind: "bust"; playerId?: string }
  | { kind: "amend" | "hands"; actionId: string }
  | { kind: "pay"; playerIds: string[] }
  | { kind: "player" | "move"; player: PlayerNameFragment }
  | { kind: "count"; table: number };

/** The idempotency keys of sales that got no response, by purchase and player id. */
const unansweredSaleKeys = new Map<string, string>();

/**
 * Creates the task for a sale, with its idempotency key.
 *
 * The server refuses a second buy-in or re-entry by itself, but a player may buy many rebuys or add-ons. The key for
 * one of those is made from the number of actions in the player's log, and is reused until the server has responded. So
 * a double tap, a retry, and two staff who both make the sale all send the same key.
 */
export function createSale(purchase: PokerPurchase, player: PlayerNameFragment, entry?: Entry): Sale {
  if (!entry || (purchase !== "REBUY" && purchase !== "ADD_ON"))
    return { kind: "sale", purchase, player, key: randomKey() };
  const key = unansweredSaleKeys.get(purchase + player.id) ?? `${purchase}:${player.id}:${entry.actionCount}`;
  return { kind: "sale", purchase, player, key, seen: Number(key.split(":")[2]) };
}

export function recordSaleResponse({ purchase, player, key }: Sale, wasAnswered: boolean): void {
  if (wasAnswered) unansweredSaleKeys.delete(purchase + player.id);
  else unansweredSaleKeys.set(purchase + player.id, key);
}

let isClosing = false;
addEventListener("popstate", () => (isClosing = false));

/**
 * Returns the open task, and a function that replaces it with another task or closes it. The function does nothing and
 * returns false if the user has navigated away since the render, as they may while a request is in flight.
 */
export function useTask(): [Task | null, (task: Task | null) => boolean] {
  const { pathname, state, key } = useLocation();
  const navigate = useNavigate();
  const current: Task | null = state?.task ?? null;
  function open(task: Task | null): boolean {
    if (isClosing || (history.state?.key ?? "default") !== key) return false;
    if (task) {
      hideAnnouncement();
      void navigate(pathname, { state: { task }, replace: current !== null });
    } else if (current) {
      isClosing = true;
      void navigate(-1);
    }
    return true;
  }
  return [current, open];
}
