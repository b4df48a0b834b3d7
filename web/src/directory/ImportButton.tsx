import { Button, FileButton, List, Stack, Text, Title } from "@mantine/core";
import { modals } from "@mantine/modals";
import { type ReactNode, useRef } from "react";
import { DirectoryImportDocument, type ImportReportFragment } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";

const ROWS_SHOWN = 200;

export function ImportButton({ clubId }: { clubId: string }): ReactNode {
  const [send, isBusy] = useAction(DirectoryImportDocument);
  const reset = useRef<() => void>(null);
  async function take(file: File | null): Promise<void> {
    const report = file && (await send({ id: clubId, file }))?.report;
    // The same file may be chosen again, once it has been mended.
    reset.current?.();
    if (report) modals.open({ title: t.directory.report, children: <Report of={report} /> });
  }
  return (
    <FileButton accept=".csv,.tsv,.txt,.xlsx" resetRef={reset} onChange={take}>
      {(props) => (
        <Button variant="default" loading={isBusy} {...props}>
          {t.directory.import}
        </Button>
      )}
    </FileButton>
  );
}

function Report({ of: report }: { of: ImportReportFragment }): ReactNode {
  const kinds = (["errors", "duplicates", "nearMatches"] as const).filter((kind) => report[kind].length > 0);
  return (
    <Stack>
      <Text>{t.directory.created(report.createdCount)}</Text>
      {kinds.map((kind) => (
        <section key={kind}>
          <Title order={3}>{t.directory.rows[kind](report[kind].length)}</Title>
          <List size="sm">
            {report[kind].slice(0, ROWS_SHOWN).map(({ line, message }, index) => (
              <List.Item key={index}>{t.directory.line(line, message)}</List.Item>
            ))}
          </List>
          {report[kind].length > ROWS_SHOWN && (
            <Text size="sm">{t.common.andMore(report[kind].length - ROWS_SHOWN)}</Text>
          )}
        </section>
      ))}
    </Stack>
  );
}
