import {
  ApolloClient,
  ApolloLink,
  type FieldPolicy,
  HttpLink,
  InMemoryCache,
  type OperationVariables,
  type Reference,
  type TypedDocumentNode,
} from "@apollo/client";
import { SetContextLink } from "@apollo/client/link/context";
import { LocalState } from "@apollo/client/local-state";
import { defer, finalize } from "rxjs";
import { API_URL } from "../page";
import { connectionEvents } from "./connection";
import { authorization } from "./token";
import { filesIn, upload } from "./upload";

/** The cache policy for a paginated field: later pages are appended to the first. */
const pagedField: FieldPolicy<{ nodes: unknown[] }> = {
  keyArgs: (args) => JSON.stringify({ ...args, after: undefined }),
  merge: (old, page, { args }) => (old && args?.after ? { ...page, nodes: [...old.nodes, ...page.nodes] } : page),
};

/**
 * The cache policy for a paginated log, newest first. Later pages are appended, and they stay when the first page is
 * refetched, provided that the new first page overlaps the cached list.
 */
const logField: FieldPolicy<{ nodes: Reference[] }> = {
  keyArgs: pagedField.keyArgs,
  merge(old, page, { args }) {
    if (old && args?.after) return { ...page, nodes: [...old.nodes, ...page.nodes] };
    const overlap = old?.nodes.findIndex(({ __ref }) => __ref === page.nodes.at(-1)?.__ref) ?? -1;
    return old && overlap >= 0 ? { ...old, nodes: [...page.nodes, ...old.nodes.slice(overlap + 1)] } : page;
  },
};

const cache = new InMemoryCache({
  typePolicies: {
    Query: {
      fields: { tournaments: pagedField, pokerTournaments: pagedField, bans: pagedField, failedJobs: pagedField },
    },
    Viewer: {
      keyFields: [],
      fields: {
        games: pagedField,
        notifications: pagedField,
        tournaments: pagedField,
        pokerTournaments: pagedField,
        hands: pagedField,
        handCollections: pagedField,
      },
    },
    Club: {
      fields: {
        pokerTournaments: pagedField,
        pokerLeaderboard: pagedField,
        members: pagedField,
        directory: pagedField,
      },
    },
    PokerTournament: { fields: { actions: logField, sales: logField } },
    PokerEntry: { merge: true, fields: { history: logField } },
    Webhook: { fields: { deliveries: logField } },
    Hand: { fields: { comments: pagedField } },
    HandCollection: { fields: { hands: pagedField } },
    Lfg: { keyFields: ["tournament", ["id"]], fields: { groups: pagedField } },
    PredictionPool: { merge: true, fields: { leaderboard: pagedField } },
    Match: { fields: { reactions: { read: (known = []) => known, merge: false } } },
    Career: { merge: true },
    Regular: { merge: true },
    Recap: { merge: true },
  },
});

const json = new SetContextLink(() => ({ headers: authorization() })).concat(new HttpLink({ uri: API_URL }));
const http = ApolloLink.split(({ variables }) => filesIn(variables).length > 0, upload, json);

/** For each request that is in flight, the changes that events have made to the cache since it was sent. */
const changesInFlight = new Set<(() => void)[]>();

/** A response may be older than an event that overtook it, so such events are applied again on top of the response. */
const reapplyEvents = new ApolloLink((operation, forward) =>
  defer(() => {
    const changes: (() => void)[] = [];
    changesInFlight.add(changes);
    function reapply(): void {
      changesInFlight.delete(changes);
      if (changes.length > 0) cache.batch({ update: () => changes.forEach((change) => change()) });
    }
    // The timer lets the client write the response first.
    return forward(operation).pipe(finalize(() => setTimeout(reapply)));
  }),
);

/**
 * Leaves the fields that are marked `@client` to the cache. The default would copy them from the cached result by their
 * place in a list, which gives them to the wrong object when the list has changed.
 */
const localState = new LocalState();
localState.execute = async ({ remoteResult }) => remoteResult as never;

export const client = new ApolloClient({
  cache,
  localState,
  link: reapplyEvents.concat(http),
  defaultOptions: { watchQuery: { fetchPolicy: "cache-and-network", nextFetchPolicy: "cache-first" } },
  // A refetch that follows an event must not share the response of a request that was sent before the event.
  queryDeduplication: false,
});

/** Makes an event's change to the cache. The change may be made again later, so it must be safe to repeat. */
export function applyChange(change: () => void): void {
  cache.batch({ update: change });
  for (const changes of changesInFlight) changes.push(change);
}

/** Writes the objects that a subscription's events carry to the cache. */
export function applyEvent<Data, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  events: Data[],
): void {
  const options = { query: cache.transformDocument(query), variables, dataId: "ROOT_SUBSCRIPTION" };
  applyChange(() => events.forEach((result) => cache.write({ ...options, result })));
}

const keepers = new Set<{ names: string[]; catchUp?: () => Promise<void> }>();

/**
 * Declares that a subscription keeps the named queries up to date, until the returned function is called. `catchUp`
 * resolves once they show everything that the server had done when it was called, and rejects if they don't.
 */
export function keepQueries(names: string[], catchUp?: () => Promise<void>): () => void {
  const keeper = { names, catchUp };
  keepers.add(keeper);
  return () => void keepers.delete(keeper);
}

function isKept(name: string): boolean {
  return [...keepers].some(({ names }) => names.includes(name));
}

/**
 * Refetches those of the queries on the screen that `isWanted` accepts. It never throws, because a query that fails
 * shows its own error.
 */
export async function refetchQueries(isWanted: (name: string, hasFailed: boolean) => boolean): Promise<void> {
  const refetching = client.refetchQueries({
    include: "active",
    onQueryUpdated: (query) => isWanted(query.queryName ?? "", Boolean(query.getCurrentResult().error)),
  });
  await refetching.catch(() => {});
}

/** Refetches the queries that no subscription keeps up to date, and those that have failed. */
export function refetchUnkept(): Promise<void> {
  return refetchQueries((name, hasFailed) => hasFailed || !isKept(name));
}

/** Resolves once the screen shows everything that the server has done so far, such as a mutation that has just run. */
export async function refreshScreen(): Promise<void> {
  const catchingUp = [...keepers].map(({ names, catchUp }) =>
    catchUp?.().catch(() => refetchQueries((name) => names.includes(name))),
  );
  await Promise.all([refetchUnkept(), ...catchingUp]);
}

connectionEvents.addEventListener("reconnect", () => void refetchUnkept());
