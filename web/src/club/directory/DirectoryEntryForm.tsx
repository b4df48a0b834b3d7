import { Textarea, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import {
  ListingCreateDocument,
  ListingDocument,
  type ListingFragment,
  ListingUpdateDocument,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { useFreshQuery } from "../../api/usePolledQuery";
import { t } from "../../messages";
import { type Fields, Form } from "../../ui/Form";

/** Opens a dialog that edits a directory entry, or adds one if none is given. */
export function openListing(clubId: string, listing?: ListingFragment): void {
  const children = listing ? <Editor opened={listing} /> : <Adder clubId={clubId} />;
  modals.open({ title: listing?.name ?? t.directory.add, children });
}

function Adder({ clubId }: { clubId: string }): ReactNode {
  const [create] = useAction(ListingCreateDocument);
  return <ListingForm save={(fields) => create({ id: clubId, input: readListing(fields) })} />;
}

function Editor({ opened }: { opened: ListingFragment }): ReactNode {
  const [{ id }, [update]] = [opened, useAction(ListingUpdateDocument)];
  const node = useFreshQuery(ListingDocument, { id })?.node;
  const listing = (node as ListingFragment | null | undefined) ?? opened;
  return <ListingForm of={listing} save={(fields) => update({ id, input: fields.changed(readListing(fields)) })} />;
}

function ListingForm({ of, save }: { of?: ListingFragment; save: (fields: Fields) => Promise<unknown> }): ReactNode {
  return (
    <Form values={of} submit={t.common.save} onSubmit={async (fields) => (await save(fields)) && modals.closeAll()}>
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

function readListing({ text }: Fields) {
  const [nickname, email, phone, notes] = ["nickname", "email", "phone", "notes"].map((name) => text(name) || null);
  return { name: text("name"), nickname, email, phone, notes };
}
