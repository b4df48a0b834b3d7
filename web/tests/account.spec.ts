import { generateKeyPairSync, hash, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { button, expect, inspect, link, test } from "./harness";

const PASSWORD = "seven plums on a ladder";

test("a guest makes an account, signs out and in, and is signed out from elsewhere", async ({ server, visit }) => {
  const page = await visit("/account", await server.guest("Ada"));
  const enter = async (password: string, submit: string) => {
    await page.getByLabel("Username").fill("ada");
    await page.getByLabel("Password", { exact: true }).fill(password);
    await button(page, submit).click();
  };
  await inspect(page, "account");
  await enter(PASSWORD, "Create account");
  await expect(page).toHaveURL("/");
  await link(page, "Account").click();
  await button(page, "Sign out").click();
  await link(page, "Sign in").click();
  await enter("wrong", "Sign in");
  await expect(page.getByRole("alert")).toContainText(/wrong/i);
  await inspect(page, "sign-in");
  await enter(PASSWORD, "Sign in");
  await link(page, "Account").click();
  await expect(page.getByLabel("Your name", { exact: true })).toHaveValue("Ada");

  const { token } = await server.run(null, `accountSignIn(username: "ada", password: "${PASSWORD}") { token }`);
  await server.run(token, "sessionSignOutEverywhere { __typename }");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

/** An OpenID issuer that signs everyone in as Zoë at once, and checks the proof key. */
async function startIssuer() {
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

test("a visitor signs in through OpenID Connect", async ({ server, visit }) => {
  await server.stop();
  await server.start("--oidc-issuer", await startIssuer(), "--oidc-client-id", "podium");
  const page = await visit("/account");
  await button(page, /^Sign in with 127/).click();
  await expect(page.getByText("Signed in as Zoë.")).toBeVisible();
});

test("the service worker shows a pushed notification", async ({ server, visit }) => {
  const page = await visit("/inbox", await server.guest("Ada"), { permissions: ["notifications"] });
  // There is no push service here, so subscribing fails, after the worker has been installed.
  await page.getByLabel("Also when Podium is closed").click({ force: true });
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  const tools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [it] }) => it && resolve(it.registrationId)),
  );
  await tools.send("ServiceWorker.enable");
  const data = JSON.stringify({ id: "1", text: "Your match is ready", url: server.url });
  await tools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId: await registered, data });
  const shown = () =>
    page.evaluate(
      "navigator.serviceWorker.ready.then((it) => it.getNotifications()).then((all) => all.map((it) => it.body))",
    );
  await expect.poll(shown).toEqual(["Your match is ready"]);
});

test("GraphiQL runs from the server's own files, and an unknown page says so", async ({ visit }) => {
  const page = await visit("/graphql", null, { viewport: { width: 1280, height: 800 } });
  await page.locator(".graphiql-query-editor .CodeMirror").click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText("{ featuredGames { isLive } }");
  await button(page, /Execute query/).click();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText('"isLive": false');

  for (const path of ["/nowhere", "/games/none", "/tournaments/none"]) {
    await page.goto(path);
    await expect(page.getByText("There is nothing here")).toBeVisible();
  }
  await inspect(page, "missing");
});

test("a link claims a place once, for someone who signs in on the way", async ({ server, visit }) => {
  const [organiser, name] = [await server.guest("Olga"), "<img src=x onerror=alert(1)>"];
  const id = await server.tournament(organiser, `name: "Friday Cup", stages: [{ format: SINGLE_ELIMINATION }]`);
  await server.run(
    organiser,
    `tournamentAddTeams(tournamentId: "${id}", teams: [{ name: "Owls", playerNames: ["${name}"] }]) { __typename }`,
  );
  await server.run(null, `accountCreate(username: "ada", password: "${PASSWORD}") { __typename }`);
  const team = async () =>
    (await server.ask(organiser, `{ tournament(id: "${id}") { teams { players { name } claims { url } } } }`)).teams[0];
  const { url } = (await team()).claims[0];

  const page = await visit(url);
  await expect(page.getByText(`This link is for ${name}, who plays on Owls in Friday Cup.`)).toBeVisible();
  await inspect(page, "claim");
  await button(page, "Join the team").click();
  await page.getByRole("dialog").getByRole("link").click();
  await page.getByLabel("Username").fill("ada");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Sign in").click();
  await button(page, "Join the team").click();
  await expect.poll(team).toEqual({ players: [{ name: "ada" }], claims: [] });
  await expect((await visit(url)).getByText("This link has been used or replaced.")).toBeVisible();
});
