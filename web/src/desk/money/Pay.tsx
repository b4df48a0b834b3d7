import { Anchor, Button, Input, Stack, Text } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { PokerMarkPaidDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { fromUnits, toUnits } from "../../ui/amount";
import { AmountInput } from "../../ui/AmountInput";
import { askToConfirm } from "../../ui/askToConfirm";
import { Form } from "../../ui/Form";
import { announce } from "../announce";
import { type Desk, type Entry, entryOf, formatMoney } from "../context";
import { useTask } from "../task";

const messages = t.desk.money;

/** The label of a button that hands over `amount` to settle `owed`, which is negative if the player owes it. */
function labelOf(desk: Desk, owed: number, amount = Math.abs(owed)): string {
  const verb = owed < 0 ? messages.collect : desk.status === "CANCELLED" ? messages.refund : messages.pay;
  return verb(formatMoney(desk, amount));
}

export function formatBalance(desk: Desk, owed: number): string {
  if (owed === 0) return messages.isSquare;
  return (owed < 0 ? messages.owes : messages.gets)(formatMoney(desk, Math.abs(owed)));
}

/** Opens the payment for a player who is owed money or owes it. */
export function PayButton({ desk, entry: { player, owed } }: { desk: Desk; entry: Entry }): ReactNode {
  const [, open] = useTask();
  if (!owed || !desk.viewerCanManage) return null;
  return (
    <Button
      flex="none"
      variant={owed < 0 ? "default" : "filled"}
      onClick={() => open({ kind: "pay", playerIds: [player.id] })}
    >
      {labelOf(desk, owed)}
    </Button>
  );
}

/** Records what one player is handed, or hands in. `isOnly` closes the dialog afterwards. */
export function Pay({ desk, playerId, isOnly }: { desk: Desk; playerId: string; isOnly: boolean }): ReactNode {
  const entry = entryOf(desk, playerId);
  const owed = entry?.owed ?? 0;
  // The form stays with the sum that staff were shown, so that nobody is paid a different one unawares, or paid twice.
  const [shown, setShown] = useState(owed);
  return (
    <Stack gap="xs" mb="md">
      <Text fz={28} fw={800} lh={1.2}>
        {entry?.player.name}
      </Text>
      <Text role="status">
        {shown === owed || owed === 0 ? formatBalance(desk, owed) : messages.hasChanged(formatBalance(desk, owed))}
      </Text>
      {owed !== 0 &&
        (shown === owed ? (
          <PayForm {...{ desk, playerId, owed, isOnly }} />
        ) : (
          <Button variant="default" onClick={() => setShown(owed)}>
            {t.general.continue}
          </Button>
        ))}
    </Stack>
  );
}

function PayForm({
  desk,
  playerId,
  owed,
  isOnly,
}: {
  desk: Desk;
  playerId: string;
  owed: number;
  isOnly: boolean;
}): ReactNode {
  const [, open] = useTask();
  const [pay] = useAction(PokerMarkPaidDocument);
  // A player who owes more than they have won may still be handed their winnings.
  const [sign, setSign] = useState(Math.sign(owed));
  const [text, setText] = useInputState(fromUnits(Math.abs(owed), desk.currencyDecimals));
  const amount = toUnits(text, desk.currencyDecimals) ?? 0;
  const label = labelOf(desk, sign, amount);
  async function submit(): Promise<void> {
    const excess = sign === Math.sign(owed) ? amount - Math.abs(owed) : 0;
    if (excess > 0 && !(await askToConfirm(messages.tooMuch(formatMoney(desk, excess)), label))) return;
    const data = await pay({ id: desk.id, playerId, amount: sign * amount, ifOwed: owed });
    if (!data || !isOnly) return;
    open(null);
    announce(data);
  }
  return (
    <Form submit={label} onSubmit={submit}>
      <AmountInput
        label={sign < 0 ? messages.handedIn : messages.handedOver}
        decimals={desk.currencyDecimals}
        value={text}
        onChange={setText}
        required
      />
      {sign < 0 && (
        <Input.Description>
          {messages.isNet}{" "}
          <Anchor component="button" type="button" inherit onClick={() => (setSign(1), setText(""))}>
            {messages.payInstead}
          </Anchor>
        </Input.Description>
      )}
    </Form>
  );
}
