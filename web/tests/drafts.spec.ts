// What the pad has not yet stored must survive lost requests, other devices and a change of token.

import type { Page } from "@playwright/test";
import { button, expect, inspect, link, tap, test } from "./harness";
import type { Server } from "./server";

// A request that passes through a service worker may bypass `page.route`.
test.use({ serviceWorkers: "block" });

const LINES = "Lines that are not stored yet";

async function stored(server: Server, token: string) {
  const query = "{ viewer { hands { nodes { id hero { cards } actions { summary } } } } }";
  const [hand] = (await server.ask(token, query)).hands.nodes;
  const actions: string[] = hand?.actions.map((it: { summary: string }) => it.summary);
  return { id: hand?.id, cards: hand?.hero.cards, actions };
}

/**
 * Fails every request whose body contains `part`, until the returned function is called. With `arrive`, the server
 * still gets the requests, and only the responses are lost.
 */
async function failRequests(page: Page, part: string, { arrive }: { arrive: boolean }): Promise<() => void> {
  let isFailing = true;
  await page.route("**/graphql", async (route) => {
    if (!isFailing || !route.request().postData()?.includes(part)) return route.fallback();
    if (arrive) await route.fetch();
    await route.abort();
  });
  return () => (isFailing = false);
}

test("a line whose request failed is not taken as stored because another device added an action", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/new", token);
  const reconnect = await failRequests(page, "handAddLine", { arrive: false });
  const failure = page.waitForEvent("requestfailed");
  await tap(page, "Deal, A, Spades, K, Hearts, Fold");
  await failure;
  const { id } = await stored(server, token);
  await server.run(token, `handAddLine(handId: "${id}", text: "UTG calls") { __typename }`);
  reconnect();

  await expect(page.getByRole("alert")).toContainText("changed somewhere else");
  await expect(page.getByLabel(LINES)).toHaveValue("UTG folds");
  await page.getByLabel(LINES).fill("MP folds");
  await button(page, "Check again").click();
  await expect
    .poll(() => stored(server, token))
    .toEqual({ id, cards: ["As", "Kh"], actions: ["UTG calls $2", "MP folds"] });
});

test("a line whose answer was lost is stored once, and those after it wait if the hand has gone on", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/new", token);
  const reconnect = await failRequests(page, "handAddLine", { arrive: true });
  await tap(page, "Deal, A, Spades, K, Hearts, Fold, Fold");
  await expect.poll(async () => (await stored(server, token)).actions).toEqual(["UTG folds"]);
  const { id } = await stored(server, token);
  await server.run(token, `handAddLine(handId: "${id}", text: "MP calls") { __typename }`);
  reconnect();

  await expect(page.getByRole("alert")).toContainText("changed somewhere else");
  await expect(page.getByLabel(LINES)).toHaveValue("MP folds");
  expect((await stored(server, token)).actions).toEqual(["UTG folds", "MP calls $2"]);
});

test("the hero's cards are sent again with mended lines, and can be mended too", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/new", token);
  const reconnect = await failRequests(page, "handSetCards", { arrive: false });
  const failure = page.waitForEvent("requestfailed");
  await tap(page, "Deal, A, Spades, K, Hearts, Fold");
  await failure;
  const { id } = await stored(server, token);
  const deal = (cards: string) =>
    server.run(token, `handSetCards(handId: "${id}", players: [{ position: BB, cards: "${cards}" }]) { __typename }`);
  await deal("AsKh");
  reconnect();

  await expect(page.getByRole("alert")).toContainText("already in this hand");
  await expect(page.getByLabel("Your cards")).toHaveValue("As Kh");
  await inspect(page, "pad-refused-cards");
  await page.getByLabel("Your cards").fill("as kd");
  await page.getByLabel(LINES).fill("UTG calls");
  await deal("QdKh");
  await button(page, "Check again").click();
  await expect.poll(() => stored(server, token)).toEqual({ id, cards: ["As", "Kd"], actions: ["UTG calls $2"] });
});

test("a guest who makes an account keeps the hands that are not sent yet", async ({ server, visit }) => {
  const page = await visit("/hands/new", await server.guest("Ada"));
  const reconnect = await failRequests(page, "handCreate", { arrive: false });
  await tap(page, "Deal, A, Spades, K, Hearts, Fold");
  await link(page, "Account").click();
  await page.getByLabel("Username").fill("ada");
  await page.getByLabel("Password", { exact: true }).fill("correct horse");
  await button(page, "Create account").click();
  await expect(page).toHaveURL("/");
  reconnect();

  const { token } = await server.run(null, `accountSignIn(username: "ada", password: "correct horse") { token }`);
  await expect.poll(() => stored(server, token)).toMatchObject({ cards: ["As", "Kh"], actions: ["UTG folds"] });
});
