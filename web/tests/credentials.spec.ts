import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, confirm, expect, inspect, link, row, test } from "./harness";
import { withIssuer } from "./issuer";
import type { Server } from "./server";

const PASSWORD = "seven plums on a ladder";
const name = (page: Page) => page.getByLabel("Your name", { exact: true });

/** Returns a copy of a token that says that its sign-in happened an hour ago. */
function withOldSignIn(server: Server, token: string): string {
  const [header, body] = token.split(".");
  const payload = JSON.parse(Buffer.from(body, "base64url").toString());
  payload.proof.at = new Date(Date.now() - 3_600_000).toISOString();
  const signed = `${header}.${Buffer.from(JSON.stringify(payload)).toString("base64url")}`;
  const secret = readFileSync(`${server.dataDir}/secret`, "utf8").trim();
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}

test("a guest outlasts a start with the wrong secret, and the clearing of the page's storage", async ({
  server,
  visit,
}) => {
  const page = await visit("/account", await server.guest("Ada"));
  await expect(name(page)).toHaveValue("Ada");
  await server.stop();
  await server.start("--secret", "this is not the secret that signed the token");
  await expect(page.getByText("The server doesn't know you at the moment")).toBeVisible();
  await page.reload();
  await expect(page.getByText("The server doesn't know you at the moment")).toBeVisible();
  await inspect(page, "guest-refused");
  await server.stop();
  await server.start();
  await expect(name(page)).toHaveValue("Ada", { timeout: 60_000 });

  await page.evaluate("localStorage.clear()");
  await page.reload();
  await expect(name(page)).toHaveValue("Ada");

  await button(page, "Sign out").click();
  await button(page.getByRole("dialog"), "Sign out").click();
  await link(page, "Sign in").click();
  await expect(page.getByLabel("Username")).toBeVisible();
  await expect(page.getByText("Guests in this browser")).toBeHidden();
  await expect.poll(() => page.context().cookies()).toEqual([]);
});

test("a guest who has something to lose is offered an account", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/", token);
  await expect(button(page, "Invite a friend")).toBeVisible();
  await expect(page.getByText("Keep your history")).toBeHidden();
  await server.club(token, []);
  await page.reload();
  await expect(page.getByText("Keep your history")).toBeVisible();
  await inspect(page, "keep-history");
  await link(page, "Create account").click();
  await page.getByLabel("Username").fill("ada@example.com");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Create account").click();
  await expect(page).toHaveURL("/");
  await link(page, "Account").click();
  await expect(row(page, "password (ada@example.com)")).toBeVisible();
  await expect(name(page)).toHaveValue("Ada");
});

test("a guest is asked before OpenID Connect makes them someone else, and can go back", async ({ server, visit }) => {
  await withIssuer(server);
  const zoe = await visit("/account");
  await button(zoe, /^Sign in with 127/).click();
  await expect(zoe.getByText("Signed in as Zoë.")).toBeVisible();

  const page = await visit("/account", await server.guest("Ada"));
  await button(page, /^Sign in with 127/).click();
  await expect(page.getByText("That identity belongs to Zoë, and you are Ada now.")).toBeVisible();
  await inspect(page, "other-player");
  await button(page.getByRole("dialog"), "Sign in").click();
  await expect(page.getByText("Signed in as Zoë.")).toBeVisible();
  await row(page, "Ada").scrollIntoViewIfNeeded();
  await inspect(page, "other-guests");
  await button(row(page, "Ada"), "Go back").click();
  await expect(page).toHaveURL("/");
  await link(page, "Account").click();
  await expect(name(page)).toHaveValue("Ada");
});

test("signing out ends the session at the issuer, and the next person is asked who they are", async ({
  server,
  visit,
}) => {
  const visits = await withIssuer(server);
  const page = await visit("/account");
  for (const count of [2, 4]) {
    await button(page, /^Sign in with 127/).click();
    await expect(page.getByText("Signed in as Zoë.")).toBeVisible();
    await button(page, "Sign out").click();
    await expect.poll(() => visits.length).toBe(count);
    await expect(page).toHaveURL("/");
    await link(page, "Sign in").click();
  }
  expect(
    visits.map((it) => [it.pathname, it.searchParams.get("prompt"), it.searchParams.has("id_token_hint")]),
  ).toEqual([
    ["/authorize", null, false],
    ["/sign-out", null, true],
    ["/authorize", "login", false],
    ["/sign-out", null, true],
  ]);
});

test("a way in is added after a fresh sign-in, and recovery closes those that aren't kept", async ({
  server,
  visit,
}) => {
  await withIssuer(server);
  const { token } = await server.run(null, `accountCreate(username: "ada", password: "${PASSWORD}") { token }`);
  for (const key of ["Overlay", "Bot", "Spare"])
    await server.run(token, `apiKeyCreate(name: "${key}", scope: READ) { __typename }`);
  const page = await visit("/account", withOldSignIn(server, token));
  await button(page, /127/).click();
  const proof = page.getByRole("dialog", { name: "Is it you?" });
  await proof.getByLabel("Password").fill("wrong");
  await button(proof, "Continue").click();
  await expect(page.getByRole("alert")).toContainText(/wrong/i);
  await inspect(page, "proof");
  await proof.getByLabel("Password").fill(PASSWORD);
  await button(proof, "Continue").click();
  await expect(row(page, "Single sign-on")).toBeVisible();
  await button(page, "Remove API key (Spare)").click();
  await confirm(page, "Remove");
  await expect(row(page, "Spare")).toBeHidden();
  await row(page, "Overlay").scrollIntoViewIfNeeded();
  await inspect(page, "ways-in");

  await button(page, "Sign out everywhere").click();
  await page.getByRole("region", { name: "Sign out everywhere" }).getByLabel("API key (Overlay)").check();
  await inspect(page, "sign-out-everywhere");
  await button(page, "Sign out of all devices").click();
  await expect(link(page, "Sign in")).toBeVisible();
  const again = await server.run(null, `accountSignIn(username: "ada", password: "${PASSWORD}") { token }`);
  expect((await server.ask(again.token, "{ viewer { credentials { name } } }")).credentials).toEqual([
    { name: "ada" },
    { name: "Overlay" },
  ]);
});
