import { Group, Input, NativeSelect } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { PokerCountChipsDocument, PokerMoveDocument, type PokerSeatInput } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { AmountInput } from "../ui/AmountInput";
import { type Fields, Form } from "../ui/Form";
import { announce, DeskButton } from "./announce";
import { type Desk, seatsAt } from "./context";
import { useTask } from "./task";

const messages = t.desk.tables;

function freeSeats(desk: Desk, table: number): number[] {
  return seatsAt(desk, table).flatMap((entry, index) => (entry ? [] : index + 1));
}

/** Returns the open tables that have a free seat, followed by the number of the next table that could be opened. */
function tablesWithRoom(desk: Desk): number[] {
  let unopened = 1;
  while (desk.seated.has(unopened)) unopened++;
  return [...desk.tables.filter((table) => freeSeats(desk, table).length > 0), unopened];
}

interface PickerProps {
  desk: Desk;
  value: PokerSeatInput;
  onChange: (seat: PokerSeatInput) => void;
}

export function SeatPicker({ desk, value, onChange }: PickerProps): ReactNode {
  const including = (numbers: number[], one: number) => [...new Set([...numbers, one])].sort((a, b) => a - b);
  return (
    <Group grow>
      <NativeSelect
        size="lg"
        label={messages.table}
        data={including(tablesWithRoom(desk), value.table).map((table) => ({
          value: String(table),
          label: desk.seated.has(table) ? String(table) : messages.unopened(table),
        }))}
        value={value.table}
        onChange={({ target }) =>
          onChange({ table: Number(target.value), seat: freeSeats(desk, Number(target.value))[0] ?? 1 })
        }
      />
      <NativeSelect
        size="lg"
        label={messages.seat}
        data={including(freeSeats(desk, value.table), value.seat).map(String)}
        value={value.seat}
        onChange={({ target }) => onChange({ ...value, seat: Number(target.value) })}
      />
    </Group>
  );
}

export function MovePlayer({ desk, playerId }: { desk: Desk; playerId: string }): ReactNode {
  const [, open] = useTask();
  const [table] = tablesWithRoom(desk);
  const [seat, setSeat] = useState({ table, seat: freeSeats(desk, table)[0] });
  return (
    <>
      <SeatPicker desk={desk} value={seat} onChange={setSeat} />
      <DeskButton
        size="lg"
        mutation={PokerMoveDocument}
        variables={{ id: desk.id, playerId, seat }}
        onDone={() => open(null)}
      >
        {t.desk.players.move}
      </DeskButton>
    </>
  );
}

export function CountChips({ desk, table }: { desk: Desk; table: number }): ReactNode {
  const [, open] = useTask();
  const [count] = useAction(PokerCountChipsDocument);
  const entries = seatsAt(desk, table).filter((entry) => entry !== undefined);
  async function submit(fields: Fields): Promise<void> {
    const counts = entries.flatMap(({ player: { id } }) =>
      fields.text(id) ? { playerId: id, chips: fields.amount(id)! } : [],
    );
    const data = counts.length > 0 ? await count({ id: desk.id, counts }) : { done: null };
    if (!data) return;
    open(null);
    announce(data);
  }
  return (
    <Form submit={t.general.save} onSubmit={submit}>
      <Input.Description>{messages.countHint}</Input.Description>
      {entries.map(({ player, chips }) => (
        <AmountInput
          key={player.id}
          name={player.id}
          label={player.name}
          placeholder={String(chips)}
          enterKeyHint="next"
        />
      ))}
    </Form>
  );
}
