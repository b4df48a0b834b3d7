import { Button, Stack, Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import { type ReactNode, useState } from "react";
import { DirectoryMergeDocument, type DirectoryEntryFragment } from "../../api/generated";
import { t } from "../../messages";
import { ActionButton } from "../../ui/ActionButton";
import { Step } from "../../ui/Step";
import { Comparison } from "./Comparison";
import { DirectorySearch } from "./DirectorySearch";

export function openMergeDialog(clubId: string, duplicate: DirectoryEntryFragment): void {
  modals.open({
    title: t.directory.mergeTitle(duplicate.name),
    children: <MergeSteps clubId={clubId} duplicate={duplicate} />,
  });
}

function MergeSteps({ clubId, duplicate }: { clubId: string; duplicate: DirectoryEntryFragment }): ReactNode {
  const [kept, setKept] = useState<DirectoryEntryFragment>();
  if (!kept) {
    return (
      <Stack gap="sm">
        <DirectorySearch clubId={clubId} excludeId={duplicate.id} onPick={setKept} />
      </Stack>
    );
  }
  return (
    <Step>
      <Comparison kept={kept} duplicate={duplicate} />
      <Text>{t.directory.mergeWarning(duplicate.name, kept.name)}</Text>
      <ActionButton
        mutation={DirectoryMergeDocument}
        variables={{ keepId: kept.id, duplicateId: duplicate.id }}
        onDone={() => modals.closeAll()}
      >
        {t.directory.mergeIt}
      </ActionButton>
      <Button variant="default" onClick={() => setKept(undefined)}>
        {t.general.back}
      </Button>
    </Step>
  );
}
