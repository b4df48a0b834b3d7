import { useQuery } from "@apollo/client/react";
import { Input, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { PokerCountChipsDocument, UncountedDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { toUnits } from "../ui/amount";
import { AmountInput } from "../ui/AmountInput";
import { askToConfirm } from "../ui/askToConfirm";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { announce, type DeskActionResult } from "./announce";
import { activeEntries, type Desk, type Entry, seatsAt } from "./context";
import { useTask } from "./task";

const messages = t.desk.count;

export function CountTable({ desk, table }: { desk: Desk; table: number }): ReactNode {
  const [, open] = useTask();
  function onDone(data: DeskActionResult): void {
    open(null);
    announce(data);
  }
  const entries = seatsAt(desk, table).filter((entry) => entry !== undefined);
  return <CountChips {...{ desk, entries, onDone }} submit={t.general.save} />;
}

interface Props {
  desk: Desk;
  entries: Entry[];
  submit: string;
  /** Whether every player in `entries` must end up with a current count. */
  needsAll?: boolean;
  onDone: (data: DeskActionResult) => void;
}

/** A form that records stacks, and warns if they can't be squared with the chips in play. */
export function CountChips({ desk, entries, submit, needsAll, onDone }: Props): ReactNode {
  const [count] = useAction(PokerCountChipsDocument);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const result = useQuery(UncountedDocument, { variables: { id: desk.id } });
  const typedFor = (id: string) => toUnits(typed[id] ?? "", 0);

  function form(uncounted: Set<string>): ReactNode {
    const stacks = activeEntries(desk).map(
      ({ player: { id }, chips }) => typedFor(id) ?? (uncounted.has(id) ? null : chips),
    );
    const total = stacks.reduce<number>((sum, chips) => sum + (chips ?? 0), 0);
    const { chipsInPlay } = desk.clock;
    const isOut = stacks.includes(null) ? total > chipsInPlay : total !== chipsInPlay;

    async function send(): Promise<void> {
      const counts = entries.flatMap(({ player: { id } }) => (typed[id] ? { playerId: id, chips: typedFor(id)! } : []));
      if (counts.length === 0) return onDone({ done: null });
      if (isOut && !(await askToConfirm(messages.isOut(total, chipsInPlay), messages.saveAnyway))) return;
      const data = await count({ id: desk.id, counts });
      if (data) onDone(data);
    }
    return (
      <Form submit={submit} onSubmit={send}>
        <Input.Description>{needsAll ? messages.dealHint : messages.hint}</Input.Description>
        {entries.map(({ player: { id, name }, chips }) => (
          <AmountInput
            key={id}
            label={name}
            value={typed[id] ?? ""}
            onChange={(event) => setTyped({ ...typed, [id]: event.target.value.replace(/\D/g, "") })}
            placeholder={needsAll && uncounted.has(id) ? undefined : String(chips)}
            required={needsAll && uncounted.has(id)}
            enterKeyHint="next"
          />
        ))}
        <Text role="status" size="sm" c={isOut ? "red.4" : undefined}>
          {isOut ? messages.isOut(total, chipsInPlay) : messages.soFar(total, chipsInPlay)}
        </Text>
      </Form>
    );
  }
  return (
    <Loaded result={result} pick={(data) => data.pokerTournament?.uncountedPlayers}>
      {(players) => form(new Set(players.map(({ id }) => id)))}
    </Loaded>
  );
}
