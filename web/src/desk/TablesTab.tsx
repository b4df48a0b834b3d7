import { useQuery } from "@apollo/client/react";
import { Badge, Button, Group, Menu, Text, UnstyledButton } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import {
  ButtonsDocument,
  PokerBreakTableDocument,
  PokerRedrawDocument,
  PokerSetButtonDocument,
} from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { Section } from "../ui/Page";
import { SearchBox } from "../ui/SearchBox";
import { announce, DeskButton } from "./announce";
import { type Desk, canRunDesk, seatsAt, useDesk } from "./context";
import { useTask } from "./task";

const PAGE_SIZE = 24;
const messages = t.desk.tables;

export function TablesTab(): ReactNode {
  const desk = useDesk();
  const [filter, setFilter] = useState("");
  const [shown, setShown] = useState(PAGE_SIZE);
  const { data, refetch } = useQuery(ButtonsDocument, { variables: { id: desk.id } });
  // A table that closes and opens again has lost its button.
  useDidUpdate(() => void refetch().catch(() => {}), [desk.tables.length]);
  if (desk.tables.length === 0) return <Empty>{messages.none}</Empty>;
  const buttons = new Map(data?.pokerTournament?.tables.map(({ number, button }) => [number, button]));
  const tables = desk.tables.filter((number) => String(number).startsWith(filter.trim()));
  return (
    <>
      {(desk.tables.length > PAGE_SIZE || filter) && (
        <SearchBox label={messages.find} inputMode="numeric" maw={400} onChange={setFilter} />
      )}
      <div className="tiles">
        {tables.slice(0, shown).map((number) => (
          <Table key={number} desk={desk} number={number} button={buttons.get(number)} />
        ))}
      </div>
      {tables.length > shown && (
        <Button variant="default" maw={400} onClick={() => setShown(shown + PAGE_SIZE)}>
          {t.general.more}
        </Button>
      )}
      {canRunDesk(desk) && (
        <DeskButton
          variant="default"
          maw={400}
          mutation={PokerRedrawDocument}
          variables={{ id: desk.id }}
          confirm={messages.redrawWarning}
        >
          {messages.redraw}
        </DeskButton>
      )}
    </>
  );
}

function Table({ desk, number, button }: { desk: Desk; number: number; button?: number }): ReactNode {
  const [, open] = useTask();
  const seats = seatsAt(desk, number);
  const id = desk.id;
  const tools = canRunDesk(desk) && (
    <Group gap={4}>
      <Button variant="default" onClick={() => open({ kind: "count", table: number })}>
        {messages.count}
      </Button>
      <OptionsMenu of={messages.name(number)}>
        {desk.tables.length > 1 && (
          <ActionItem
            mutation={PokerBreakTableDocument}
            variables={{ id, table: number }}
            confirm={messages.breakWarning(number)}
            onDone={announce}
          >
            {messages.break}
          </ActionItem>
        )}
        {desk.tables.length > 1 && <Menu.Divider />}
        {seats.map((_, index) => (
          <ActionItem
            key={index}
            mutation={PokerSetButtonDocument}
            variables={{ id, seat: { table: number, seat: index + 1 } }}
          >
            {messages.setButton(index + 1)}
          </ActionItem>
        ))}
      </OptionsMenu>
    </Group>
  );
  return (
    <Section title={messages.name(number)} aside={tools}>
      <ol className="rows">
        {seats.map((entry, index) => (
          <li key={index} style={{ minHeight: "2.5rem" }}>
            <Text c="dimmed" miw="1.3rem" className="figures">
              {index + 1}
            </Text>
            {entry ? (
              <UnstyledButton miw={0} onClick={() => open({ kind: "player", player: entry.player })}>
                <Text fw={600} truncate>
                  {entry.player.name}
                </Text>
              </UnstyledButton>
            ) : (
              <Text c="dimmed">{messages.free}</Text>
            )}
            {button === index + 1 && (
              <Badge
                circle
                size="md"
                color="gray.0"
                variant="filled"
                flex="none"
                role="img"
                aria-label={messages.hasButton}
              >
                {messages.button}
              </Badge>
            )}
            <Text ml="auto" className="figures">
              {entry?.chips.toLocaleString()}
            </Text>
          </li>
        ))}
      </ol>
    </Section>
  );
}
