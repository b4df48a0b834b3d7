import { Box, Button, Card, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { PokerMarkUnpaidDocument, type ReceiptFragment } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Figures } from "../ui/Figures";
import { joinWithDots, formatDateTime } from "../ui/format";
import { PrintButton } from "../ui/PrintButton";
import { UndoButton, voidWarning } from "./announce";
import { type Desk, canRunDesk, formatMoney } from "./context";
import { useTask } from "./task";

interface Props {
  desk: Desk;
  actionId: string;
  receipt: ReceiptFragment;
}

export function ReceiptStep({ desk, actionId, receipt }: Props): ReactNode {
  const [, open] = useTask();
  const messages = t.desk.receipt;
  // The receipt fits an 80 mm till roll.
  const sheet = (
    <Box maw="72mm" mx="auto" w="100%">
      <Text fw={700} ta="center">
        {desk.club.name}
      </Text>
      <Text ta="center">{desk.name}</Text>
      <Text ta="center" size="sm">
        {joinWithDots(
          messages.title(receipt.number),
          receipt.isVoid && messages.void,
          receipt.isUnpaid && messages.unpaid,
        )}
      </Text>
      <Text ta="center" fz={24} fw={800} lh={1.25} my="sm">
        {receipt.player.name}
        <br />
        {receipt.seat && t.desk.seat(receipt.seat)}
      </Text>
      <Figures
        of={[
          [t.desk.purchase[receipt.purchase], formatMoney(desk, receipt.cost)],
          [messages.rake, receipt.rake > 0 && formatMoney(desk, receipt.rake)],
          [messages.bounty, receipt.bounty > 0 && formatMoney(desk, receipt.bounty)],
          [
            messages.handedOver,
            !receipt.isUnpaid && receipt.handedOver !== receipt.cost && formatMoney(desk, receipt.handedOver),
          ],
          [messages.chips, receipt.chips.toLocaleString()],
          [messages.time, formatDateTime(receipt.issuedAt)],
        ]}
      />
    </Box>
  );
  const hasNext = receipt.purchase === "BUY_IN" && canRunDesk(desk) && desk.isRegistrationOpen;
  return (
    <>
      <Card>{sheet}</Card>
      {hasNext && (
        <Button size="lg" onClick={() => open({ kind: "find" })} data-autofocus>
          {t.desk.nextPlayer}
        </Button>
      )}
      <Group grow gap="xs">
        <PrintButton px="xs" sheet={sheet} />
        {desk.viewerCanManage && !receipt.isVoid && desk.status !== "CANCELLED" && (
          <UndoButton actionId={actionId} confirm={voidWarning(desk, receipt)} onDone={() => open(null)} />
        )}
        <Button variant={hasNext ? "default" : "filled"} onClick={() => open(null)}>
          {t.general.done}
        </Button>
      </Group>
      {desk.viewerCanManage && !receipt.isVoid && !receipt.isUnpaid && receipt.cost > 0 && (
        <ActionButton
          variant="default"
          mutation={PokerMarkUnpaidDocument}
          variables={{ actionId }}
          onDone={() => open({ kind: "receipt", actionId, receipt: { ...receipt, isUnpaid: true, handedOver: 0 } })}
        >
          {messages.markUnpaid}
        </ActionButton>
      )}
    </>
  );
}
