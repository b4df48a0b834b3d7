import { useQuery } from "@apollo/client/react";
import { useEffect, useSyncExternalStore } from "react";
import { client, refresh } from "../api/client";
import { problemOf } from "../api/errors";
import { PlayerUpdateDocument, TokenRefreshDocument, ViewerDocument, type ViewerQuery } from "../api/generated";
import { keepGuests, restoreGuests } from "../api/guests";
import { connection, onConnectionChange, socket } from "../api/socket";
import { getToken, holderOf, onTokenChange, setToken } from "../api/token";
import { dropDrafts, isStored, isWaiting, readDrafts, TABLE_KEY } from "../hand/drafts";
import { forgetAll } from "../hand/replayCache";
import { t } from "../messages";
import { renewPush } from "../notification/push";
import { absolute } from "../page";
import { ask } from "../ui/askToConfirm";
import { OWN_TIME_ZONE } from "../ui/TimeZoneSelect";
import { forgetIssuerSession, issuerSignOutUrl } from "./oidc";

/** A token lasts 90 days, and a guest has nothing else, so it is renewed well before. */
const RENEW_MS = 80 * 86_400_000;

export type Viewer = NonNullable<ViewerQuery["viewer"]>;

/** Null for a visitor, and until the server has said. */
export function useViewer(): Viewer | null {
  const { data, previousData } = useQuery(ViewerDocument, { fetchPolicy: "cache-first" });
  return (data ?? previousData)?.viewer ?? null;
}

/** The same for the shell, which also keeps the token fresh and tells the server a new player's time zone. */
export function useSession(): Viewer | null {
  const viewer = useViewer();
  const [expiresAt, lacksZone] = [viewer?.tokenExpiresAt, viewer?.timeZone === null];
  useEffect(() => {
    if (!expiresAt || Date.parse(expiresAt) - Date.now() > RENEW_MS) return;
    client.mutate({ mutation: TokenRefreshDocument }).then(
      ({ data }) => data?.tokenRefresh && storeToken(data.tokenRefresh.token),
      () => {},
    );
  }, [expiresAt]);
  useEffect(() => {
    const variables = { input: { timeZone: OWN_TIME_ZONE } };
    if (lacksZone) client.mutate({ mutation: PlayerUpdateDocument, variables }).catch(() => {});
  }, [lacksZone]);
  return viewer;
}

function storeToken(token: string | null): Promise<void> {
  setToken(token);
  void renewPush();
  return keepGuests();
}

/** For a new token of the same person, or a visitor's first. The page stays as it is. */
export async function adoptToken(token: string): Promise<void> {
  void storeToken(token);
  socket.terminate();
  await refresh();
}

/** For becoming someone else, or nobody. Loading the page again leaves nothing of the last person. */
export function changeUser(token: string | null, path = "/"): void {
  if (token && holderOf(token)?.id === holderOf(getToken())?.id) {
    return void storeToken(token).then(() => location.replace(absolute(path)));
  }
  // What a visitor recorded is theirs, whoever they turn out to be.
  if (getToken()) dropDrafts(() => true);
  void leave(token).then(() => location.replace(absolute(path)));
}

/** For a player who has signed out. On a shared device the issuer would sign the next person in as them, so its session ends too. */
export async function beSignedOut(): Promise<void> {
  dropDrafts(() => true);
  await leave(null);
  location.replace((await issuerSignOutUrl()) ?? absolute("/"));
}

/** Asks first if that would lose a hand that the present player has recorded. */
export async function mayLeave(yes: string): Promise<boolean> {
  return !getToken() || !readDrafts().some(isWaiting) || ask(t.account.handsAreLost, yes);
}

async function leave(nextToken: string | null): Promise<void> {
  const storing = storeToken(nextToken);
  dropDrafts(isStored);
  localStorage.removeItem(TABLE_KEY);
  await Promise.all([storing, forgetAll()]);
}

/** Carries on as a visitor. A guest's token stays among those that this browser keeps. */
export async function setTokenAside(): Promise<void> {
  forgetIssuerSession();
  await leave(null);
  location.reload();
}

let refusal: string | undefined;

function setRefusal(message?: string): void {
  refusal = message;
  connection.dispatchEvent(new Event("change"));
}

/** Why the server doesn't take the guest's token, while it doesn't. */
export function useRefusal(): string | undefined {
  return useSyncExternalStore(onConnectionChange, () => refusal);
}

/** An account can sign in again, so its refused token is dropped. A guest's is kept, and the socket goes on trying it. */
async function checkToken(): Promise<void> {
  const token = getToken();
  const error = await client.query({ query: ViewerDocument, fetchPolicy: "no-cache" }).then(() => null, problemOf);
  if (!token || token !== getToken() || (error?.code !== "UNAUTHENTICATED" && error?.code !== "FORBIDDEN")) return;
  if (holderOf(token)?.isGuest) setRefusal(error.message);
  else await setTokenAside();
}

connection.addEventListener("refused", () => void checkToken());
connection.addEventListener("reconnect", () => setRefusal());
onTokenChange(() => location.reload());
void renewPush();
// In another site's frame, a browser may deny a page its storage.
restoreGuests().then(
  (isRestored) => isRestored && location.reload(),
  () => {},
);
