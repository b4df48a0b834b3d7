// The code flow with PKCE. The server checks the ID token that it ends with.

import * as oauth from "oauth4webapi";
import type { OidcProviderQuery } from "../api/generated";
import { absolute } from "../page";

type Provider = NonNullable<OidcProviderQuery["oidcProvider"]>;

const KEY = "podium.oidc";
const REDIRECT = absolute("/oidc");

/** `link` adds the identity to the player who is signed in, and `prove` has the issuer ask for their password again. */
export type Purpose = "signIn" | "link" | "prove";

interface Trip {
  provider: Provider;
  verifier: string;
  state: string;
  nonce: string;
  purpose: Purpose;
}

export async function leaveForIssuer(provider: Provider, purpose: Purpose): Promise<void> {
  const [verifier, state, nonce] = [
    oauth.generateRandomCodeVerifier(),
    oauth.generateRandomState(),
    oauth.generateRandomNonce(),
  ];
  sessionStorage.setItem(KEY, JSON.stringify({ provider, verifier, state, nonce, purpose } satisfies Trip));
  const url = new URL(provider.authorizationEndpoint);
  const parameters = {
    client_id: provider.clientId,
    redirect_uri: REDIRECT,
    response_type: "code",
    scope: "openid profile",
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    state,
    nonce,
    ...(purpose === "prove" && { prompt: "login" }),
  };
  Object.entries(parameters).forEach(([name, value]) => url.searchParams.set(name, value));
  location.assign(url);
}

/** Trades the code in this page's URL for an ID token. Null if this tab began no sign-in. */
export async function returnFromIssuer(): Promise<{ idToken: string; nonce: string; purpose: Purpose } | null> {
  const trip: Trip | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  if (!trip) return null;
  sessionStorage.removeItem(KEY);
  const { provider, verifier, state, nonce, purpose } = trip;
  const [server, client] = [
    { issuer: provider.issuer, token_endpoint: provider.tokenEndpoint },
    { client_id: provider.clientId },
  ];
  const code = oauth.validateAuthResponse(server, client, new URL(location.href), state);
  // The operator chose the issuer, and may have one on plain http.
  const response = await oauth.authorizationCodeGrantRequest(server, client, oauth.None(), code, REDIRECT, verifier, {
    [oauth.allowInsecureRequests]: true,
  });
  const tokens = await oauth.processAuthorizationCodeResponse(server, client, response, { expectedNonce: nonce });
  return { idToken: tokens.id_token ?? "", nonce, purpose };
}
