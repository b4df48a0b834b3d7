import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { showError, toApiError } from "../api/errors";
import type { PageFragment } from "../api/generated";
import { t } from "../messages";

interface Props {
  page: PageFragment;
  result: { loading: boolean; fetchMore(options: { variables: { after: string | null } }): Promise<unknown> };
}

export function LoadMore({ page, result }: Props): ReactNode {
  const more = () =>
    result.fetchMore({ variables: { after: page.endCursor } }).catch((error) => showError(toApiError(error).message));
  return (
    page.hasNextPage && (
      <Button variant="default" loading={result.loading} onClick={more}>
        {t.general.more}
      </Button>
    )
  );
}
