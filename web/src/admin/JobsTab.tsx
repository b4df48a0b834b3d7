import { useQuery } from "@apollo/client/react";
import { Button, Code, Stack, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import { FailedJobsDocument, JobRetryDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { formatDateTime, joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";

const messages = t.admin.jobs;

export function JobsTab(): ReactNode {
  const result = useQuery(FailedJobsDocument);
  return (
    <Loaded result={result} pick={(data) => data.failedJobs}>
      {({ nodes, pageInfo }) => (
        <>
          {nodes.length === 0 && <Empty>{messages.none}</Empty>}
          <ul className="rows">
            {nodes.map(({ id, kind, payload, error, attempts, failedAt, nextAttemptAt }) => (
              <li key={id}>
                <Stack flex={1} miw={0} gap={4} py={4}>
                  <Text fw={600}>{kind}</Text>
                  <Text size="sm">{error}</Text>
                  <Text size="sm" c="dimmed">
                    {joinWithDots(messages.attempts(attempts), failedAt && formatDateTime(failedAt))}
                    <br />
                    {nextAttemptAt ? messages.next(formatDateTime(nextAttemptAt)) : messages.givenUp}
                  </Text>
                  <details>
                    <summary>{messages.details}</summary>
                    <Code block style={{ whiteSpace: "pre-wrap" }}>{`${id}\n${payload}`}</Code>
                  </details>
                </Stack>
                <ActionButton
                  variant="default"
                  flex="none"
                  mutation={JobRetryDocument}
                  variables={{ id }}
                  onDone={() => notifications.show({ message: messages.retried })}
                >
                  {messages.retry}
                </ActionButton>
              </li>
            ))}
          </ul>
          <LoadMore page={pageInfo} result={result} />
          <Button variant="default" onClick={() => result.refetch().catch(() => {})}>
            {messages.refresh}
          </Button>
        </>
      )}
    </Loaded>
  );
}
