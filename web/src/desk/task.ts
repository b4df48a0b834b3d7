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
}

export type Task =
  | Sale
  | { kind: "find" }
  | { kind: "receipt"; actionId: string; receipt: ReceiptFragment }
  | { kind: "bust"; playerId?: string }
  | { kind: "player" | "move"; player: NamedFragment }
  | { kind: "count"; table: number };

/**
 * The server lets a player in only once, but sells chips again and again. So the key of such a sale is made from how far the player's
 * log had come. It is then the same for a double tap, a retry, and two staff who both sell it.
 */
export function sale(purchase: PokerPurchase, player: NamedFragment, entry?: Entry): Sale {
  const isRepeatable = entry && (purchase === "REBUY" || purchase === "ADD_ON");
  return {
    kind: "sale",
    purchase,
    player,
    key: isRepeatable ? `${purchase}:${player.id}:${entry.actionCount}` : randomKey(),
  };
}

let isLeaving = false;
addEventListener("popstate", () => (isLeaving = false));

/** The task that is open, and the way to open another in its place or none. */
export function useTask(): [Task | null, (task: Task | null) => void] {
  const [{ pathname, state }, navigate] = [useLocation(), useNavigate()];
  function open(task: Task | null): void {
    // An answer may come after its dialog has been closed.
    const isOpen = Boolean(history.state?.usr?.task);
    if (task) hush();
    if (task) void navigate(pathname, { state: { task }, replace: isOpen });
    else if (isOpen && !isLeaving) {
      isLeaving = true;
      void navigate(-1);
    }
  }
  return [state?.task ?? null, open];
}
