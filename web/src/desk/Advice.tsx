import type { ReactNode } from "react";
import {
  PokerAcceptMoveDocument,
  PokerBreakTableDocument,
  PokerCloseRegistrationDocument,
  PokerRedrawDocument,
} from "../api/generated";
import { t } from "../messages";
import { Banner } from "../ui/Banner";
import { DeskButton } from "./announce";
import type { Desk } from "./context";

/** A banner with the most urgent thing for the staff to do, if there is one. */
export function Advice({ desk: { id, advice, status, activeCount, sequence } }: { desk: Desk }): ReactNode {
  const messages = t.desk.advice;
  if (status === "RUNNING" && activeCount === 1) {
    const close = (
      <DeskButton mutation={PokerCloseRegistrationDocument} variables={{ id }}>
        {t.desk.settings.close}
      </DeskButton>
    );
    return (
      <Banner title={messages.lastOne} action={close}>
        {messages.lastOneHint}
      </Banner>
    );
  }
  if (advice?.finalTable) {
    const accept = (
      // The key comes from the tournament's sequence, so two staff who both accept get the same draw.
      <DeskButton
        mutation={PokerRedrawDocument}
        variables={{ id, idempotencyKey: `redraw:${sequence}` }}
        confirm={t.desk.tables.redrawWarning}
      >
        {messages.accept}
      </DeskButton>
    );
    return <Banner title={messages.finalTable} action={accept} />;
  }
  if (advice?.breakTable) {
    const accept = (
      <DeskButton
        mutation={PokerBreakTableDocument}
        variables={{ id, table: advice.breakTable }}
        confirm={t.desk.tables.breakWarning(advice.breakTable)}
      >
        {messages.accept}
      </DeskButton>
    );
    return <Banner title={messages.breakTable(advice.breakTable)} action={accept} />;
  }
  if (!advice?.move) return null;
  const { player, from, to } = advice.move;
  const accept = (
    <DeskButton
      mutation={PokerAcceptMoveDocument}
      variables={{ id, playerId: player.id, seat: { table: to.table, seat: to.seat } }}
    >
      {messages.accept}
    </DeskButton>
  );
  return (
    <Banner title={messages.move(player.name)} action={accept}>
      {messages.fromTo(t.desk.seat(from), t.desk.seat(to))}
    </Banner>
  );
}
