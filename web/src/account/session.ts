import { useQuery } from "@apollo/client/react";
import { useEffect, useSyncExternalStore } from "react";
import { client, refetchUnkept } from "../api/client";
import { toApiError } from "../api/errors";
import { PlayerUpdateDocument, TokenRefreshDocument, ViewerDocument, type ViewerQuery } from "../api/generated";
import { forgetGuest, saveCurrentGuest, restoreGuestTokens } from "../api/guests";
import { announceChange, connectionEvents, onConnectionChange, reconnect, useHasToken } from "../api/connection";
import { getToken, tokenOwner, onTokenChange, setToken } from "../api/token";
import { dropDrafts, isSynced, hasUnsentChanges, readDrafts, LAST_TABLE_KEY, PASTED_TEXT_KEY } from "../hand/drafts";
import { clearCachedHands } from "../hand/replayCache";
import { t } from "../messages";
import { renewPush } from "../notification/push";
import { absoluteUrl } from "../page";
import { askToConfirm } from "../ui/askToConfirm";
import { DEVICE_TIME_ZONE } from "../ui/TimeZoneSelect";
import { forgetIssuerSession, issuerSignOutUrl } from "./oidc";

/**
 * A token is renewed when it has less than this time left. Tokens last 90 days, and a guest whose token expires can't
 * sign in again, so renewal starts early.
 */
const RENEW_BEFORE_EXPIRY_MS = 80 * 86_400_000;

export type Viewer = NonNullable<ViewerQuery["viewer"]>;

/** Returns the signed-in viewer. It is null for a visitor, and until the server has answered. */
export function useViewer(): Viewer | null {
  const { data, previousData } = useQuery(ViewerDocument, { fetchPolicy: "cache-first", skip: !useHasToken() });
  return (data ?? previousData)?.viewer ?? null;
}

/** Returns the viewer for the shell. It also renews the token and sends the server a new player's time zone. */
export function useSession(): Viewer | null {
  const viewer = useViewer();
  const expiresAt = viewer?.tokenExpiresAt;
  const lacksZone = viewer?.timeZone === null;
  useEffect(() => {
    if (!expiresAt || Date.parse(expiresAt) - Date.now() > RENEW_BEFORE_EXPIRY_MS) return;
    client.mutate({ mutation: TokenRefreshDocument }).then(
      ({ data }) => data?.tokenRefresh && storeToken(data.tokenRefresh.token),
      () => {},
    );
  }, [expiresAt]);
  useEffect(() => {
    const variables = { input: { timeZone: DEVICE_TIME_ZONE } };
    if (lacksZone) client.mutate({ mutation: PlayerUpdateDocument, variables }).catch(() => {});
  }, [lacksZone]);
  return viewer;
}

function storeToken(token: string | null): Promise<void> {
  setToken(token);
  void renewPush();
  return saveCurrentGuest();
}

/** Starts using a new token for the same person, or a visitor's first token, without reloading the page. */
export async function replaceToken(token: string): Promise<void> {
  void storeToken(token);
  announceChange();
  reconnect();
  const viewer = client.query({ query: ViewerDocument, fetchPolicy: "network-only" }).catch(() => {});
  await Promise.all([viewer, refetchUnkept()]);
}

/**
 * Switches to the owner of `token`, or to a visitor if it is null, and opens `path`. The page is reloaded so that none
 * of the previous user's data stays in memory.
 */
export function changeUser(token: string | null, path = "/"): void {
  if (token && tokenOwner(token)?.id === tokenOwner(getToken())?.id) {
    return void storeToken(token).then(() => location.replace(absoluteUrl(path)));
  }
  // A player's drafts are deleted. A visitor's are kept, because they belong to whoever the visitor signs in as.
  if (getToken()) dropDrafts(() => true);
  void clearUserData(token).then(() => location.replace(absoluteUrl(path)));
}

/** The server closes the socket of a player who signs out, which must not be taken for a token that was refused. */
let isSigningOut = false;

/**
 * Sends `request`, which ends the player's session on the server, and clears this browser if it succeeds. The session
 * at the OpenID issuer ends too, because on a shared device the issuer would otherwise sign the next person in as this
 * player.
 */
export async function signOutWith(request: () => Promise<unknown>): Promise<void> {
  const owner = tokenOwner(getToken());
  isSigningOut = true;
  if (!(await request())) {
    isSigningOut = false;
    return;
  }
  if (owner) await forgetGuest(owner.id);
  dropDrafts(() => true);
  await clearUserData(null);
  location.replace((await issuerSignOutUrl()) ?? absoluteUrl("/"));
}

/**
 * Returns whether to go ahead with a change of user. If the player has hands that are not on the server yet, they are
 * first asked to confirm that those will be lost.
 */
export async function confirmLosingDrafts(yes: string): Promise<boolean> {
  return !getToken() || !readDrafts().some(hasUnsentChanges) || askToConfirm(t.account.handsAreLost, yes);
}

async function clearUserData(nextToken: string | null): Promise<void> {
  const storing = storeToken(nextToken);
  dropDrafts(isSynced);
  localStorage.removeItem(LAST_TABLE_KEY);
  localStorage.removeItem(PASTED_TEXT_KEY);
  await Promise.all([storing, clearCachedHands()]);
}

/** Drops the current token and reloads the page as a visitor. A guest's token stays among the saved guest tokens. */
export async function continueAsVisitor(): Promise<void> {
  forgetIssuerSession();
  await clearUserData(null);
  location.reload();
}

let tokenRefusal: string | undefined;

function setTokenRefusal(message?: string): void {
  tokenRefusal = message;
  announceChange();
}

/** Returns the server's reason for refusing the guest's token, for as long as the token is refused. */
export function useTokenRefusal(): string | undefined {
  return useSyncExternalStore(onConnectionChange, () => tokenRefusal);
}

/**
 * Checks the token after the connection was refused. An account's refused token is dropped, because its owner can sign
 * in again. A guest's is kept, and the connection is tried again with it.
 */
async function checkToken(): Promise<void> {
  const token = getToken();
  const error = await client.query({ query: ViewerDocument, fetchPolicy: "no-cache" }).then(() => null, toApiError);
  if (!token || token !== getToken() || isSigningOut) return;
  if (error?.code !== "UNAUTHENTICATED" && error?.code !== "FORBIDDEN") return;
  if (tokenOwner(token)?.isGuest) setTokenRefusal(error.message);
  else await continueAsVisitor();
}

connectionEvents.addEventListener("refused", () => void checkToken());
connectionEvents.addEventListener("reconnect", () => setTokenRefusal());
onTokenChange(() => location.reload());
void renewPush();
// Errors are ignored, because a browser may deny storage to a page that is inside another site's frame.
restoreGuestTokens().then(
  (isRestored) => isRestored && location.reload(),
  () => {},
);
