import { useQuery } from "@apollo/client/react";
import { Button, Card, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { MoneyDocument, type MoneyQuery, SalesDocument } from "../../api/generated";
import { t } from "../../messages";
import { type Figure, Figures } from "../../ui/Figures";
import { download } from "../../ui/files";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { PrintButton } from "../../ui/PrintButton";
import { type Desk, type Entry, formatMoney, useDesk } from "../context";
import { Deal } from "../deal/Deal";
import { Log } from "../LogTab";
import { PayButton } from "./Pay";
import { Payouts } from "./Payouts";

export type Finances = NonNullable<MoneyQuery["pokerTournament"]>;

const messages = t.desk.money;

export function MoneyTab(): ReactNode {
  const desk = useDesk();
  const isCancelled = desk.status === "CANCELLED";
  const withSign = (sign: number) =>
    desk.rankings.filter(({ owed }) => desk.viewerCanManage && Math.sign(owed ?? 0) === sign);
  return (
    <Loaded result={useQuery(MoneyDocument, { variables: { id: desk.id } })} pick={(data) => data.pokerTournament}>
      {(finances) => (
        <Stack maw={560} gap="xl">
          {isCancelled ? <Text>{messages.cancelled}</Text> : <Payouts desk={desk} finances={finances} />}
          {desk.status === "RUNNING" && <Deal desk={desk} proposal={finances.dealProposal} />}
          <Balances desk={desk} title={isCancelled ? messages.refunds : messages.owed} entries={withSign(1)} />
          <Balances desk={desk} title={messages.toCollect} entries={withSign(-1)} />
          <CashSheet desk={desk} finances={finances} debtors={withSign(-1)} />
          {desk.viewerCanManage && <Receipts desk={desk} />}
        </Stack>
      )}
    </Loaded>
  );
}

function Balances({ desk, title, entries }: { desk: Desk; title: string; entries: Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="rows">
        {entries.map((entry) => (
          <li key={entry.player.id}>
            <Text flex={1} fw={600} truncate>
              {entry.player.name}
            </Text>
            <PayButton desk={desk} entry={entry} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function CashSheet({ desk, finances, debtors }: { desk: Desk; finances: Finances; debtors: Entry[] }): ReactNode {
  const { cashSheet, resultsCsvUrl } = finances;
  if (!cashSheet) return null;
  const labels = desk.status === "CANCELLED" ? messages.cancelledSheet : messages.sheet;
  const lines = Object.entries(labels) as [keyof typeof cashSheet, string][];
  const totals = lines.map(([line, label]): Figure => [label, formatMoney(desk, cashSheet[line])]);
  const debts = debtors.map(({ player, owed }): Figure => [messages.debtOf(player.name), formatMoney(desk, -owed!)]);
  const sheet = <Figures of={[...totals, ...debts]} />;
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
