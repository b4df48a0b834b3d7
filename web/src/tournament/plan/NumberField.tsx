import { TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";

interface Props extends Omit<TextInputProps, "value" | "onChange"> {
  value: number | null | undefined;
  /** Gets NaN while the input is blank, which is sent to the server as null. */
  onChange: (value: number) => void;
}

export function NumberField({ value, onChange, ...input }: Props): ReactNode {
  return (
    <TextInput
      type="number"
      min={1}
      withAsterisk={false}
      value={Number.isFinite(value) ? value! : ""}
      onChange={(event) => onChange(event.target.valueAsNumber)}
      {...input}
    />
  );
}
