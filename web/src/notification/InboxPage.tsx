import { useQuery } from "@apollo/client/react";
import { Badge, Card, Divider, Group, Stack, Switch, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { SignedIn } from "../account/SignedIn";
import {
  InboxDocument,
  MarkAllReadDocument,
  MarkReadDocument,
  NotificationSettingsDocument,
  SetNotificationEnabledDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { usePolledQuery } from "../api/usePolledQuery";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { formatDateTime } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Page, Section } from "../ui/Page";
import { PushSwitch } from "./PushSwitch";

export function InboxPage(): ReactNode {
  return (
    <Page title={t.notification.inbox} isNarrow>
      <SignedIn why={t.notification.needsName}>
        <Inbox />
      </SignedIn>
    </Page>
  );
}

/**
 * Returns the route for a notification's link. The link is under the operator's `--app-url`, which may belong to
 * another front end, so only its path is used.
 */
function route(url: string): string {
  return /\/tournaments\/.*/.exec(new URL(url).pathname)?.[0] ?? "/inbox";
}

function Inbox(): ReactNode {
  const result = useQuery(InboxDocument);
  usePolledQuery(NotificationSettingsDocument, {});
  const [markRead] = useAction(MarkReadDocument);
  const [setEnabled] = useAction(SetNotificationEnabledDocument, { skipsRefetch: true });
  return (
    <Loaded result={result} pick={(data) => data.viewer}>
      {({ notifications, notificationSettings, unreadNotificationCount }) => (
        <>
          <Stack gap="xs">
            {unreadNotificationCount > 0 && (
              <ActionButton variant="default" mutation={MarkAllReadDocument} variables={{}}>
                {t.notification.markAllRead}
              </ActionButton>
            )}
            {notifications.nodes.length === 0 && <Empty>{t.notification.none}</Empty>}
            {notifications.nodes.map(({ id, text, url, createdAt, readAt }) => (
              <Card
                key={id}
                component={Link}
                to={route(url)}
                className="pressable"
                onClick={() => readAt ?? markRead({ id })}
              >
                <Text fw={readAt ? 400 : 600}>{text}</Text>
                <Group justify="space-between">
                  <Text size="sm" c="dimmed">
                    {formatDateTime(createdAt)}
                  </Text>
                  {!readAt && <Badge>{t.notification.new}</Badge>}
                </Group>
              </Card>
            ))}
            <LoadMore page={notifications.pageInfo} result={result} />
          </Stack>
          <Section title={t.notification.settings}>
            <PushSwitch />
            <Divider />
            {notificationSettings.map(({ kind, isEnabled }) => (
              <Switch
                key={kind}
                label={t.notification.kind[kind]}
                checked={isEnabled}
                onChange={() => setEnabled({ kind, isEnabled: !isEnabled })}
              />
            ))}
          </Section>
        </>
      )}
    </Loaded>
  );
}
