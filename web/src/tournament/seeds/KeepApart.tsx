import { Card, Input, NativeSelect, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { PlayerNameFragment } from "../../api/generated";
import { t } from "../../messages";
import { NameChips } from "../../ui/NameChips";

const messages = t.seeds;

interface Props {
  players: PlayerNameFragment[];
  /** Each group is the ids of players who should not meet each other at the start. */
  groups: string[][];
  onChange: (groups: string[][]) => void;
}

export function KeepApart({ players, groups, onChange }: Props): ReactNode {
  const sorted = players.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const change = (index: number, group: string[]) =>
    onChange(groups.toSpliced(index, 1, group).filter((it) => it.length > 0));
  const picker = (index: number, label: string, group: string[] = []) => (
    <NativeSelect
      aria-label={label}
      data={[
        { value: "", label },
        ...sorted.filter(({ id }) => !group.includes(id)).map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value=""
      onChange={(event) => change(index, [...group, event.target.value])}
    />
  );
  return (
    <Stack gap={6} role="group" aria-label={messages.keepApart}>
      <Input.Label labelElement="div">{messages.keepApart}</Input.Label>
      {groups.map((group, index) => (
        <Card key={index} p="xs">
          <Stack gap="xs">
            <NameChips
              people={sorted.filter(({ id }) => group.includes(id))}
              onRemove={(id) =>
                change(
                  index,
                  group.filter((it) => it !== id),
                )
              }
            />
            {picker(index, messages.addToGroup, group)}
          </Stack>
        </Card>
      ))}
      {picker(groups.length, groups.length === 0 ? messages.startGroup : messages.startAnother)}
    </Stack>
  );
}
