import { Box, Button, Card, Group, Menu, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  WebhookDeleteDocument,
  type WebhookFragment,
  WebhookPingDocument,
  WebhookRotateSecretDocument,
  WebhookUpdateDocument,
} from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { askInDialog } from "../ui/askInDialog";
import { joinWithDots } from "../ui/format";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { showSecret } from "../ui/showSecret";
import { Deliveries } from "./Deliveries";
import type { Target } from "./target";
import { useSwitchOnOffer } from "./useSwitchOnOffer";
import { EditWebhookForm } from "./WebhookForm";

const messages = t.webhook;

export function WebhookCard({ webhook, target }: { webhook: WebhookFragment; target: Target }): ReactNode {
  const { id, url, format, events, isEnabled, disabledReason } = webhook;
  const [showsDeliveries, setShowsDeliveries] = useState(false);
  const switchOnOffer = useSwitchOnOffer(id);
  const edit = () =>
    askInDialog(messages.edit, (onDone) => <EditWebhookForm webhook={webhook} target={target} onDone={onDone} />);
  return (
    <Card withBorder role="group" aria-label={url}>
      <Stack gap="xs">
        <Group wrap="nowrap" gap="xs" align="start">
          <Box flex={1} miw={0}>
            <Text fw={600} lineClamp={2}>
              {url.replace(/^https?:\/\//, "")}
            </Text>
            <Text size="sm" c="dimmed">
              {joinWithDots(messages.format[format], messages.sends(events.length))}
            </Text>
          </Box>
          <OptionsMenu of={url}>
            <Menu.Item onClick={edit}>{t.general.edit}</Menu.Item>
            {isEnabled && (
              <ActionItem
                mutation={WebhookUpdateDocument}
                variables={{ id, input: { isEnabled: false } }}
                confirm={messages.switchOffWarning}
              >
                {messages.switchOff}
              </ActionItem>
            )}
            {format === "STANDARD" && (
              <ActionItem
                mutation={WebhookRotateSecretDocument}
                variables={{ id }}
                confirm={messages.rotateWarning}
                onDone={({ webhookRotateSecret: made }) => made && showSecret(made.secret, messages.secretHint)}
              >
                {messages.rotate}
              </ActionItem>
            )}
            <ActionItem mutation={WebhookDeleteDocument} variables={{ id }} confirm={messages.deleteWarning}>
              {t.general.delete}
            </ActionItem>
          </OptionsMenu>
        </Group>
        {!isEnabled && (
          <>
            <Text size="sm" c="red.3">
              {messages.isOff(disabledReason ?? "")}
            </Text>
            <ActionButton mutation={WebhookUpdateDocument} variables={{ id, input: { isEnabled: true } }}>
              {messages.switchOn}
            </ActionButton>
          </>
        )}
        <Group grow gap="xs">
          <ActionButton
            variant="default"
            px="xs"
            mutation={WebhookPingDocument}
            variables={{ id }}
            options={switchOnOffer}
            onDone={() => setShowsDeliveries(true)}
          >
            {messages.ping}
          </ActionButton>
          <Button
            variant="default"
            px="xs"
            aria-expanded={showsDeliveries}
            onClick={() => setShowsDeliveries(!showsDeliveries)}
          >
            {messages.deliveries}
          </Button>
        </Group>
        {showsDeliveries && <Deliveries webhookId={id} />}
      </Stack>
    </Card>
  );
}
