import { Alert, Button, Skeleton, Stack, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { toApiError } from "../api/errors";
import { t } from "../messages";
import { Empty } from "./Empty";
import { Page } from "./Page";

interface Props<Data, Value> {
  result: { data?: Data; previousData?: Data; error?: unknown; refetch: () => Promise<unknown> };
  /** Picks the part of the data to show. Null or undefined shows the "nothing here" message. */
  pick: (data: Data) => Value | null | undefined;
  /** Whether the query fills a whole page, in which case the "nothing here" message gets a heading. */
  isPage?: boolean;
  children: (value: Value) => ReactNode;
}

/**
 * Renders a query's data, or its loading, error or not-found state. Data that is already showing stays after an error.
 */
export function Loaded<Data, Value>({ result, pick, isPage, children }: Props<Data, Value>): ReactNode {
  const data = result.data ?? result.previousData;
  const value = data && pick(data);
  const missing = isPage ? <NotFound /> : <Empty>{t.general.missing}</Empty>;
  return (
    <>
      {Boolean(result.error) && <ErrorAlert error={result.error} retry={() => void result.refetch().catch(() => {})} />}
      {!data && !result.error && <Loading />}
      {data && (value === null || value === undefined ? missing : children(value))}
    </>
  );
}

export function NotFound(): ReactNode {
  return (
    <Page title={t.general.notFound}>
      <Empty>{t.general.missing}</Empty>
    </Page>
  );
}

export function ErrorAlert({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  return (
    <Alert color="red" title={toApiError(error).message} mb="md">
      <Button variant="default" size="xs" onClick={retry}>
        {t.general.retry}
      </Button>
    </Alert>
  );
}

export function Loading(): ReactNode {
  return (
    <Stack role="status" gap="sm">
      <VisuallyHidden>{t.general.loading}</VisuallyHidden>
      <Skeleton height={28} width="40%" animate={false} />
      <Skeleton height={120} animate={false} />
    </Stack>
  );
}
