import { Box, Button, Stack, Text, Title } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { type ReactNode, useRef, useState } from "react";
import { humaniseMessage } from "../api/errors";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { joinWithDots } from "../ui/format";
import { type Choices, Columns } from "./Columns";
import { RowMessages } from "./RowMessages";
import type { Report, Target } from "./target";

const messages = t.importing;

interface Props {
  target: Target;
  file: File;
  firstReport: Report;
  onDone: () => void;
}

/** Shows a dry run, runs it again whenever the user chooses other columns, and then imports what it showed. */
export function Review({ target: { id, mutation, count }, file, firstReport, onDone }: Props): ReactNode {
  const [runDryRun] = useAction(mutation, { skipsRefetch: true });
  const [commit, isImporting] = useAction(mutation);
  const [choices, setChoices] = useState<Choices>({ columns: [] });
  /** The last dry run, with the choices that gave it. */
  const [shown, setShown] = useState({ report: firstReport, choices });
  const [keepLines, setKeepLines] = useState<number[]>([]);
  const latest = useRef(choices);
  const { preview, errors, duplicates, warnings, nearMatches = [], addedCount } = shown.report;
  const expectedCount = addedCount + keepLines.length;

  async function choose(next: Choices): Promise<void> {
    setChoices((latest.current = next));
    const report = (await runDryRun({ id, file, dryRun: true, options: next }))?.report;
    if (latest.current !== next) return;
    if (!report) return setChoices(shown.choices);
    setShown({ report, choices: next });
    setKeepLines((lines) => lines.filter((line) => report.duplicates.some((row) => row.line === line)));
  }

  async function submit(): Promise<void> {
    const done = await commit({ id, file, dryRun: false, options: { ...choices, keepLines, expectedCount } });
    // The import may have failed because someone else added the same names, so the dry run is repeated.
    if (!done) return choose({ ...choices });
    onDone();
    notifications.show({ message: messages.done(count(expectedCount)) });
  }

  return (
    <Stack>
      <Columns preview={preview} choices={choices} onChange={choose} />
      {preview.firstRows.length > 0 && (
        <Stack component="section" gap={4}>
          <Title order={3}>{messages.firstRows}</Title>
          <ul className="rows">
            {preview.firstRows.map(({ line, values: [name, ...details] }) => (
              <li key={line}>
                <Box miw={0} style={{ overflowWrap: "anywhere" }}>
                  <Text fw={600}>{name.text}</Text>
                  <Text size="sm" c="dimmed" lineClamp={4}>
                    {joinWithDots(...details.map(({ text }) => text))}
                  </Text>
                </Box>
              </li>
            ))}
          </ul>
        </Stack>
      )}
      <RowMessages title={messages.errors} rows={errors} />
      <RowMessages title={messages.duplicates} rows={duplicates} ticked={keepLines} onTick={setKeepLines} />
      <RowMessages title={messages.warnings} rows={warnings} />
      <RowMessages title={messages.nearMatches} rows={nearMatches} />
      <Stack gap="xs" pos="sticky" bottom={0} py="xs" bg="var(--mantine-color-body)">
        {preview.refusal && (
          <Text size="sm" c="red" role="alert">
            {humaniseMessage(preview.refusal)}
          </Text>
        )}
        <Button
          loading={isImporting || choices !== shown.choices}
          disabled={preview.refusal !== null || expectedCount === 0}
          onClick={submit}
        >
          {messages.submit(count(expectedCount))}
        </Button>
      </Stack>
    </Stack>
  );
}
