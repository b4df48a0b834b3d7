// OpenID Connect's authorisation code flow with PKCE. Podium's server exchanges the code for an ID token, and verifies
// that token.

import * as oauth from "oauth4webapi";
import { client } from "../api/client";
import { OidcProviderDocument, type OidcProviderQuery, OidcTradeCodeDocument } from "../api/generated";
import { absoluteUrl } from "../page";

type Provider = NonNullable<OidcProviderQuery["oidcProvider"]>;

const PENDING_SIGN_IN_KEY = "podium.oidc";
/**
 * The storage key of the ID token for this browser's session at the issuer. The value is an empty string after the
 * player has signed out.
 */
const SESSION_KEY = "podium.oidcSession";
const REDIRECT_URI = absoluteUrl("/oidc");

/**
 * Why the user is sent to the issuer. `link` adds the identity to the player who is signed in, and `prove` makes the
 * issuer ask for their password again.
 */
export type Purpose = "signIn" | "link" | "prove";

interface PendingSignIn {
  issuer: string;
  verifier: string;
  state: string;
  nonce: string;
  purpose: Purpose;
}

export async function redirectToIssuer(provider: Provider, purpose: Purpose): Promise<void> {
  const verifier = oauth.generateRandomCodeVerifier();
  const state = oauth.generateRandomState();
  const nonce = oauth.generateRandomNonce();
  sessionStorage.setItem(
    PENDING_SIGN_IN_KEY,
    JSON.stringify({ issuer: provider.issuer, verifier, state, nonce, purpose } satisfies PendingSignIn),
  );
  const url = new URL(provider.authorizationEndpoint);
  const parameters = {
    client_id: provider.clientId,
    redirect_uri: REDIRECT_URI,
    response_type: "code",
    scope: "openid profile",
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    state,
    nonce,
    // Some issuers have no way to sign out, and may still remember the last person. So after a sign-out the issuer is
    // told to ask for a password.
    ...((purpose === "prove" || localStorage.getItem(SESSION_KEY) === "") && { prompt: "login" }),
  };
  Object.entries(parameters).forEach(([name, value]) => url.searchParams.set(name, value));
  location.assign(url);
}

interface Identity {
  idToken: string;
  accessToken: string | null;
  nonce: string;
  purpose: Purpose;
}

/** Exchanges the code in this page's URL for the issuer's tokens. Returns null if this tab did not start a sign-in. */
export async function handleIssuerCallback(): Promise<Identity | null> {
  const pending: PendingSignIn | null = JSON.parse(sessionStorage.getItem(PENDING_SIGN_IN_KEY) ?? "null");
  if (!pending) return null;
  sessionStorage.removeItem(PENDING_SIGN_IN_KEY);
  const { issuer, verifier, state, nonce, purpose } = pending;
  const callback = oauth.validateAuthResponse({ issuer }, { client_id: "unused" }, new URL(location.href), state);
  const variables = { code: callback.get("code") ?? "", verifier, redirect: REDIRECT_URI };
  const { data } = await client.mutate({ mutation: OidcTradeCodeDocument, variables });
  const { idToken, accessToken } = data!.oidcTradeCode!;
  localStorage.setItem(SESSION_KEY, idToken);
  return { idToken, accessToken, nonce, purpose };
}

/** Makes the next sign-in ask for a password at the issuer. Returns the ID token of the forgotten session. */
export function forgetIssuerSession(): string | null {
  const idToken = localStorage.getItem(SESSION_KEY);
  localStorage.setItem(SESSION_KEY, "");
  return idToken;
}

/**
 * Returns the URL that ends this browser's session at the issuer, or undefined if there is no session or the issuer has
 * no such URL.
 */
export async function issuerSignOutUrl(): Promise<string | undefined> {
  const hint = forgetIssuerSession();
  if (!hint) return undefined;
  const provider = (await client.query({ query: OidcProviderDocument }).catch(() => null))?.data?.oidcProvider;
  if (!provider?.endSessionEndpoint) return undefined;
  const url = new URL(provider.endSessionEndpoint);
  const parameters = { id_token_hint: hint, client_id: provider.clientId, post_logout_redirect_uri: REDIRECT_URI };
  Object.entries(parameters).forEach(([name, value]) => url.searchParams.set(name, value));
  return url.href;
}
