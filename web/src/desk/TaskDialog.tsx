import { Modal } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import type { ReactNode } from "react";
import { t } from "../messages";
import { Step } from "../ui/Step";
import { AmendBust } from "./AmendBust";
import { Bust } from "./Bust";
import type { Desk } from "./context";
import { BustHands } from "./BustHands";
import { CountTable } from "./CountChips";
import { WorkOutDeal } from "./deal/WorkOutDeal";
import { EditLevels } from "./levels/EditLevels";
import { Pay } from "./money/Pay";
import { PayoutsForm } from "./money/Payouts";
import { PlayerDetail } from "./PlayerDetail";
import { ReceiptStep } from "./Receipt";
import { FindPlayer, Sell } from "./Sell";
import { MovePlayer } from "./seating";
import { type Task, useTask } from "./task";
import { EditTerms } from "./terms/EditTerms";

function partsOf(task: Task, desk: Desk): [title: string, body: ReactNode] {
  switch (task.kind) {
    case "find":
      return [t.desk.buyIn, <FindPlayer desk={desk} />];
    case "sale":
      return [t.desk.purchase[task.purchase], <Sell desk={desk} sale={task} />];
    case "receipt":
      return [t.desk.receipt.title(task.receipt.number), <ReceiptStep desk={desk} {...task} />];
    case "bust":
      return [t.desk.bust.title, <Bust desk={desk} playerId={task.playerId} />];
    case "player":
      return [task.player.name, <PlayerDetail desk={desk} playerId={task.player.id} />];
    case "move":
      return [t.desk.advice.move(task.player.name), <MovePlayer desk={desk} playerId={task.player.id} />];
    case "count":
      return [t.desk.tables.name(task.table), <CountTable desk={desk} table={task.table} />];
    case "amend":
      return [t.desk.amend.title, <AmendBust desk={desk} actionId={task.actionId} />];
    case "hands":
      return [t.desk.hands.title, <BustHands actionId={task.actionId} />];
    case "pay":
      return [
        t.desk.money.payment,
        task.playerIds.map((id) => <Pay key={id} desk={desk} playerId={id} isOnly={task.playerIds.length === 1} />),
      ];
    case "payouts":
      return [t.desk.money.payouts, <PayoutsForm desk={desk} />];
    case "deal":
      return [t.desk.deal.title, <WorkOutDeal desk={desk} />];
    case "terms":
      return [t.desk.terms.title, <EditTerms desk={desk} />];
    case "levels":
      return [t.desk.clock.levels, <EditLevels desk={desk} />];
  }
}

export function TaskDialog({ desk }: { desk: Desk }): ReactNode {
  const [task, open] = useTask();
  const [title, body] = task ? partsOf(task, desk) : [];
  return (
    <Modal
      opened={task !== null}
      onClose={() => open(null)}
      title={title}
      fullScreen={useMediaQuery("(max-width: 36em)")}
      // The dialog opens at once, and the second half of a double tap on the button that opened it doesn't close it.
      transitionProps={{ duration: 0 }}
      closeOnClickOutside={false}
    >
      <Step key={task?.kind}>{body}</Step>
    </Modal>
  );
}
