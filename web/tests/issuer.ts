import { generateKeyPairSync, hash, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** An OpenID issuer that signs everyone in as Zoë at once, and checks the proof key. */
export async function startIssuer() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");
  let asked = new URLSearchParams();
  const issuer = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, url);
    const json = (body: object) =>
      response
        .writeHead(200, { "content-type": "application/json", "access-control-allow-origin": "*" })
        .end(JSON.stringify(body));
    if (pathname === "/authorize") {
      asked = searchParams;
      return response
        .writeHead(302, { location: `${asked.get("redirect_uri")}?code=c&state=${asked.get("state")}` })
        .end();
    }
    if (pathname === "/keys")
      return json({ keys: [{ ...publicKey.export({ format: "jwk" }), kid: "k", alg: "RS256" }] });
    if (pathname !== "/token")
      return json({
        issuer: url,
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        jwks_uri: `${url}/keys`,
      });
    const verifier = new URLSearchParams(await text(request)).get("code_verifier") ?? "";
    if (hash("sha256", verifier, "base64url") !== asked.get("code_challenge")) return response.writeHead(400).end();
    const iat = Math.floor(Date.now() / 1000);
    const signed = `${encoded({ alg: "RS256", kid: "k" })}.${encoded({ iss: url, aud: "podium", sub: "1", name: "Zoë", nonce: asked.get("nonce"), iat, exp: iat + 300 })}`;
    json({
      access_token: "a",
      token_type: "bearer",
      id_token: `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`,
    });
  });
  await once(issuer.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(issuer.address() as AddressInfo).port}`;
  return url;
}
