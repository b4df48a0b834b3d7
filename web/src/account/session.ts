import { useQuery } from "@apollo/client/react";
import { useEffect } from "react";
import { client, refresh } from "../api/client";
import { problemOf } from "../api/errors";
import { TokenRefreshDocument, ViewerDocument, type ViewerQuery } from "../api/generated";
import { connection, socket } from "../api/socket";
import { getToken, onTokenChange, setToken } from "../api/token";
import { dropDrafts, isStored, TABLE_KEY } from "../hand/drafts";
import { forgetAll } from "../hand/seen";
import { absolute } from "../page";

/** A token lasts 90 days, and a guest has nothing else, so it is renewed well before. */
const RENEW_MS = 80 * 86_400_000;

export type Viewer = NonNullable<ViewerQuery["viewer"]>;

/** Null for a visitor, and until the server has said. */
export function useViewer(): Viewer | null {
  const { data, previousData } = useQuery(ViewerDocument, { fetchPolicy: "cache-first" });
  return (data ?? previousData)?.viewer ?? null;
}

/** The same for the shell, which also keeps the token fresh. */
export function useSession(): Viewer | null {
  const viewer = useViewer();
  const expiresAt = viewer?.tokenExpiresAt;
  useEffect(() => {
    if (!expiresAt || Date.parse(expiresAt) - Date.now() > RENEW_MS) return;
    client.mutate({ mutation: TokenRefreshDocument }).then(
      ({ data }) => data?.tokenRefresh && setToken(data.tokenRefresh.token),
      () => {},
    );
  }, [expiresAt]);
  return viewer;
}

/** For a new token of the same person, or a visitor's first. The page stays as it is. */
export async function adoptToken(token: string): Promise<void> {
  setToken(token);
  socket.terminate();
  await refresh();
}

/** For becoming someone else, or nobody. Loading the page again leaves nothing of the last person. */
export function changeUser(token: string | null, path = "/"): void {
  // What a visitor recorded is theirs, whoever they turn out to be.
  if (getToken()) dropDrafts(() => true);
  void leave(token).then(() => location.replace(absolute(path)));
}

async function leave(nextToken: string | null): Promise<void> {
  setToken(nextToken);
  dropDrafts(isStored);
  localStorage.removeItem(TABLE_KEY);
  await forgetAll();
}

/** Drops a token that the server no longer takes. */
async function checkToken(): Promise<void> {
  const token = getToken();
  const error = await client.query({ query: ViewerDocument, fetchPolicy: "no-cache" }).then(() => null, problemOf);
  if (token && token === getToken() && (error?.code === "UNAUTHENTICATED" || error?.code === "FORBIDDEN")) {
    await leave(null);
    location.reload();
  }
}

connection.addEventListener("refused", () => void checkToken());
onTokenChange(() => location.reload());
