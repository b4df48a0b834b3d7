import { Button, Stack, Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import { type ReactNode, useState } from "react";
import { DirectoryMergeDocument, type ListingFragment } from "../../api/generated";
import { t } from "../../messages";
import { ActionButton } from "../../ui/ActionButton";
import { Step } from "../../ui/Step";
import { Comparison } from "./Comparison";
import { Finder } from "./DirectorySearch";

export function openMerge(clubId: string, listing: ListingFragment): void {
  modals.open({
    title: t.directory.mergeTitle(listing.name),
    children: <Merger clubId={clubId} duplicate={listing} />,
  });
}

function Merger({ clubId, duplicate }: { clubId: string; duplicate: ListingFragment }): ReactNode {
  const [kept, setKept] = useState<ListingFragment>();
  if (!kept) {
    return (
      <Stack gap="sm">
        <Finder clubId={clubId} without={duplicate.id} onPick={setKept} />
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
        {t.common.back}
      </Button>
    </Step>
  );
}
