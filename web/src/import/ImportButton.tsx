import { Button, FileButton, Modal } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { copyToMemory } from "../ui/files";
import { Review } from "./Review";
import type { Report, Target } from "./target";

/** Asks for a file, and opens the result of its dry run. */
export function ImportButton({ children, ...target }: Target & { children: string }): ReactNode {
  const [runDryRun, isBusy] = useAction(target.mutation, { skipsRefetch: true });
  const reset = useRef<() => void>(null);
  // The dialog is not opened through `modals`, where a question about names would replace it and lose its choices.
  const [opened, setOpened] = useState<{ file: File; report: Report }>();
  const close = () => setOpened(undefined);
  async function loadFile(chosen: File | null): Promise<void> {
    if (!chosen) return;
    const file = await copyToMemory(chosen);
    // Resetting the input lets the user choose the same file again after correcting it.
    reset.current?.();
    const report = (await runDryRun({ id: target.id, file, dryRun: true }))?.report;
    if (report) setOpened({ file, report });
  }
  return (
    <>
      <FileButton accept=".csv,.tsv,.txt,.xlsx,.vcf" resetRef={reset} onChange={loadFile}>
        {(props) => (
          <Button variant="default" loading={isBusy} {...props}>
            {children}
          </Button>
        )}
      </FileButton>
      {opened && (
        <Modal opened onClose={close} title={t.importing.title(opened.file.name)} size="lg" closeOnClickOutside={false}>
          <Review target={target} file={opened.file} firstReport={opened.report} onDone={close} />
        </Modal>
      )}
    </>
  );
}
