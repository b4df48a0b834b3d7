import { Textarea, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import {
  DirectoryEntryCreateDocument,
  DirectoryEntryDocument,
  type DirectoryEntryFragment,
  DirectoryEntryUpdateDocument,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { usePolledQuery } from "../../api/usePolledQuery";
import { t } from "../../messages";
import { type Fields, Form } from "../../ui/Form";

/** Opens a dialog that edits a directory entry, or adds one if none is given. */
export function openDirectoryEntryForm(clubId: string, directoryEntry?: DirectoryEntryFragment): void {
  const children = directoryEntry ? <EditForm initial={directoryEntry} /> : <AddForm clubId={clubId} />;
  modals.open({ title: directoryEntry?.name ?? t.directory.add, children });
}

function AddForm({ clubId }: { clubId: string }): ReactNode {
  const [create] = useAction(DirectoryEntryCreateDocument);
  return <DirectoryEntryForm save={(fields) => create({ id: clubId, input: readDirectoryEntry(fields) })} />;
}

function EditForm({ initial }: { initial: DirectoryEntryFragment }): ReactNode {
  const { id } = initial;
  const [update] = useAction(DirectoryEntryUpdateDocument);
  const node = usePolledQuery(DirectoryEntryDocument, { id })?.node;
  const directoryEntry = (node as DirectoryEntryFragment | null | undefined) ?? initial;
  return (
    <DirectoryEntryForm
      of={directoryEntry}
      save={(fields) => update({ id, input: fields.changed(readDirectoryEntry(fields)) })}
    />
  );
}

function DirectoryEntryForm({
  of,
  save,
}: {
  of?: DirectoryEntryFragment;
  save: (fields: Fields) => Promise<unknown>;
}): ReactNode {
  return (
    <Form values={of} submit={t.general.save} onSubmit={async (fields) => (await save(fields)) && modals.closeAll()}>
      {(bind) => {
        const field = (name: keyof typeof t.directory.fields) => ({
          ...bind(name),
          label: t.directory.fields[name],
          autoComplete: "off",
        });
        return (
          <>
            <TextInput {...field("name")} required withAsterisk={false} data-autofocus />
            <TextInput {...field("nickname")} />
            <TextInput {...field("email")} inputMode="email" />
            <TextInput {...field("phone")} type="tel" />
            <Textarea {...field("notes")} />
          </>
        );
      }}
    </Form>
  );
}

function readDirectoryEntry({ text }: Fields) {
  const [nickname, email, phone, notes] = ["nickname", "email", "phone", "notes"].map((name) => text(name) || null);
  return { name: text("name"), nickname, email, phone, notes };
}
