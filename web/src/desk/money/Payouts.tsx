import { Button, Card, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { showError } from "../../api/errors";
import { PokerSetPayoutsDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { fromUnits } from "../../ui/amount";
import { AmountInput } from "../../ui/AmountInput";
import { Empty } from "../../ui/Empty";
import { Figures } from "../../ui/Figures";
import { type Fields, Form } from "../../ui/Form";
import { Section } from "../../ui/Page";
import { type Desk, formatMoney } from "../context";
import { useTask } from "../task";
import type { Finances } from "./MoneyTab";
import { prizeRows } from "./prizeRows";
import { formatShares, parseShares } from "./shares";

const messages = t.desk.money;

export function Payouts({ desk, finances }: { desk: Desk; finances: Finances }): ReactNode {
  const [, open] = useTask();
  const button = desk.viewerCanManage && !finances.deal && (
    <Button variant="default" onClick={() => open({ kind: "payouts" })}>
      {messages.change}
    </Button>
  );
  return (
    <Section title={finances.deal ? messages.agreed : messages.payouts} aside={button}>
      {finances.payouts.length === 0 ? (
        <Empty>{messages.noPayouts}</Empty>
      ) : (
        <Card>
          <Figures of={prizeRows(finances).map(([label, prize]) => [label, formatMoney(desk, prize)])} />
        </Card>
      )}
      {finances.overlay > 0 && <Text size="sm">{messages.overlay(formatMoney(desk, finances.overlay))}</Text>}
    </Section>
  );
}

export function PayoutsForm({ desk }: { desk: Desk }): ReactNode {
  const { id, currencyDecimals } = desk;
  const [, open] = useTask();
  const [set] = useAction(PokerSetPayoutsDocument);
  const values = {
    payoutShares: formatShares(desk.payoutShares),
    payoutUnit: fromUnits(desk.payoutUnit, currencyDecimals),
  };
  async function submit(fields: Fields): Promise<void> {
    const payoutShares = parseShares(fields.text("payoutShares"));
    if (payoutShares === undefined) return showError(messages.notWhole);
    const changes = fields.changed({ payoutShares, payoutUnit: fields.amount("payoutUnit", currencyDecimals) });
    if (Object.keys(changes).length === 0 || (await set({ id, ...changes }))) open(null);
  }
  return (
    <Form values={values} submit={t.general.save} onSubmit={submit}>
      {(bind) => (
        <>
          <TextInput {...bind("payoutShares")} label={messages.shares} description={messages.sharesHint} />
          <AmountInput {...bind("payoutUnit")} label={t.desk.terms.payoutUnit} decimals={currencyDecimals} required />
        </>
      )}
    </Form>
  );
}
