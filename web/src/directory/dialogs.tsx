import { Button, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import { type ReactNode, useState } from "react";
import {
  DirectoryMergeDocument,
  ListingCreateDocument,
  type ListingFragment,
  ListingUpdateDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { type Fields, Form } from "../ui/Form";
import { Step } from "../ui/Step";
import { Finder } from "./Finder";

/** Edits an entry, or without one adds it. */
export function openListing(clubId: string, listing?: ListingFragment): void {
  modals.open({ title: listing?.name ?? t.directory.add, children: <Editor clubId={clubId} listing={listing} /> });
}

export function openMerge(clubId: string, listing: ListingFragment): void {
  modals.open({
    title: t.directory.mergeTitle(listing.name),
    children: <Merger clubId={clubId} duplicate={listing} />,
  });
}

function Editor({ clubId, listing }: { clubId: string; listing?: ListingFragment }): ReactNode {
  const [[create], [update]] = [useAction(ListingCreateDocument), useAction(ListingUpdateDocument)];
  const field = (name: keyof typeof t.directory.fields) => ({
    name,
    label: t.directory.fields[name],
    defaultValue: listing?.[name] ?? "",
    autoComplete: "off",
  });
  async function submit({ text }: Fields): Promise<void> {
    const [nickname, email, phone, notes] = ["nickname", "email", "phone", "notes"].map((name) => text(name) || null);
    const input = { name: text("name"), nickname, email, phone, notes };
    if (await (listing ? update({ id: listing.id, input }) : create({ id: clubId, input }))) modals.closeAll();
  }
  return (
    <Form submit={t.common.save} onSubmit={submit}>
      <TextInput {...field("name")} required withAsterisk={false} data-autofocus />
      <TextInput {...field("nickname")} />
      <TextInput {...field("email")} inputMode="email" />
      <TextInput {...field("phone")} type="tel" />
      <Textarea {...field("notes")} />
    </Form>
  );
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
