import { useQuery } from "@apollo/client/react";
import { Box, Checkbox, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import {
  ChangePasswordDocument,
  type CredentialFragment,
  CredentialRemoveDocument,
  SignOutEverywhereDocument,
  CredentialsDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { type Fields, Form, showSavedToast } from "../ui/Form";
import { Section } from "../ui/Page";
import { confirmLosingDrafts, replaceToken, signOutWith } from "./session";

const messages = t.account.credentials;

export function useCredentials(): CredentialFragment[] {
  return useQuery(CredentialsDocument).data?.viewer?.credentials ?? [];
}

export function CredentialList({ credentials }: { credentials: CredentialFragment[] }): ReactNode {
  return (
    <Section title={messages.title}>
      <ul className="rows">
        {credentials.map(({ id, kind, name, createdAt, isRemovable }) => (
          <li key={id}>
            <Box flex={1} miw={0}>
              <Text fw={600}>{messages.name(kind, name)}</Text>
              <Text size="sm" c="dimmed">
                {messages.since(new Date(createdAt).toLocaleDateString())}
              </Text>
            </Box>
            {isRemovable && (
              <ActionButton
                variant="default"
                flex="none"
                aria-label={messages.remove(messages.name(kind, name))}
                mutation={CredentialRemoveDocument}
                variables={{ id }}
                options={{ skipsRefetch: true }}
                confirm={kind === "API_KEY" ? messages.revokeWarning : messages.removeWarning}
                onDone={({ auth }) => auth && replaceToken(auth.token)}
              >
                {t.general.remove}
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

/**
 * A checkbox for each credential that the player may keep when they change their password or sign out everywhere.
 * `checkedCredentialIds` reads the checkboxes.
 */
function CredentialCheckboxes({
  credentials,
  ticked,
}: {
  credentials: CredentialFragment[];
  ticked?: string;
}): ReactNode {
  if (credentials.length === 0) return null;
  return (
    <Stack gap="xs" role="group" aria-label={messages.keep}>
      <Text size="sm">{messages.keepHint}</Text>
      {credentials.map(({ id, kind, name }) => (
        <Checkbox key={id} name={id} label={messages.name(kind, name)} defaultChecked={id === ticked} />
      ))}
    </Stack>
  );
}

function checkedCredentialIds(credentials: CredentialFragment[], fields: Fields): string[] {
  return credentials.map(({ id }) => id).filter(fields.has);
}

export function PasswordForm({ credentials }: { credentials: CredentialFragment[] }): ReactNode {
  const [change] = useAction(ChangePasswordDocument, { skipsRefetch: true });
  const others = credentials.filter(({ kind }) => kind !== "PASSWORD");
  async function submit(fields: Fields): Promise<unknown> {
    const data = await change({
      current: fields.text("current"),
      new: fields.text("new"),
      keep: checkedCredentialIds(others, fields),
    });
    if (data?.auth) await replaceToken(data.auth.token);
    return showSavedToast(data);
  }
  return (
    <Form submit={t.general.save} onSubmit={submit} resetsOnSuccess>
      <TextInput name="current" type="password" label={t.account.currentPassword} autoComplete="current-password" />
      <TextInput name="new" type="password" label={t.account.newPassword} autoComplete="new-password" />
      <CredentialCheckboxes credentials={others} />
    </Form>
  );
}

export function SignOutEverywhereForm({ credentials }: { credentials: CredentialFragment[] }): ReactNode {
  const [signOut] = useAction(SignOutEverywhereDocument, { skipsRefetch: true });
  const keptByDefault =
    credentials.find(({ kind }) => kind === "PASSWORD") ?? credentials.find(({ kind }) => kind !== "API_KEY");
  async function submit(fields: Fields): Promise<void> {
    if (!(await confirmLosingDrafts(t.account.signOut))) return;
    await signOutWith(() => signOut({ keep: checkedCredentialIds(credentials, fields) }));
  }
  return (
    <Form submit={messages.signOutAll} onSubmit={submit}>
      <CredentialCheckboxes credentials={credentials} ticked={keptByDefault?.id} />
    </Form>
  );
}
