import { Box, Button, Card, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { ReceiptFragment } from "../api/generated";
import { t } from "../messages";
import { Figures } from "../ui/Figures";
import { dotted, moment } from "../ui/format";
import { PrintButton } from "../ui/PrintButton";
import { UndoButton } from "./announce";
import { type Desk, isAtWork, money } from "./context";
import { useTask } from "./task";

interface Props {
  desk: Desk;
  actionId: string;
  receipt: ReceiptFragment;
}

export function ReceiptStep({ desk, actionId, receipt }: Props): ReactNode {
  const [[, open], words] = [useTask(), t.desk.receipt];
  // The receipt fits an 80 mm till roll.
  const sheet = (
    <Box maw="72mm" mx="auto" w="100%">
      <Text fw={700} ta="center">
        {desk.club.name}
      </Text>
      <Text ta="center">{desk.name}</Text>
      <Text ta="center" size="sm">
        {dotted(words.title(receipt.number), receipt.isVoid && words.void)}
      </Text>
      <Text ta="center" fz={24} fw={800} lh={1.25} my="sm">
        {receipt.player.name}
        <br />
        {receipt.seat && t.desk.seat(receipt.seat)}
      </Text>
      <Figures
        of={[
          [t.desk.purchase[receipt.purchase], money(desk, receipt.cost)],
          [words.rake, receipt.rake > 0 && money(desk, receipt.rake)],
          [words.bounty, receipt.bounty > 0 && money(desk, receipt.bounty)],
          [words.chips, receipt.chips.toLocaleString()],
          [words.time, moment(receipt.issuedAt)],
        ]}
      />
    </Box>
  );
  const hasNext = receipt.purchase === "BUY_IN" && isAtWork(desk) && desk.isRegistrationOpen;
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
        {desk.viewerCanManage && !receipt.isVoid && (
          <UndoButton actionId={actionId} confirm={words.voidWarning(receipt.number)} onDone={() => open(null)} />
        )}
        <Button variant={hasNext ? "default" : "filled"} onClick={() => open(null)}>
          {t.common.done}
        </Button>
      </Group>
    </>
  );
}
