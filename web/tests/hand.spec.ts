import { readFileSync } from "node:fs";
import { button, confirm, expect, giveName, inspect, link, loseAnswer, row, tap, test } from "./harness";
import type { Server } from "./server";

const SHOWDOWN = `Blinds $1/$2
SB (Wren): $64. BB (Kite): $180. CO (Gull): $200. BTN (Tern): $310
Hero: BTN with Ah Qh
Gull folds, Tern raises to 6, Wren calls, Kite calls
Flop Jh 9h 4c: Wren bets 12, Kite raises to 40, Tern goes all in, Wren calls, Kite calls
Wren shows 4s 4d. Kite shows Js 9s
Turn 2d. River 7h`;

/** The taps that record the reference hand, in which the blinds are 1/2 and the hero has A♠K♥ on the button. */
const REFERENCE = [
  "A, Spades, K, Hearts",
  "Fold, 6, Raise to $6, Fold, 1, 8, Raise to $18, Fold, Fold, Call $12",
  "K, Spades, Diamonds, 7, 2, Clubs, Check, 2, 2, Bet $22, Call $22",
  "5, Hearts, Check, 5, 5, Bet $55, Fold",
];

async function hands(server: Server, token: string) {
  return (
    await server.ask(
      token,
      "{ viewer { hands { nodes { id status totalPot hero { net cards } actions { summary } } } } }",
    )
  ).hands.nodes;
}

async function store(server: Server, token: string, text: string): Promise<string> {
  return (await server.run(token, `handImport(text: ${JSON.stringify(text)}) { hands { id } }`)).hands[0].id;
}

test("the reference hand, from its first tap to a downloaded video", async ({ visit }) => {
  const page = await visit("/hands");
  await link(page, "New hand").click();
  await inspect(page, "hand-table");
  await button(page, "Deal").click();
  await giveName(page, "Ada");

  await expect(page.getByRole("status").getByText("Your cards")).toBeVisible();
  await page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)");
  await tap(page, REFERENCE[0]);
  await expect(button(page, "Check")).toBeHidden();
  await inspect(page, "pad-betting");
  await tap(page, REFERENCE[1]);
  await inspect(page, "pad-cards");
  await tap(page, REFERENCE[2]);
  await tap(page, REFERENCE[3]);
  await link(page, "Replay").click();
  expect(await page.evaluate("taps")).toBeLessThanOrEqual(35);

  const table = page.getByRole("group", { name: "The table" });
  await button(page, "Turn").click();
  await expect(table.getByRole("img", { name: "5 of hearts" })).toBeVisible();
  await button(page, "Next").click();
  await button(page, "Next").click();
  await expect(table).toContainText("Bet $55");
  await inspect(page, "hand");
  await page.getByRole("radiogroup", { name: "Speed" }).getByText("2×").click();
  await button(page, "Play").click();
  await expect(page.getByRole("status").getByText(/wins.*\$83/)).toBeVisible();

  await button(page, "Video").click();
  await page.getByLabel("Video speed").selectOption("2×");
  await page.getByLabel("Watermark").fill("River Rats");
  await button(page, "Make the video").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  const download = page.waitForEvent("download", { timeout: 150_000 });
  await button(page, "Download video").click({ timeout: 150_000 });
  const video = readFileSync(await (await download).path());
  expect([video.toString("latin1", 4, 8), video.length > 50_000]).toEqual(["ftyp", true]);
  await expect.poll(() => page.locator("video").evaluate((it: HTMLVideoElement) => it.videoWidth)).toBe(1080);
  await page.locator("video").scrollIntoViewIfNeeded();
  await inspect(page, "hand-video");
});

test("without a network the app opens, replays what it has seen, and records a hand to store later", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Ada");
  const page = await visit(`/hands/${await store(server, token, SHOWDOWN)}`, token);
  await expect(page.getByRole("group", { name: "The table" })).toBeVisible();
  await expect.poll(() => page.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
  const browser = await page.context().newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await server.stop();
  await page.context().setOffline(true);
  await page.goto("/hands");
  await link(page, /BTN/).click();
  await button(page, "Last").click();
  await expect(page.getByRole("status").getByText(/Tern wins/)).toBeVisible();

  await link(page, "Hands").click();
  await link(page, "New hand").click();
  await button(page, "Deal").click();
  await tap(page, REFERENCE.slice(0, 2).join(", "));
  await page.reload();
  await tap(page, REFERENCE.slice(2).join(", "));
  await expect(page.getByText(/^It is kept on this device/)).toBeVisible();
  await inspect(page, "pad-offline");

  // A second hand, with a typed line that will be refused.
  await link(page, "New hand").click();
  await tap(page, "Deal, Don't know, Folds to me, Type a line");
  await page.getByRole("textbox", { name: "Type a line" }).fill("button raises to 3");
  await button(page, "Add").click();
  await link(page, "Hands").click();
  await inspect(page, "hands-offline");

  await server.start();
  await page.context().setOffline(false);
  await expect(page.getByText("Needs mending")).toBeVisible();
  await expect(link(page, /\+\$43/)).toBeVisible();
  await link(page, "Continue").click();
  await expect(page.getByRole("alert")).toContainText(/at least.*4.*button raises to 3/);
  await inspect(page, "pad-refused");
  await page.getByLabel("Lines that are not stored yet").fill("button raises to 5");
  await tap(page, "Check again, Fold, Fold");
  await expect(page.getByText("The hand is recorded.")).toBeVisible();
  expect((await hands(server, token)).slice(0, 2)).toMatchObject([
    { status: "COMPLETE", totalPot: 5 },
    { status: "COMPLETE", totalPot: 83, hero: { net: 43 } },
  ]);
});

test("the pad takes swipes, sizes, typed cards and speech, takes back, and remembers", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/healthz", token, { hasTouch: true, serviceWorkers: "block" });
  await page.addInitScript(`window.SpeechRecognition = class {
    start() {
      const results = [[{ transcript: "big blind raises to twenty five" }]];
      setTimeout(() => (this.onresult({ results }), this.onend()));
    }
    abort() {}
  }`);
  await page.goto("/hands/new");
  await page.getByLabel("Players").selectOption("4");
  await page.getByLabel("Small blind").fill("0.5");
  await page.getByLabel("Big blind", { exact: true }).fill("1");
  await page.getByLabel("Stacks").fill("50");
  await loseAnswer(page, "handCreate");
  await button(page, "Deal").click();
  await page.getByLabel("Or type, as in Ah").fill("ah");
  await button(page, "A").click();
  await expect(button(page, "Hearts")).toBeDisabled();
  await button(page, "Clubs").click();

  await expect.poll(async () => (await hands(server, token))[0]?.hero.cards).toEqual(["Ah", "Ac"]);
  await tap(page, "Take back, A, Hearts, A, Diamonds");
  await expect.poll(async () => (await hands(server, token))[0].hero.cards).toEqual(["Ah", "Ad"]);

  const screen = await page.context().newCDPSession(page);
  async function swipe(pixels: number) {
    const { y } = (await button(page, "5").boundingBox())!;
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 150, y }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 150 + pixels, y }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await swipe(-120);
  await tap(page, "Pot, Raise to $3.50");
  await swipe(120);
  await expect.poll(async () => (await hands(server, token))[0]?.actions.length).toBe(3);
  await button(page, "Take back").click();
  await expect(page.getByRole("status").getByText("SB to act")).toBeVisible();
  await loseAnswer(page, "handAddLine");
  await tap(page, "Fold, Dictate a line");
  await expect(page.getByRole("status").getByText("BTN · Hero to act")).toBeVisible();
  await tap(page, "All-in, Raise to $50");
  await expect(button(page, /^Raise to/)).toBeHidden();
  await tap(page, "Call $25");
  for (const cards of ["2c 7d 10s", "Jh", "3s", "Kd Kc"]) await page.getByLabel("Or type, as in Ah").fill(cards);
  await expect(page.getByText("The hand is recorded.")).toBeVisible();
  expect(await hands(server, token)).toMatchObject([{ status: "COMPLETE", totalPot: 10_050, hero: { net: 5050 } }]);

  await link(page, "New hand").click();
  await expect(page.getByLabel("Stacks")).toHaveValue("50");
  await tap(page, "Deal, King of diamonds, King of clubs");
  await expect(button(page, "$3.50")).toBeVisible();
});

test("a history is pasted or dropped, filed, shared, discussed and framed", async ({ server, visit }) => {
  const page = await visit("/hands", await server.guest("Ada"));
  await page.getByLabel("Name of a new collection").fill("Friday");
  await button(page, "Add").click();
  await link(page, "Paste a history").click();
  const box = page.getByRole("textbox", { name: "Hand history" });
  await box.fill(SHOWDOWN.replace("Turn 2d", "Turn Ah"));
  await button(page, "Read it").click();
  await expect(page.getByRole("alert")).toContainText(/Line 7.*Turn Ah\. River 7h/);
  expect(await box.evaluate((it: HTMLTextAreaElement) => it.value.slice(it.selectionStart, it.selectionEnd))).toBe(
    "Ah",
  );
  await inspect(page, "hand-import");

  const bytes = [...Buffer.from(`\ufeff${SHOWDOWN.replaceAll("\n", "\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "hand.txt"));
    return transfer;
  }, bytes);
  await box.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("region", { name: "As it was understood" })).toContainText("Tern");
  await page.getByLabel("Collection").selectOption("Friday");
  await button(page, "Store 1 hand").click();

  await button(page, "Edit").click();
  await page.getByLabel("Title", { exact: true }).fill('Three ways <i>"in"</i>');
  await page.getByRole("combobox", { name: "Tags" }).fill("flush");
  await page.keyboard.press("Enter");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: 'Three ways <i>"in"</i>' })).toBeVisible();
  await button(page, "Sharing").click();
  await page.getByLabel("Hide names").click();
  await button(page, "Make a link").click();
  const url = await page.getByLabel("Link to this hand").inputValue();
  const frame = await page.getByLabel("Frame for a forum").inputValue();
  await inspect(page, "hand-sharing");

  const reader = await visit(url);
  await button(reader, "Turn").click();
  await expect(reader.getByRole("table", { name: "Equities" })).toContainText(/\d%/);
  await expect(reader.getByRole("main")).not.toContainText(/Wren|Ada/);
  await button(reader, "Like, 0 likes").click();
  await giveName(reader, "Bo");
  await expect(button(reader, "Like, 1 like")).toBeVisible();
  await reader.getByLabel("Your comment").fill("Fold <b>pre</b>");
  await button(reader, "Send").click();
  await expect(row(reader, "Fold <b>pre</b>")).toContainText("Bo");
  await inspect(reader, "hand-shared");

  // `/healthz` stands in for a forum's page, because it has no content security policy to block the frame.
  const forum = await visit("/healthz", null, { viewport: { width: 520, height: 740 } });
  await forum.setContent(frame);
  const embedded = forum.frameLocator("iframe");
  await embedded.getByRole("button", { name: "Last" }).click();
  await expect(embedded.getByRole("status")).toContainText("flush");
  await forum.goto(`${url}/embed`);
  await button(forum, "Last").click();
  await inspect(forum, "hand-embed");

  await button(page, "End the link").click();
  await confirm(page, "End the link");
  await expect(button(page, "Make a link")).toBeVisible();
  await reader.reload();
  await expect(reader.getByRole("heading", { name: "Not found" })).toBeVisible();

  await link(page, "Hands").click();
  await page.getByText("flush", { exact: true }).click();
  await expect(link(page, /Three ways/)).toBeVisible();
  await inspect(page, "hands");
  await page.getByLabel(/^Search/).fill("limp");
  await expect(page.getByText("No hand matches.")).toBeVisible();
  await link(page, /^Friday/).click();
  await expect(page.getByText("1 hand · Net +$244")).toBeVisible();
  await inspect(page, "hand-collection");
});
