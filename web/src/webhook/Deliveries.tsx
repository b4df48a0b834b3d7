import { useQuery } from "@apollo/client/react";
import { Code, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { DeliveriesDocument, type DeliveryFragment, WebhookResendDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { formatDateTime, joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { useSwitchOnOffer } from "./useSwitchOnOffer";

/** No subscription tells of deliveries, and someone who has sent a test is waiting for its result. */
const POLL_INTERVAL_MS = 3_000;
const STATUS_COLOURS = { PENDING: "amber.3", SUCCEEDED: "green.3", FAILED: "red.3" };

const messages = t.webhook;

export function Deliveries({ webhookId }: { webhookId: string }): ReactNode {
  const result = useQuery(DeliveriesDocument, {
    variables: { id: webhookId },
    pollInterval: POLL_INTERVAL_MS,
    skipPollAttempt: () => document.hidden,
    refetchWritePolicy: "merge",
    notifyOnNetworkStatusChange: false,
  });
  return (
    <Loaded result={result} pick={({ node }) => (node && "deliveries" in node ? node.deliveries : null)}>
      {({ nodes, pageInfo }) => (
        <>
          {nodes.length === 0 && <Empty>{messages.noDeliveries}</Empty>}
          <ul className="rows">
            {nodes.map((delivery) => (
              <Delivery key={delivery.id} delivery={delivery} webhookId={webhookId} />
            ))}
          </ul>
          <LoadMore page={pageInfo} result={result} />
        </>
      )}
    </Loaded>
  );
}

function describeAttempt({ statusCode, problem }: DeliveryFragment["attempts"][number]): string {
  return statusCode === null ? (problem ?? "") : messages.answered(statusCode);
}

function Delivery({ delivery, webhookId }: { delivery: DeliveryFragment; webhookId: string }): ReactNode {
  const { id, event, body, status, createdAt, nextAttemptAt, attempts } = delivery;
  const switchOnOffer = useSwitchOnOffer(webhookId);
  const last = attempts.at(-1);
  return (
    <li style={{ paddingInline: 0 }}>
      <details style={{ flex: 1, minWidth: 0 }}>
        <summary>
          <b>{messages.event[event]}</b>
          <Text span display="block" size="sm" c={STATUS_COLOURS[status]}>
            {joinWithDots(messages.status[status], status !== "SUCCEEDED" && last && describeAttempt(last))}
          </Text>
          <Text span display="block" size="sm" c="dimmed">
            {formatDateTime(createdAt)}
          </Text>
        </summary>
        <Stack gap="xs" my="xs">
          {attempts.map((attempt, index) => (
            <Text key={index} size="sm">
              {joinWithDots(formatDateTime(attempt.startedAt), describeAttempt(attempt))}
            </Text>
          ))}
          {nextAttemptAt && <Text size="sm">{messages.nextAttempt(formatDateTime(nextAttemptAt))}</Text>}
          <Code block style={{ whiteSpace: "pre-wrap" }}>
            {body}
          </Code>
          <ActionButton variant="default" mutation={WebhookResendDocument} variables={{ id }} options={switchOnOffer}>
            {messages.resend}
          </ActionButton>
        </Stack>
      </details>
    </li>
  );
}
