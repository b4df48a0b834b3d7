import { useQuery } from "@apollo/client/react";
import { Button, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { WebhooksDocument } from "../api/generated";
import { t } from "../messages";
import { askInDialog } from "../ui/askInDialog";
import { Loaded } from "../ui/Loaded";
import { WebhookCard } from "./WebhookCard";
import { NewWebhookForm } from "./WebhookForm";

export function Webhooks({ id }: { id: string }): ReactNode {
  return (
    <Loaded
      result={useQuery(WebhooksDocument, { variables: { id } })}
      pick={({ node }) =>
        node && "webhooks" in node && node.webhooks
          ? { target: { id, kind: node.__typename }, webhooks: node.webhooks }
          : null
      }
    >
      {({ target, webhooks }) => (
        <Stack gap="sm">
          <Text size="sm" c="dimmed">
            {t.webhook.hint}
          </Text>
          {webhooks.map((webhook) => (
            <WebhookCard key={webhook.id} webhook={webhook} target={target} />
          ))}
          <Button
            variant="default"
            onClick={() => askInDialog(t.webhook.add, (onDone) => <NewWebhookForm target={target} onDone={onDone} />)}
          >
            {t.webhook.add}
          </Button>
        </Stack>
      )}
    </Loaded>
  );
}
