import { TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";
import { amountPattern, fromUnits } from "./amount";

interface Props extends TextInputProps {
  decimals?: number;
  /** The initial amount, as a whole number of the smallest unit. */
  units?: number | null;
}

export function AmountInput({ decimals = 0, units, ...input }: Props): ReactNode {
  return (
    <TextInput
      inputMode={decimals > 0 ? "decimal" : "numeric"}
      pattern={amountPattern(decimals)}
      title={t.general.amountHint(decimals)}
      maxLength={14}
      autoComplete="off"
      withAsterisk={false}
      defaultValue={typeof units === "number" ? fromUnits(units, decimals) : undefined}
      onFocus={(event) => event.target.select()}
      {...input}
    />
  );
}
