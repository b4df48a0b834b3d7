import { Badge, Button, Group, Menu, Text, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import { PokerBreakTableDocument, PokerRedrawDocument, PokerSetButtonDocument } from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { Section } from "../ui/Page";
import { announce, DeskButton } from "./announce";
import { type Desk, canRunDesk, seatsAt, useDesk } from "./context";
import { useTask } from "./task";

const messages = t.desk.tables;

export function TablesTab(): ReactNode {
  const desk = useDesk();
  if (desk.tables.length === 0) return <Empty>{messages.none}</Empty>;
  return (
    <>
      <div className="tiles">
        {desk.tables.map((table) => (
          <Table key={table.number} desk={desk} {...table} />
        ))}
      </div>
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

function Table({ desk, number, button }: { desk: Desk; number: number; button: number }): ReactNode {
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
