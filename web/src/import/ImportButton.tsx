import { Button, FileButton } from "@mantine/core";
import { modals } from "@mantine/modals";
import { type ReactNode, useRef } from "react";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { copyToMemory } from "../ui/files";
import { Review } from "./Review";
import type { Target } from "./target";

/** Asks for a file, and opens the result of its dry run. */
export function ImportButton({ children, ...target }: Target & { children: string }): ReactNode {
  const [runDryRun, isBusy] = useAction(target.mutation, { skipsRefetch: true });
  const reset = useRef<() => void>(null);
  async function loadFile(chosen: File | null): Promise<void> {
    if (!chosen) return;
    const file = await copyToMemory(chosen);
    // Resetting the input lets the user choose the same file again after correcting it.
    reset.current?.();
    const report = (await runDryRun({ id: target.id, file, dryRun: true }))?.report;
    if (!report) return;
    const review = <Review target={target} file={file} firstReport={report} />;
    modals.open({ title: t.importing.title(file.name), size: "lg", closeOnClickOutside: false, children: review });
  }
  return (
    <FileButton accept=".csv,.tsv,.txt,.xlsx,.vcf" resetRef={reset} onChange={loadFile}>
      {(props) => (
        <Button variant="default" loading={isBusy} {...props}>
          {children}
        </Button>
      )}
    </FileButton>
  );
}
