import { Modal } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import type { ReactNode } from "react";
import { t } from "../messages";
import { Step } from "../ui/Step";
import { Bust } from "./Bust";
import type { Desk } from "./context";
import { PlayerDetail } from "./PlayerDetail";
import { ReceiptStep } from "./Receipt";
import { FindPlayer, Sell } from "./Sell";
import { CountChips, MovePlayer } from "./seating";
import { type Task, useTask } from "./task";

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
      return [t.desk.tables.name(task.table), <CountChips desk={desk} table={task.table} />];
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
