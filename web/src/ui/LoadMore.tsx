import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { complain, problemOf } from "../api/errors";
import type { PageFragment } from "../api/generated";
import { t } from "../messages";

interface Props {
  page: PageFragment;
  result: { loading: boolean; fetchMore(options: { variables: { after: string | null } }): Promise<unknown> };
}

export function More({ page, result }: Props): ReactNode {
  const more = () =>
    result.fetchMore({ variables: { after: page.endCursor } }).catch((error) => complain(problemOf(error).message));
  return (
    page.hasNextPage && (
      <Button variant="default" loading={result.loading} onClick={more}>
        {t.common.more}
      </Button>
    )
  );
}
