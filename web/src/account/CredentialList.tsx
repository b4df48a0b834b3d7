import { useQuery } from "@apollo/client/react";
import { Box, Checkbox, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import {
  ChangePasswordDocument,
  type CredentialFragment,
  CredentialRemoveDocument,
  SignOutEverywhereDocument,
  WaysInDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { type Fields, Form, saySaved } from "../ui/Form";
import { Section } from "../ui/Page";
import { adoptToken, beSignedOut, mayLeave } from "./session";

const words = t.account.waysIn;

export function useWaysIn(): CredentialFragment[] {
  return useQuery(WaysInDocument).data?.viewer?.credentials ?? [];
}

export function WaysIn({ all }: { all: CredentialFragment[] }): ReactNode {
  return (
    <Section title={words.title}>
      <ul className="rows">
        {all.map(({ id, kind, name, createdAt, isRemovable }) => (
          <li key={id}>
            <Box flex={1} miw={0}>
              <Text fw={600}>{words.name(kind, name)}</Text>
              <Text size="sm" c="dimmed">
                {words.since(new Date(createdAt).toLocaleDateString())}
              </Text>
            </Box>
            {isRemovable && (
              <ActionButton
                variant="default"
                flex="none"
                aria-label={words.remove(words.name(kind, name))}
                mutation={CredentialRemoveDocument}
                variables={{ id }}
                options={{ isLive: true }}
                confirm={kind === "API_KEY" ? words.revokeWarning : words.removeWarning}
                onDone={({ auth }) => auth && adoptToken(auth.token)}
              >
                {t.common.remove}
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
function Keep({ among, ticked }: { among: CredentialFragment[]; ticked?: string }): ReactNode {
  if (among.length === 0) return null;
  return (
    <Stack gap="xs" role="group" aria-label={words.keep}>
      <Text size="sm">{words.keepHint}</Text>
      {among.map(({ id, kind, name }) => (
        <Checkbox key={id} name={id} label={words.name(kind, name)} defaultChecked={id === ticked} />
      ))}
    </Stack>
  );
}

function kept(among: CredentialFragment[], fields: Fields): string[] {
  return among.map(({ id }) => id).filter(fields.has);
}

export function PasswordForm({ all }: { all: CredentialFragment[] }): ReactNode {
  const [change] = useAction(ChangePasswordDocument, { isLive: true });
  const others = all.filter(({ kind }) => kind !== "PASSWORD");
  async function submit(fields: Fields): Promise<unknown> {
    const data = await change({ current: fields.text("current"), new: fields.text("new"), keep: kept(others, fields) });
    if (data?.auth) await adoptToken(data.auth.token);
    return saySaved(data);
  }
  return (
    <Form submit={t.common.save} onSubmit={submit} clears>
      <TextInput name="current" type="password" label={t.account.currentPassword} autoComplete="current-password" />
      <TextInput name="new" type="password" label={t.account.newPassword} autoComplete="new-password" />
      <Keep among={others} />
    </Form>
  );
}

export function SignOutEverywhereForm({ all }: { all: CredentialFragment[] }): ReactNode {
  const [signOut] = useAction(SignOutEverywhereDocument, { isLive: true });
  const usual = all.find(({ kind }) => kind === "PASSWORD") ?? all.find(({ kind }) => kind !== "API_KEY");
  async function submit(fields: Fields): Promise<void> {
    if ((await mayLeave(t.account.signOut)) && (await signOut({ keep: kept(all, fields) }))) await beSignedOut();
  }
  return (
    <Form submit={words.signOutAll} onSubmit={submit}>
      <Keep among={all} ticked={usual?.id} />
    </Form>
  );
}
