import { Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";

interface Props {
  name: string;
  seed: number;
  count: number;
  /** Called with the new seed. If it is missing, the seed is read-only. */
  onMove?: (seed: number) => void;
}

/**
 * Shows a team's seed, and changes it by typing. Typing is quicker than dragging in a long list, and works on any
 * device.
 */
export function SeedInput({ name, seed, count, onMove }: Props): ReactNode {
  if (!onMove)
    return (
      <Text c="dimmed" miw={24} ta="right" className="figures">
        {seed}
      </Text>
    );
  function commit(input: HTMLInputElement): void {
    const wanted = Math.min(Number(input.value), count);
    input.value = String(seed);
    if (Number.isInteger(wanted) && wanted >= 1 && wanted !== seed) onMove?.(wanted);
  }
  return (
    <TextInput
      key={seed}
      w={count < 1000 ? 54 : 66}
      flex="none"
      inputMode="numeric"
      aria-label={t.team.seedOf(name)}
      defaultValue={seed}
      onFocus={(event) => event.target.select()}
      onBlur={(event) => commit(event.target)}
      onKeyDown={(event) => event.key === "Enter" && commit(event.currentTarget)}
    />
  );
}

export function moveItem<T>(items: T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}
