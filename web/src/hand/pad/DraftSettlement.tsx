import type { ReactNode } from "react";
import { type Draft, editDraft } from "../drafts";
import { SettlementForm } from "../SettlementForm";
import { readDraft } from "./readDraft";

export function DraftSettlement({ draft, onDone }: { draft: Draft; onDone?: () => void }): ReactNode {
  const { table, state, settlement } = readDraft(draft);
  const players = state.seats.map((seat) => ({ ...seat, isIn: !seat.hasFolded }));
  const stillIn = players.filter(({ isIn }) => isIn);
  return (
    <SettlementForm
      {...{ players, settlement }}
      decimals={table.decimals}
      pot={state.pot}
      board={state.board}
      isAllIn={stillIn.length > 1 && stillIn.some(({ stack }) => stack === 0)}
      onSubmit={async (changes) => {
        editDraft(draft.id, (now) => ({ settlement: { ...now.settlement, ...changes }, refusal: undefined }));
        onDone?.();
      }}
    />
  );
}
