import { Group, NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";
import { type Fields, selectOptions } from "./Form";

/** The inputs for giving or taking points. The sign is chosen separately, as a phone's keypad may have no minus. */
export function PointsChange(): ReactNode {
  return (
    <Group grow gap="xs">
      <NativeSelect name="direction" label={t.stage.change} data={selectOptions(t.stage.directions)} />
      <TextInput
        name="points"
        label={t.stage.points}
        type="number"
        inputMode="decimal"
        min={0.01}
        step={0.01}
        required
        withAsterisk={false}
      />
    </Group>
  );
}

export function readPointsChange(fields: Fields): number {
  return (fields.text("direction") === "take" ? -1 : 1) * (fields.number("points") ?? 0);
}
