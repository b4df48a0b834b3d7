import { Button, Checkbox, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { humaniseMessage } from "../api/errors";
import type { ImportRowFragment } from "../api/generated";
import { t } from "../messages";

const SHOWN_AT_FIRST = 10;
const SHOWN_AT_ONCE = 200;

interface Props {
  title: (count: number) => string;
  rows: ImportRowFragment[];
  /** The line numbers of the ticked rows. Each row has a checkbox if `onTick` is given. */
  ticked?: number[];
  onTick?: (lines: number[]) => void;
}

/** Lists one kind of message about a file's rows, such as its errors or its duplicates. */
export function RowMessages({ title, rows, ticked = [], onTick }: Props): ReactNode {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <Stack component="section" gap="xs" style={{ overflowWrap: "anywhere" }}>
      <Title order={3}>{title(rows.length)}</Title>
      {rows.slice(0, limit).map(({ line, message }, index) => {
        const text = t.importing.line(line, humaniseMessage(message));
        return onTick ? (
          <Checkbox
            key={index}
            label={text}
            checked={ticked.includes(line)}
            onChange={({ target }) => onTick(target.checked ? [...ticked, line] : ticked.filter((it) => it !== line))}
          />
        ) : (
          <Text key={index} size="sm">
            {text}
          </Text>
        );
      })}
      {rows.length > limit && (
        <Button variant="default" onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
          {t.general.more}
        </Button>
      )}
    </Stack>
  );
}
