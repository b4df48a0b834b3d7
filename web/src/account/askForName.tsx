import { Anchor, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { client } from "../api/client";
import { showError, toApiError } from "../api/errors";
import { GuestCreateDocument } from "../api/generated";
import { t } from "../messages";
import { askInDialog } from "../ui/askInDialog";
import { Form, type Fields } from "../ui/Form";
import { replaceToken } from "./session";

/** Asks a visitor for a name and signs them in as a guest. Returns false if they close the dialog. */
export function askForName(): Promise<boolean> {
  return askInDialog(t.account.whoAreYou, (onDone) => <NameForm onDone={onDone} />);
}

export function NameForm({ onDone }: { onDone?: () => void }): ReactNode {
  const { pathname, search, hash } = useLocation();
  async function create(fields: Fields): Promise<void> {
    try {
      const { data } = await client.mutate({ mutation: GuestCreateDocument, variables: { name: fields.text("name") } });
      await replaceToken(data!.guestCreate!.token);
      onDone?.();
    } catch (error) {
      showError(toApiError(error).message);
    }
  }
  return (
    <>
      <Form submit={t.general.continue} onSubmit={create}>
        <TextInput
          name="name"
          label={t.account.name}
          autoComplete="nickname"
          required
          withAsterisk={false}
          data-autofocus
        />
      </Form>
      <Text size="sm" c="dimmed" mt="sm">
        {t.account.nameIsEnough}{" "}
        <Anchor component={Link} to="/account" state={{ from: pathname + search + hash }} inherit underline="always">
          {t.account.haveAccount}
        </Anchor>
      </Text>
    </>
  );
}
