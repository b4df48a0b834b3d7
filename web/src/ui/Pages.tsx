import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { PageFragment } from "../api/generated";
import { t } from "../messages";
import { Empty } from "./Empty";
import { ErrorAlert, Loaded } from "./Loaded";

export interface Connection<Item> {
  nodes: Item[];
  pageInfo: PageFragment;
}

interface Props<Data, Variables, Item> {
  /** The query for one page. It must declare `$after`. */
  query: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  pick: (data: Data) => Connection<Item> | null | undefined;
  /** What to say if the list has no items. */
  empty: string;
  children: (items: Item[]) => ReactNode;
}

/**
 * A list with a "Show more" button. Each page is a query of its own, so unlike a list with `LoadMore`, this one keeps
 * its length when the screen is read again.
 */
export function Pages<Data, Variables extends OperationVariables, Item>(
  props: Props<Data, Variables, Item>,
): ReactNode {
  const result = useQuery<Data, OperationVariables>(props.query as never, { variables: props.variables });
  return (
    <Loaded result={result} pick={(data) => props.pick(data as Data)}>
      {(first) => <PagesAfter {...props} known={first} />}
    </Loaded>
  );
}

/** The same list, for a caller that already has its first items. */
export function PagesAfter<Data, Variables extends OperationVariables, Item>(
  props: Props<Data, Variables, Item> & { known: Connection<Item> },
): ReactNode {
  const { query, variables, pick, empty, children, known } = props;
  const { hasNextPage, endCursor } = known.pageInfo;
  const [wantsMore, setWantsMore] = useState(false);
  const skip = !wantsMore || !hasNextPage;
  const result = useQuery<Data, OperationVariables>(query as never, {
    variables: { ...variables, after: endCursor },
    skip,
  });
  const data = skip ? undefined : ((result.data ?? result.previousData) as Data | undefined);
  const next = data && pick(data);
  if (next) return <PagesAfter {...props} known={{ ...next, nodes: [...known.nodes, ...next.nodes] }} />;
  if (known.nodes.length === 0) return <Empty>{empty}</Empty>;
  return (
    <>
      {children(known.nodes)}
      {result.error && <ErrorAlert error={result.error} retry={() => void result.refetch().catch(() => {})} />}
      {hasNextPage && !result.error && (
        <Button variant="default" loading={result.loading} onClick={() => setWantsMore(true)}>
          {t.general.more}
        </Button>
      )}
    </>
  );
}
