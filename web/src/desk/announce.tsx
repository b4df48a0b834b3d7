import type { OperationVariables } from "@apollo/client";
import { type ButtonProps, Group, List, Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import { client } from "../api/client";
import { type ApiError, showError } from "../api/errors";
import {
  type ActionResultFragment,
  type ActionSummaryFragment,
  DeskActionDocument,
  type PlacementFragment,
  type ReceiptFragment,
  PokerUndoDocument,
  type PokerUndoMutationVariables,
} from "../api/generated";
import { t } from "../messages";
import { ActionButton, type ActionProps } from "../ui/ActionButton";
import { askToConfirm } from "../ui/askToConfirm";
import { Figures } from "../ui/Figures";
import { type Desk, formatMoney } from "./context";

const TOAST_DURATION_MS = 8000;

export interface DeskActionResult {
  done: ActionResultFragment | null;
}

let lastToastId: string | undefined;

/** Hides the last announcement. If it stayed over a dialog, its Undo button would cover the dialog's close button. */
export function hideAnnouncement(): void {
  if (lastToastId) notifications.hide(lastToastId);
}

/** Says what an action did. A payment has its private details too, for those who may see them. */
export function describe(action: ActionSummaryFragment): string {
  const { summary, amountPaid, unpaidReceipt, player } = action.undoes ?? action;
  const messages = t.desk.log;
  const name = player?.name ?? "";
  const money = formatMoney(action.tournament, Math.abs(amountPaid ?? 0));
  let words = summary;
  if (unpaidReceipt) words = messages.unpaid(name, unpaidReceipt.number);
  else if (amountPaid) words = amountPaid < 0 ? messages.handedIn(name, money) : messages.withAmount(summary, money);
  return action.undoes ? messages.undone(words) : words;
}

/** Says what undoing a sale means for the money. */
export function voidWarning(desk: Desk, { number, handedOver }: ReceiptFragment): string {
  return t.desk.receipt.voidWarning(number, handedOver > 0 && formatMoney(desk, handedOver));
}

async function describeById(id: string): Promise<string> {
  const response = await client.query({ query: DeskActionDocument, variables: { id } }).catch(() => undefined);
  const action = response?.data?.node;
  return action && "summary" in action ? describe(action as ActionSummaryFragment) : t.desk.log.unknown;
}

/** Handles a refusal that names an action in the way, by showing it together with that action. */
export function showBlocker({ message, actionId }: ApiError): Promise<null> | undefined {
  if (!actionId) return undefined;
  return describeById(actionId).then((action) => {
    showError(t.desk.log.blockedBy(message, action));
    return null;
  });
}

/** Lists the actions in the way of an undo, and asks whether to undo them with it. */
async function askToUndoTogether(
  actionIds: string[],
  undo: PokerUndoMutationVariables,
): Promise<PokerUndoMutationVariables | null> {
  const withActionIds = [undo.withActionIds ?? [], actionIds].flat();
  const [target, ...blockers] = await Promise.all([undo.actionId, ...withActionIds].map(describeById));
  const question = (
    <>
      {t.desk.log.dependOn(target)}
      <List my="xs">
        {blockers.map((action, index) => (
          <List.Item key={index}>{action}</List.Item>
        ))}
      </List>
    </>
  );
  return (await askToConfirm(question, t.desk.log.undoAll(blockers.length + 1))) ? { ...undo, withActionIds } : null;
}

/**
 * Shows a toast that says what a desk action did, with an Undo button. An action that draws new seats for players
 * shows those instead.
 */
export function announce({ done }: DeskActionResult): void {
  const action = done?.action;
  if (!action) return;
  hideAnnouncement();
  if (["BREAK_TABLE", "REDRAW", "TERMS"].includes(action.kind) && action.seats.length > 0)
    return showSeats(action.seats);
  lastToastId = notifications.show({
    autoClose: TOAST_DURATION_MS,
    message: (
      <Group wrap="nowrap" justify="space-between" gap="xs">
        <Text size="sm" c="bright">
          {describe(action)}
        </Text>
        {action.isUndoable && <UndoButton actionId={action.id} flex="none" />}
      </Group>
    ),
  });
}

/** Opens a dialog that lists players' new seats, for reading out to the room. */
export function showSeats(seats: PlacementFragment[]): void {
  const sorted = seats.toSorted((a, b) => a.seat.table - b.seat.table || a.seat.seat - b.seat.seat);
  const children = <Figures of={sorted.map(({ player, seat }) => [t.desk.seat(seat), player.name])} />;
  modals.open({ title: t.desk.tables.newSeats, children });
}

type Props<Data, Variables> = ActionProps<Data, Variables> & ButtonProps & { "aria-label"?: string };

/** A button that runs a desk action and announces the result. */
export function DeskButton<Data extends DeskActionResult, Variables extends OperationVariables>(
  props: Props<Data, Variables>,
): ReactNode {
  function onDone(data: Data): void {
    props.onDone?.(data);
    announce(data);
  }
  return <ActionButton {...props} onDone={onDone} />;
}

export function UndoButton({
  actionId,
  ...rest
}: { actionId: string } & Partial<Pick<Props<DeskActionResult, never>, "confirm" | "onDone" | "aria-label">> &
  Omit<ButtonProps, "children">): ReactNode {
  const recover = (error: ApiError, undo: PokerUndoMutationVariables) =>
    error.actionIds?.length ? askToUndoTogether(error.actionIds, undo) : showBlocker(error);
  return (
    <DeskButton variant="default" {...rest} mutation={PokerUndoDocument} variables={{ actionId }} options={{ recover }}>
      {t.desk.undo}
    </DeskButton>
  );
}
