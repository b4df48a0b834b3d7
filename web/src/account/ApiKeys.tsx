import { useQuery } from "@apollo/client/react";
import { Box, NativeSelect, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { ApiKeyCreateDocument, ApiKeyRevokeDocument, ApiKeysDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { type Fields, Form, selectOptions } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { showSecret } from "../ui/showSecret";

const messages = t.account.keys;

/**
 * Lists the viewer's API keys and makes new ones. With a `targetId`, a new key can report for that tournament or club,
 * and the keys that report for others are left out. Without one, a new key only reads.
 */
export function ApiKeys({ targetId }: { targetId?: string }): ReactNode {
  const result = useQuery(ApiKeysDocument);
  const [create] = useAction(ApiKeyCreateDocument);
  async function submit({ text }: Fields): Promise<unknown> {
    const name = text("keyName");
    const data = await create(
      text("scope") === "REPORT" ? { name, scope: "REPORT", targetId } : { name, scope: "READ" },
    );
    if (data?.apiKeyCreate) showSecret(data.apiKeyCreate.secret, messages.secretHint);
    return data;
  }
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        {targetId ? messages.hint : messages.readOnlyHint}
      </Text>
      <Loaded result={result} pick={(data) => data.viewer?.apiKeys}>
        {(keys) => (
          <ul className="rows">
            {keys
              .filter((key) => !targetId || !key.targetId || key.targetId === targetId)
              .map(({ id, name, scope }) => (
                <li key={id}>
                  <Box flex={1} miw={0}>
                    <Text fw={600}>{name}</Text>
                    <Text size="sm" c="dimmed">
                      {messages.scope[scope]}
                    </Text>
                  </Box>
                  <ActionButton
                    variant="default"
                    flex="none"
                    aria-label={messages.revokeOne(name)}
                    mutation={ApiKeyRevokeDocument}
                    variables={{ id }}
                    confirm={t.account.credentials.revokeWarning}
                  >
                    {messages.revoke}
                  </ActionButton>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
      <Form submit={messages.create} onSubmit={submit} resetsOnSuccess>
        <TextInput name="keyName" label={messages.name} maxLength={100} required withAsterisk={false} />
        {targetId && <NativeSelect name="scope" label={messages.access} data={selectOptions(messages.scope)} />}
      </Form>
    </Stack>
  );
}
