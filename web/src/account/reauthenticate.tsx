import { useQuery } from "@apollo/client/react";
import { Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { client } from "../api/client";
import { showError, toApiError } from "../api/errors";
import { AccountSignInDocument, CredentialsDocument } from "../api/generated";
import { t } from "../messages";
import { askInDialog } from "../ui/askInDialog";
import { type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { OidcButton } from "./OidcButton";
import { replaceToken } from "./session";

/**
 * Asks the player to sign in again, which the server requires before it adds or removes a credential. Returns false if
 * they close the dialog.
 */
export function reauthenticate(): Promise<boolean> {
  return askInDialog(t.account.reauthenticate.title, (onDone) => <ReauthenticateForm onDone={onDone} />);
}

function ReauthenticateForm({ onDone }: { onDone: () => void }): ReactNode {
  async function signIn(username: string, fields: Fields): Promise<void> {
    try {
      const variables = { username, password: fields.text("password") };
      const { data } = await client.mutate({ mutation: AccountSignInDocument, variables });
      await replaceToken(data!.auth!.token);
      onDone();
    } catch (error) {
      showError(toApiError(error).message);
    }
  }
  return (
    <Loaded result={useQuery(CredentialsDocument)} pick={(data) => data.viewer?.credentials}>
      {(credentials) => {
        const username = credentials.find(({ kind }) => kind === "PASSWORD")?.name;
        return (
          <Stack>
            <Text size="sm">{t.account.reauthenticate.why}</Text>
            {username && (
              <Form submit={t.general.continue} onSubmit={(fields) => signIn(username, fields)}>
                <TextInput
                  name="password"
                  type="password"
                  label={t.account.password}
                  autoComplete="current-password"
                  data-autofocus
                />
              </Form>
            )}
            {credentials.some(({ kind }) => kind === "IDENTITY") && <OidcButton purpose="prove" />}
          </Stack>
        );
      }}
    </Loaded>
  );
}
