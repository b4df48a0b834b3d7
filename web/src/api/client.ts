import { ApolloClient, ApolloLink, type FieldPolicy, HttpLink, InMemoryCache } from "@apollo/client";
import { SetContextLink } from "@apollo/client/link/context";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { OperationTypeNode } from "graphql";
import { API_URL } from "../page";
import { connection, socket } from "./socket";
import { authorization } from "./token";
import { upload } from "./upload";

/** A connection whose later pages are added to its first. */
const paged: FieldPolicy<{ nodes: unknown[] }> = {
  keyArgs: (args) => JSON.stringify({ ...args, after: undefined }),
  merge: (old, page, { args }) => (old && args?.after ? { ...page, nodes: [...old.nodes, ...page.nodes] } : page),
};

const cache = new InMemoryCache({
  typePolicies: {
    Query: { fields: { tournaments: paged, pokerTournaments: paged } },
    Viewer: {
      keyFields: [],
      fields: {
        games: paged,
        notifications: paged,
        tournaments: paged,
        pokerTournaments: paged,
        hands: paged,
        handCollections: paged,
      },
    },
    Club: { fields: { pokerTournaments: paged, pokerLeaderboard: paged, members: paged, directory: paged } },
    PokerTournament: { fields: { actions: paged, sales: paged } },
    PokerEntry: { merge: true, fields: { history: paged } },
    Hand: { fields: { comments: paged } },
    HandCollection: { fields: { hands: paged } },
    Lfg: { keyFields: ["tournament", ["id"]], fields: { groups: paged } },
    PredictionPool: { merge: true, fields: { leaderboard: paged } },
    Career: { merge: true },
  },
});

const json = new SetContextLink(() => ({ headers: authorization() })).concat(new HttpLink({ uri: API_URL }));
const http = ApolloLink.split(({ variables }) => variables.file instanceof File, upload, json);

export const client = new ApolloClient({
  cache,
  link: ApolloLink.split((it) => it.operationType === OperationTypeNode.SUBSCRIPTION, new GraphQLWsLink(socket), http),
  defaultOptions: { watchQuery: { fetchPolicy: "cache-and-network", nextFetchPolicy: "cache-first" } },
  // A read that follows an event must not be answered by one that was sent before it.
  queryDeduplication: false,
});

/** Reads again what is on the screen. A query that fails shows its own error. */
export async function refresh(isWanted?: (name: string, isLoading: boolean) => boolean): Promise<void> {
  const refetching = client.refetchQueries({
    include: "active",
    onQueryUpdated: (query) => isWanted?.(query.queryName ?? "", query.getCurrentResult().loading) ?? true,
  });
  await refetching.catch(() => {});
}

connection.addEventListener("reconnect", () => void refresh());
