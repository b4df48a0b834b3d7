import { ApolloClient, ApolloLink, type FieldPolicy, HttpLink, InMemoryCache, type Reference } from "@apollo/client";
import { SetContextLink } from "@apollo/client/link/context";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { OperationTypeNode } from "graphql";
import { API_URL } from "../page";
import { connectionEvents, socket } from "./socket";
import { authorization } from "./token";
import { upload } from "./upload";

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
    Query: { fields: { tournaments: pagedField, pokerTournaments: pagedField } },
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
    Hand: { fields: { comments: pagedField } },
    HandCollection: { fields: { hands: pagedField } },
    Lfg: { keyFields: ["tournament", ["id"]], fields: { groups: pagedField } },
    PredictionPool: { merge: true, fields: { leaderboard: pagedField } },
    Career: { merge: true },
  },
});

const json = new SetContextLink(() => ({ headers: authorization() })).concat(new HttpLink({ uri: API_URL }));
const http = ApolloLink.split(({ variables }) => variables.file instanceof File, upload, json);

export const client = new ApolloClient({
  cache,
  link: ApolloLink.split((it) => it.operationType === OperationTypeNode.SUBSCRIPTION, new GraphQLWsLink(socket), http),
  defaultOptions: { watchQuery: { fetchPolicy: "cache-and-network", nextFetchPolicy: "cache-first" } },
  // A refetch that follows an event must not share the response of a request that was sent before the event.
  queryDeduplication: false,
});

/**
 * Refetches the queries that are on the screen, or those of them that `isWanted` accepts. It never throws, because a
 * query that fails shows its own error.
 */
export async function refetchQueries(isWanted?: (name: string, isLoading: boolean) => boolean): Promise<void> {
  const refetching = client.refetchQueries({
    include: "active",
    onQueryUpdated: (query) => isWanted?.(query.queryName ?? "", query.getCurrentResult().loading) ?? true,
  });
  await refetching.catch(() => {});
}

connectionEvents.addEventListener("reconnect", () => void refetchQueries());
