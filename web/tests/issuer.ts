import { generateKeyPairSync, hash, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Server } from "./server";

/**
 * Restarts the server with a mock OpenID issuer that signs everyone in as Zoë without asking. The issuer signs with
 * EdDSA, requires a client secret and PKCE, allows no cross-origin requests, and gives the name only through UserInfo.
 * Returns a list that collects the URLs which browsers open at the issuer.
 */
export async function withIssuer(server: Server): Promise<URL[]> {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const visits: URL[] = [];
  const issuer = createServer(async (request, response) => {
    const asked = new URL(request.url!, url);
    const json = (body: object, status = 200) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const sendBack = (name: string, query = "") => {
      visits.push(asked);
      response.writeHead(302, { location: asked.searchParams.get(name) + query }).end();
    };
    if (asked.pathname === "/authorize")
      return sendBack("redirect_uri", `?code=c&state=${asked.searchParams.get("state")}`);
    if (asked.pathname === "/sign-out") return sendBack("post_logout_redirect_uri");
    if (asked.pathname === "/keys") return json({ keys: [{ ...publicKey.export({ format: "jwk" }), kid: "k" }] });
    if (asked.pathname === "/userinfo")
      return json(request.headers.authorization === "Bearer a" ? { sub: "1", name: "Zoë" } : {});
    if (asked.pathname !== "/token")
      return json({
        issuer: url,
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        userinfo_endpoint: `${url}/userinfo`,
        end_session_endpoint: `${url}/sign-out`,
        jwks_uri: `${url}/keys`,
        id_token_signing_alg_values_supported: ["EdDSA"],
        token_endpoint_auth_methods_supported: ["client_secret_post"],
      });

    const form = new URLSearchParams(await text(request));
    const authorisation = visits.at(-1)!.searchParams;
    const isProven =
      hash("sha256", form.get("code_verifier") ?? "", "base64url") === authorisation.get("code_challenge");
    if (!isProven || form.get("client_secret") !== "made-up") return json({ error: "invalid_grant" }, 400);
    const iat = Math.floor(Date.now() / 1000);
    const payload = { iss: url, aud: "podium", sub: "1", nonce: authorisation.get("nonce"), iat, exp: iat + 300 };
    const signed = `${encoded({ alg: "EdDSA", kid: "k" })}.${encoded(payload)}`;
    json({
      access_token: "a",
      id_token: `${signed}.${sign(null, Buffer.from(signed), privateKey).toString("base64url")}`,
    });
  });
  await once(issuer.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(issuer.address() as AddressInfo).port}`;
  await server.stop();
  await server.start("--oidc-issuer", url, "--oidc-client-id", "podium", "--oidc-client-secret", "made-up");
  return visits;
}
