import { Group, NativeSelect } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { PokerMoveDocument, type PokerSeatInput } from "../api/generated";
import { t } from "../messages";
import { DeskButton } from "./announce";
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
