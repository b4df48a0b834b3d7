// The pad on a phone, used by someone who makes mistakes and loses the network.

import type { Page } from "@playwright/test";
import { button, expect, giveName, inspect, link, loseAnswer, tap, test } from "./harness";
import type { Server } from "./server";

async function hands(server: Server, token: string) {
  const fields = "status totalPot rake reruns actionCount hero { net } players { name stack cards }";
  return (await server.ask(token, `{ viewer { hands { nodes { ${fields} } } } }`)).hands.nodes;
}

async function typeCards(page: Page, ...groups: string[]) {
  for (const cards of groups) await page.getByLabel("Or type, as in Ah").fill(cards);
}

const status = (page: Page, text: string | RegExp) => page.getByRole("status").getByText(text);

async function goOffline(page: Page, server: Server) {
  await expect.poll(() => page.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
  await server.stop();
  await page.context().setOffline(true);
}

async function goOnline(page: Page, server: Server) {
  await server.start();
  await page.context().setOffline(false);
}

test("a visitor records a hand offline, replays it, names themselves, and replays it offline later", async ({
  server,
  visit,
}) => {
  const page = await visit("/hands/new");
  await goOffline(page, server);
  await button(page, "Deal").click();
  await typeCards(page, "As Ad");
  await tap(page, "Folds to me, All-in, Raise to $200, Fold, Call $198");
  await typeCards(page, "2c 7d 9h", "Js", "3c", "Ks Kd");
  await button(page, /^Rake/).click();
  await page.getByLabel("Rake and fees").fill("5");
  await page.getByLabel("Second board").fill("Kc 8d 4h 5s Qc");
  await inspect(page, "pad-settlement");
  await button(page, "Settle").click();
  await link(page, "Replay").click();
  await button(page, "Last").click();
  await expect(status(page, "BB wins $198")).toBeVisible();
  await expect(page.getByRole("img", { name: "Queen of clubs" })).toBeVisible();
  await inspect(page, "hand-two-boards");
  await link(page, "Hands").click();

  await goOnline(page, server);
  await giveName(page, "Ada");
  await expect(link(page, /−\$2/)).toBeVisible();
  const token = (await page.evaluate("localStorage.getItem('podium.token')")) as string;
  await expect
    .poll(() => hands(server, token))
    .toMatchObject([{ totalPot: 401, rake: 5, reruns: [["Kc", "8d", "4h", "5s", "Qc"]], hero: { net: -2 } }]);

  await goOffline(page, server);
  await page.reload();
  await link(page, /−\$2/).click();
  await button(page, "Last").click();
  await expect(status(page, "BB wins $198")).toBeVisible();
});

test("what is half entered survives a reload and going Back, and so does a straddle", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands", token);
  await link(page, "Paste a history").click();
  await page.getByLabel("Hand history").fill("1/2, I open");
  await page.goBack();
  await link(page, "Paste a history").click();
  await page.reload();
  await expect(page.getByLabel("Hand history")).toHaveValue("1/2, I open");

  await page.goto("/hands/new");
  await button(page, /^Antes/).click();
  await page.getByLabel("UTG straddle").fill("4");
  await page.reload();
  await button(page, "Deal").click();
  await expect(page.getByText("Pot $7")).toBeVisible();
  await typeCards(page, "Qs Qd");
  await expect.poll(() => hands(server, token)).toHaveLength(1);
  await page.goBack();
  await page.getByLabel("Players").selectOption("3");
  await expect(page.getByLabel("BTN straddle")).toHaveValue("4");
  await button(page, "Deal").click();
  await expect(page.getByText("Pot $7")).toBeVisible();

  await tap(page, "Don't know, 1");
  await page.reload();
  await tap(page, "2, Raise to $12, Fold, Call $8, K, Spades, 7");
  await page.goBack();
  await page.goForward();
  await page.reload();
  await tap(page, "Diamonds, 2, Clubs");
  for (const name of ["King of spades", "7 of diamonds"]) await expect(page.getByRole("img", { name })).toBeVisible();

  await expect.poll(() => hands(server, token)).toMatchObject([{ totalPot: 26 }]);

  await link(page, "Hands").click();
  await link(page, "New hand").click();
  await button(page, "Deal").click();
  await expect(page.getByText("Pot $3")).toBeVisible();
});

test("two unfinished hands are told apart, and either can be continued offline", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands", token);
  for (const [count, cards] of ["As Kh", "7c 2d"].entries()) {
    await link(page, "New hand").click();
    await button(page, "Deal").click();
    await typeCards(page, cards);
    await tap(page, "Folds to me");
    await expect.poll(async () => (await hands(server, token)).filter((it) => it.actionCount).length).toBe(count + 1);
    await link(page, "Hands").click();
  }
  await expect(link(page, "Continue")).toHaveCount(2);
  await inspect(page, "hands-unfinished");
  await goOffline(page, server);
  await page.reload();
  await expect(page.getByText(/\$1\/\$2 · BTN · .*\d:\d\d/)).toHaveCount(2);
  await link(page, "Continue").last().click();
  await expect(page.getByRole("img", { name: "Ace of spades" })).toBeVisible();
  await expect(status(page, "BTN · Hero to act")).toBeVisible();
});

test("unknown cards at a showdown are filled in later, with names and stacks", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/new", token);
  await button(page, "Deal").click();
  await typeCards(page, "Ks Kd");
  await tap(page, "Folds to me, All-in, Raise to $200, Fold, Call $198");
  await typeCards(page, "2c 7d 9h", "Js", "3c", "Qs Qd");
  await expect(page.getByText("The hand is recorded.")).toBeVisible();
  await tap(page, "Take back");
  await inspect(page, "pad-showdown");
  await tap(page, "Don't know");
  await expect(page.getByText(/no winner yet/)).toBeVisible();
  await expect.poll(() => hands(server, token)).toMatchObject([{ status: "SHOWDOWN", hero: { net: null } }]);

  await link(page, "Replay").click();
  await button(page, "Edit").click();
  await page.getByLabel("BB's cards").fill("AsAd");
  await page.getByLabel("BB's name").fill("Wren");
  await page.getByLabel("BB's stack").fill("150");
  await inspect(page, "hand-editor");
  await button(page, "Save").click();
  await expect.poll(() => hands(server, token)).toMatchObject([{ status: "COMPLETE", hero: { net: -150 } }]);
  // The replay gains its last step only when the page has the saved hand, which is after the server has.
  await expect(async () => {
    await button(page, "Last").click({ timeout: 1000 });
    await expect(status(page, /Wren wins \$301/)).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });

  await button(page, /^Rake/).click();
  await page.getByLabel("BTN's cash-out").fill("50");
  await button(page, "Settle").click();
  await expect.poll(() => hands(server, token)).toMatchObject([{ hero: { net: -100 } }]);
});

test("a replay with a side pot gives a share of each pot", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const text = `$1/$2. SB: 30, As Ad. BB: 100, Ks Kd. BTN: 100, Qs Qd. BTN all in, SB calls, BB calls
    Flop Ah Ac 2d. Turn 7h. River 8c`;
  const { hands } = await server.run(token, `handImport(text: ${JSON.stringify(text)}) { hands { id } }`);
  const page = await visit(`/hands/${hands[0].id}`, token);
  await button(page, "Turn").click();
  const shares = page.getByRole("table", { name: "Equities" });
  await expect(shares.getByRole("row")).toHaveText(["Main $90Side 1 $140", "SB100%", "BB0%95%", "BTN0%5%"]);
  await expect(page.getByRole("group", { name: "The table" })).toContainText("Main 0% · Side 95%");
  await inspect(page, "hand-side-pots");
});

test("taps are taken back while requests fail, and the server catches up", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/new", token, { serviceWorkers: "block" });
  await tap(page, "Deal, Don't know, Folds to me, Call $2");
  await expect.poll(() => hands(server, token)).toMatchObject([{ actionCount: 4 }]);

  // The server gets this fold, but the pad never hears so.
  let reached = 0;
  await page.route("**/graphql", async (route) => {
    if (route.request().postData()?.includes("handAddLine") && reached++ === 0) await route.fetch();
    await route.abort();
  });
  await tap(page, "Fold");
  await expect.poll(() => hands(server, token)).toMatchObject([{ actionCount: 5 }]);
  await tap(page, "Take back, Take back, Take back");
  await expect(status(page, "UTG to act")).toBeVisible();
  await tap(page, "8, Raise to $8");

  await page.unroute("**/graphql");
  await loseAnswer(page, "handTakeBack");
  await expect.poll(() => hands(server, token)).toMatchObject([{ actionCount: 1, totalPot: 11 }]);
  await expect(status(page, "MP to act")).toBeVisible();
});

test("money has two decimal places, and large amounts fit", async ({ server, visit }) => {
  const page = await visit("/hands/new", await server.guest("Ada"), { viewport: { width: 320, height: 640 } });
  await tap(page, "Deal, Don't know, Type a line");
  await page.getByRole("textbox", { name: "Type a line" }).fill("UTG raises to 7.50");
  await button(page, "Add").click();
  await expect(button(page, "Call $7.50")).toBeVisible();

  await page.goto("/hands/new");
  await page.getByLabel("Small blind").fill("5000");
  await page.getByLabel("Big blind", { exact: true }).fill("10000");
  await tap(page, "Deal, Don't know");
  const cutOff = () =>
    page.evaluate(`[...document.querySelectorAll("main li, main button, main .mantine-Group-root")]
      .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent)`);
  for (const taps of ["Pot, Raise to $35,000", "All-in", "Raise to $1,000,000", "Call $1,000,000"]) {
    for (const name of taps.split(/, (?=\D)/)) await button(page, name).click();
    expect(await cutOff(), taps).toEqual([]);
  }
  await inspect(page, "pad-large");
});

test("a tap is not applied to an action that another device has replaced", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/new", token);
  await tap(page, "Deal, Don't know, Folds to me, 6, Raise to $6");
  await expect.poll(() => hands(server, token)).toMatchObject([{ totalPot: 9 }]);
  const [{ id }] = (await server.ask(token, "{ viewer { hands { nodes { id } } } }")).hands.nodes;
  await server.run(token, `handTakeBack(handId: "${id}") { __typename }`);
  await server.run(token, `handAddLine(handId: "${id}", text: "BTN raises to 20") { __typename }`);
  await tap(page, "Call $5");
  await expect(page.getByRole("alert")).toContainText("changed somewhere else");
  expect(await hands(server, token)).toMatchObject([{ totalPot: 23 }]);
});
