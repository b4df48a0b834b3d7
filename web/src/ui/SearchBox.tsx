import { TextInput, type TextInputProps } from "@mantine/core";
import { Search } from "lucide-react";
import type { ReactNode } from "react";

interface Props extends Omit<TextInputProps, "onChange"> {
  label: string;
  onChange: (text: string) => void;
}

export function SearchBox({ label, onChange, ...input }: Props): ReactNode {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      leftSection={<Search size={16} />}
      onChange={(event) => onChange(event.target.value)}
      {...input}
    />
  );
}
