import type { OperationVariables } from "@apollo/client";
import { type ButtonProps, Group, Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import { type ActionResultFragment, type PlacementFragment, PokerUndoDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton, type ActionProps } from "../ui/ActionButton";
import { Figures } from "../ui/Figures";

const TOAST_DURATION_MS = 8000;

export interface DeskActionResult {
  done: ActionResultFragment | null;
}

let lastToastId: string | undefined;

/** Hides the last announcement. If it stayed over a dialog, its Undo button would cover the dialog's close button. */
export function hideAnnouncement(): void {
  if (lastToastId) notifications.hide(lastToastId);
}

/**
 * Shows a toast that says what a desk action did, with an Undo button. A table break or a redraw shows the new seats
 * instead.
 */
export function announce({ done }: DeskActionResult): void {
  const action = done?.action;
  if (!action) return;
  hideAnnouncement();
  if (action.kind === "BREAK_TABLE" || action.kind === "REDRAW") return showSeats(action.seats);
  lastToastId = notifications.show({
    autoClose: TOAST_DURATION_MS,
    message: (
      <Group wrap="nowrap" justify="space-between" gap="xs">
        <Text size="sm" c="bright">
          {action.summary}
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
  return (
    <DeskButton variant="default" {...rest} mutation={PokerUndoDocument} variables={{ actionId }}>
      {t.desk.undo}
    </DeskButton>
  );
}
