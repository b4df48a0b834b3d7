import { useQuery } from "@apollo/client/react";
import { Button, Card, Group, Stack, Text, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import { showError } from "../api/errors";
import {
  MoneyDocument,
  type MoneyQuery,
  PokerMarkPaidDocument,
  PokerSetPayoutsDocument,
  SalesDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { fromUnits, toUnits } from "../ui/amount";
import { AmountInput } from "../ui/AmountInput";
import { Empty } from "../ui/Empty";
import { Figures } from "../ui/Figures";
import { download } from "../ui/files";
import { type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { PrintButton } from "../ui/PrintButton";
import { DeskButton } from "./announce";
import { type Desk, type Entry, formatMoney, useDesk } from "./context";
import { Deal } from "./Deal";
import { Log } from "./LogTab";

export type Finances = NonNullable<MoneyQuery["pokerTournament"]>;

const messages = t.desk.money;

export function MoneyTab(): ReactNode {
  const desk = useDesk();
  const owed = desk.rankings.filter((entry) => desk.viewerCanManage && (entry.owed ?? 0) > 0);
  return (
    <Loaded result={useQuery(MoneyDocument, { variables: { id: desk.id } })} pick={(data) => data.pokerTournament}>
      {(finances) => (
        <Stack maw={560} gap="xl">
          <Payouts desk={desk} finances={finances} />
          {desk.status === "RUNNING" && <Deal desk={desk} proposal={finances.dealProposal} />}
          {owed.length > 0 && (
            <Section title={messages.owed}>
              <ul className="rows">
                {owed.map((entry) => (
                  <li key={entry.player.id}>
                    <Text flex={1} fw={600} truncate>
                      {entry.player.name}
                    </Text>
                    <PayButton desk={desk} entry={entry} />
                  </li>
                ))}
              </ul>
            </Section>
          )}
          <CashSheet desk={desk} finances={finances} />
          {desk.viewerCanManage && <Receipts desk={desk} />}
        </Stack>
      )}
    </Loaded>
  );
}

export function PayButton({ desk, entry: { player, owed } }: { desk: Desk; entry: Entry }): ReactNode {
  if (!owed || owed < 0) return null;
  return (
    <DeskButton
      flex="none"
      mutation={PokerMarkPaidDocument}
      variables={{ id: desk.id, playerId: player.id, amount: owed }}
      // A player's row disappears once they are paid. Without a confirmation, a double tap would pay the next player.
      confirm={messages.payTo(formatMoney(desk, owed), player.name)}
    >
      {messages.pay(formatMoney(desk, owed))}
    </DeskButton>
  );
}

function Payouts({ desk, finances }: { desk: Desk; finances: Finances }): ReactNode {
  const change = () =>
    modals.open({ title: messages.payouts, children: <PayoutsForm desk={desk} initial={finances} /> });
  const isSettled = desk.status === "CANCELLED" || desk.rankings.some(({ status }) => status === "DEAL");
  const button = desk.viewerCanManage && !isSettled && (
    <Button variant="default" onClick={change}>
      {messages.change}
    </Button>
  );
  return (
    <Section title={messages.payouts} aside={button}>
      {finances.payouts.length === 0 ? (
        <Empty>{messages.noPayouts}</Empty>
      ) : (
        <Card>
          <Figures of={finances.payouts.map((prize, index) => [t.desk.place(index + 1), formatMoney(desk, prize)])} />
        </Card>
      )}
      {finances.overlay > 0 && <Text size="sm">{messages.overlay(formatMoney(desk, finances.overlay))}</Text>}
    </Section>
  );
}

/**
 * The form that changes the payouts. A dialog keeps the props that it was opened with, so the form runs its own query
 * to stay up to date.
 */
function PayoutsForm({ desk: { id, currencyDecimals }, initial }: { desk: Desk; initial: Finances }): ReactNode {
  const [set] = useAction(PokerSetPayoutsDocument);
  const finances = useQuery(MoneyDocument, { variables: { id } }).data?.pokerTournament ?? initial;
  const values = {
    payoutShares: finances.payoutShares?.map((share) => fromUnits(share, 2)).join(" "),
    payoutUnit: fromUnits(finances.payoutUnit, currencyDecimals),
  };
  async function submit(fields: Fields): Promise<void> {
    const shares = fields.text("payoutShares").match(/\d+(\.\d+)?/g);
    const payoutShares = shares && shares.map((share) => toUnits(share, 2) ?? 0);
    if (payoutShares && payoutShares.reduce((sum, share) => sum + share) !== 10_000)
      return showError(messages.notWhole);
    const changes = fields.changed({ payoutShares, payoutUnit: fields.amount("payoutUnit", currencyDecimals) });
    if (Object.keys(changes).length === 0 || (await set({ id, ...changes }))) modals.closeAll();
  }
  return (
    <Form values={values} submit={t.general.save} onSubmit={submit}>
      {(bind) => (
        <>
          <TextInput {...bind("payoutShares")} label={messages.shares} description={messages.sharesHint} />
          <AmountInput {...bind("payoutUnit")} label={t.desk.setUp.payoutUnit} decimals={currencyDecimals} required />
        </>
      )}
    </Form>
  );
}

function CashSheet({ desk, finances: { cashSheet, resultsCsvUrl } }: { desk: Desk; finances: Finances }): ReactNode {
  if (!cashSheet) return null;
  const lines = Object.entries(messages.sheet) as [keyof typeof messages.sheet, string][];
  const sheet = <Figures of={lines.map(([line, label]) => [label, formatMoney(desk, cashSheet[line])])} />;
  return (
    <Section title={messages.cashSheet}>
      <Card>{sheet}</Card>
      <Group grow gap="xs">
        <PrintButton
          sheet={
            <>
              <h1>{desk.name}</h1>
              {sheet}
            </>
          }
        />
        <Button variant="default" onClick={() => download(resultsCsvUrl, "results.csv")}>
          {messages.results}
        </Button>
      </Group>
    </Section>
  );
}

function Receipts({ desk }: { desk: Desk }): ReactNode {
  const result = useQuery(SalesDocument, { variables: { id: desk.id } });
  return (
    <Section title={messages.receipts}>
      <Loaded result={result} pick={(data) => data.pokerTournament?.sales}>
        {(page) => <Log desk={desk} page={page} result={result} />}
      </Loaded>
    </Section>
  );
}
