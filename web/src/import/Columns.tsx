import { Box, Group, NativeSelect, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { ImportColumnInput, ImportField, ImportPreviewFragment } from "../api/generated";
import { t } from "../messages";

const messages = t.importing;
/** The number of lines in which the server looks for a header. */
const HEADER_LINES = 50;

export interface Choices {
  headerLine?: number;
  columns: ImportColumnInput[];
}

interface Props {
  preview: ImportPreviewFragment;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** Lists a file's columns, each with a select for the field that it is imported as. */
export function Columns({ preview, choices, onChange }: Props): ReactNode {
  const fields = [
    { value: "", label: messages.ignore },
    ...preview.fields.map((value) => ({ value, label: messages.fields[value] })),
  ];
  const lines = Array.from({ length: Math.max(HEADER_LINES, preview.headerLine) + 1 }, (_, line) => ({
    value: String(line),
    label: messages.headerOn(line),
  }));
  function choose(number: number, field: string): void {
    const others = choices.columns.filter((column) => column.number !== number);
    onChange({ ...choices, columns: [{ number, field: (field || null) as ImportField | null }, ...others] });
  }
  return (
    <Stack component="section" gap={4}>
      <Group justify="space-between" gap="xs">
        <Title order={3}>{messages.columns}</Title>
        <NativeSelect
          aria-label={messages.headerLine}
          data={lines}
          value={choices.headerLine ?? preview.headerLine}
          onChange={(event) => onChange({ ...choices, headerLine: Number(event.target.value) })}
        />
      </Group>
      <ul className="rows">
        {preview.columns.map((column) => {
          const title = column.title ?? messages.column(column.number);
          const { field } = choices.columns.find(({ number }) => number === column.number) ?? column;
          return (
            <li key={column.number}>
              <Box flex={1} miw={0}>
                <Text fw={600} size="sm" lineClamp={2} c={field ? undefined : "dimmed"}>
                  {title}
                </Text>
                <Text size="sm" c="dimmed" truncate>
                  {column.example}
                </Text>
              </Box>
              <NativeSelect
                aria-label={messages.readAs(title)}
                data={fields}
                value={field ?? ""}
                onChange={(event) => choose(column.number, event.target.value)}
              />
            </li>
          );
        })}
      </ul>
    </Stack>
  );
}
