// Makes the pictures in docs/pictures by following the organisers' pages of the manual against the real server.
// Run it with `npm run pictures`, after `cargo build`. Every name in the pictures is made up.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { button, confirm, expect, giveName, link, row, tap, test as base } from "../tests/harness";
import { freeAddress, Server } from "../tests/server";

const FONT_WEIGHTS = [400, 500, 600, 700, 800];
const EMOJI_FONT = new URL("../../render/fonts/Twemoji.ttf", import.meta.url);
const README_PICTURES = ["bracket-matches", "bracket-recap", "poker-desk", "hand-replay"];
const POKER_PLAYERS = ["Ada", "Bao", "Carmen", "Dmitri", "Esi", "Farid", "Greta", "Hiro", "Imani", "Jonas"];

const test = base.extend({
  // This server has a public URL, so that the links in the pictures do not show a loopback address and a random port.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  async server({}, use, info) {
    const server = new Server(process.env.PODIUM_LISTEN ?? (await freeAddress()), info.outputPath("data"));
    await server.start("--public-url", "https://podium.example.com");
    await use(server);
    await server.stop();
  },
});

const pathOf = (picture: string) => fileURLToPath(new URL(`../../docs/pictures/${picture}.png`, import.meta.url));
const dialog = (page: Page) => page.getByRole("dialog").first();
const match = (page: Page, number: number) => button(page, new RegExp(`^Match ${number}\\b`));
const openTab = (page: Page, name: string) => link(page.getByRole("main").getByRole("navigation"), name).click();

/**
 * The front end uses the device's own fonts, and a build machine may have none for emoji. The pictures use Inter and the
 * share cards' emoji font, so that they are alike on every machine.
 */
async function loadFonts(page: Page) {
  if (await page.evaluate(() => [...document.fonts].some(({ family }) => family === "PictureText"))) return;
  const { resolve } = createRequire(import.meta.url);
  const faces = FONT_WEIGHTS.map((weight) => ({
    family: "PictureText",
    weight: String(weight),
    base64: readFileSync(resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`), "base64"),
  }));
  faces.push({ family: "PictureEmoji", weight: "100 900", base64: readFileSync(EMOJI_FONT, "base64") });
  await page.evaluate(async (faces) => {
    for (const { family, weight, base64 } of faces)
      document.fonts.add(await new FontFace(family, `url(data:font/sfnt;base64,${base64})`, { weight }).load());
    for (const property of ["--mantine-font-family", "--mantine-font-family-headings"])
      document.documentElement.style.setProperty(property, "PictureText, PictureEmoji, sans-serif");
  }, faces);
}

/** Saves a picture of the screen once it has loaded, with the page scrolled down by `scrollTop` pixels. */
async function savePicture(page: Page, name: string, scrollTop = 0) {
  await expect(page.getByRole("status").getByText("Loading")).toHaveCount(0);
  await expect(page.locator("[data-loading]")).toHaveCount(0);
  await loadFonts(page);
  await page.mouse.move(0, 0);
  await page.evaluate((top) => {
    (document.activeElement as HTMLElement | null)?.blur();
    // Pop-up messages come and go, and would cover the top of some pictures.
    for (const popUps of document.querySelectorAll<HTMLElement>(".mantine-Notifications-root"))
      popUps.style.display = "none";
    scrollTo(0, top);
  }, scrollTop);
  await page.screenshot({ path: pathOf(name), animations: "disabled" });
}

async function enterScores(page: Page, number: number, scores: Record<string, number>) {
  await match(page, number).click();
  for (const [team, score] of Object.entries(scores)) await dialog(page).getByLabel(team).fill(String(score));
}

async function reportResult(page: Page) {
  await button(page, "Report the result").click();
  await expect(dialog(page)).toBeHidden();
}

test("docs/bracket-night.md", async ({ visit }) => {
  const page = await visit("/tournaments");
  await link(page, "New tournament").click();
  await page.getByLabel("Name", { exact: true }).fill("Sample Cup");
  await page.getByLabel("Most players a team").fill("2");
  await savePicture(page, "bracket-create");
  await button(page, "Create the tournament").click();
  await giveName(page, "Sample organiser");

  await link(page, "Add teams, seed and start").click();
  await page
    .getByLabel("Teams to add")
    .fill("Owls: Ada, Bao\nFoxes: Carmen, Dmitri\nHares: Esi, Farid\nWrens: Greta, Hiro");
  await button(page, "Add teams").click();
  await expect(page.getByLabel("Teams to add")).toBeEmpty();
  await savePicture(page, "bracket-teams");
  await button(page, "Start").click();
  await confirm(page, "Start");
  await expect(match(page, 1)).toBeVisible();

  await openTab(page, "Stations");
  await page.getByLabel("New stations").fill("Table 1, Table 2");
  await tap(page, "Add, Fill and call");
  await expect(page.getByText("Called")).toHaveCount(2);

  await openTab(page, "Matches");
  await enterScores(page, 1, { Owls: 10, Wrens: 6 });
  await savePicture(page, "bracket-result");
  await reportResult(page);
  await expect(match(page, 3)).toContainText("Owls");
  await savePicture(page, "bracket-matches");
  await enterScores(page, 2, { Foxes: 9, Hares: 10 });
  await reportResult(page);
  await enterScores(page, 3, { Owls: 10, Hares: 8 });
  await reportResult(page);

  await link(page, "View Replay").click();
  await expect(page.getByRole("listitem").first()).toContainText("Owls");
  await savePicture(page, "bracket-recap");
});

test("docs/poker-night.md", async ({ visit }) => {
  const page = await visit("/clubs");
  await page.getByLabel("Name of a new club").fill("Sample Poker Club");
  await button(page, "Create").click();
  await giveName(page, "Sample host");

  await link(page, "New poker tournament").click();
  await page.getByLabel("Name").fill("Sample Night");
  await page.getByLabel("Buy-in", { exact: true }).fill("25");
  await page.getByLabel("Bounty").fill("5");
  await savePicture(page, "poker-set-up", 110);
  await button(page, "Rebuys, add-ons and re-entries").click();
  await page.getByLabel("Most re-entries").fill("1");
  await button(page, "Tables, prizes and the rest").click();
  await page.getByLabel("Seats a table").fill("6");
  await page.getByLabel("Tables to start with").fill("2");
  await tap(page, "Open the desk, Buy in");

  // The seats are chosen and not drawn, so that the pictures come out the same each time.
  for (const [index, name] of POKER_PLAYERS.entries()) {
    if (index > 0) await button(page, "Next player").click();
    await page.getByLabel("Search by name").fill(name);
    await button(page, `Add “${name}” as a new player`).click();
    await dialog(page)
      .getByLabel("Table")
      .selectOption(index < 5 ? "1" : "2");
    await dialog(page)
      .getByLabel("Seat")
      .selectOption(String((index % 5) + 1));
    await button(page, "Take $25").click();
    await expect(button(page, "Next player")).toBeVisible();
    if (index === 0) await savePicture(page, "poker-receipt");
  }
  await button(page, "Done").click();
  await openTab(page, "Clock");
  await tap(page, "Edit, Propose a structure, Propose levels");
  await expect(page.getByLabel("Minutes of level 1", { exact: true })).toHaveValue("16");
  await savePicture(page, "poker-levels");
  await page.goBack();
  await openTab(page, "Players");
  await button(page, "Start").click();
  await confirm(page, "Start");

  async function chooseBust(table: string, player: string, hitman: string) {
    await tap(page, `Bust, ${table}`);
    await button(dialog(page), new RegExp(player)).click();
    await button(dialog(page), new RegExp(`^\\d ${hitman}`)).click();
  }
  await chooseBust("Table 2", "Jonas", "Greta");
  await savePicture(page, "poker-bust");
  await button(page, "Bust Jonas").click();
  await chooseBust("Table 2", "Imani", "Farid");
  await button(page, "Bust Imani").click();
  await expect(button(page, "Accept")).toBeVisible();
  await savePicture(page, "poker-desk");

  await button(page, "Accept").click();
  await expect(button(page, "Accept")).toBeHidden();
  await openTab(page, "Log");
  await expect(row(page, "The tournament started")).toBeVisible();
  await savePicture(page, "poker-log");

  await openTab(page, "Players");
  for (const name of POKER_PLAYERS.slice(1, 8).reverse()) {
    if (name === "Carmen") {
      await openTab(page, "Money");
      await button(page, "Work out a deal").click();
      for (const [player, chips] of Object.entries({ Ada: "55000", Bao: "30000", Carmen: "15000" }))
        await dialog(page).getByLabel(player).fill(chips);
      await button(page, "Continue").click();
      await expect(page.getByRole("cell").first()).toContainText("$");
      await savePicture(page, "poker-deal");
      await page.goBack();
      await openTab(page, "Players");
    }
    await button(page, new RegExp(`^${name}`)).click();
    await button(dialog(page), "Bust").click();
    await button(page, `Bust ${name}`).click();
    await expect(dialog(page)).toBeHidden();
  }
  await button(page, "Close registration").click();
  await expect(link(page, "View Replay")).toBeVisible();
  await openTab(page, "Money");
  await expect(button(row(page, "Ada").first(), "Pay $140")).toBeVisible();
  await savePicture(page, "poker-money", 50);
});

test("docs/sharing-a-hand.md", async ({ visit }) => {
  const page = await visit("/hands");
  await link(page, "New hand").click();
  await expect(button(page, "Deal")).toBeVisible();
  await savePicture(page, "hand-table");
  await button(page, "Deal").click();
  await giveName(page, "Sample player");

  await tap(page, "A, Spades, K, Hearts, Folds to me, 6, Raise to $6, Fold, Call $4");
  await tap(page, "K, Spades, 7, Diamonds, 2, Clubs, Check, 8");
  await savePicture(page, "hand-pad");
  await tap(page, "Bet $8, Call $8, 5, Hearts, Check, 2, 0, Bet $20, Call $20, 9, Spades, Check, Check");
  await tap(page, "K, Diamonds, Q, Diamonds");
  await link(page, "Replay").click();

  await button(page, "Edit").click();
  await page.getByLabel("Title", { exact: true }).fill("Sample hand");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Sample hand" })).toBeVisible();
  await tap(page, "Edit, Turn, Next, Next");
  await savePicture(page, "hand-replay");

  await tap(page, "Sharing, Make a link");
  await expect(page.getByLabel("Link to this hand")).toBeVisible();
  await savePicture(page, "hand-sharing", 600);

  await tap(page, "Sharing, Video, Make the video");
  await expect(button(page, "Download video")).toBeVisible({ timeout: 150_000 });
  await savePicture(page, "hand-video", 600);

  await page.goto("/hands/import");
  await page
    .getByLabel("Hand history")
    .fill("1/3, 400 effective. I open AKo to 12 on the button, the BB defends. Flop K72r, he check-calls 15.");
  await button(page, "Read it").click();
  await expect(button(page, "Store 1 hand")).toBeVisible();
  await savePicture(page, "hand-import", 520);
});

test("README.md", async ({ page }) => {
  const images = README_PICTURES.map(
    (name) => `<img src="data:image/png;base64,${readFileSync(pathOf(name), "base64")}">`,
  );
  await page.setContent(`<main style="display: inline-flex; gap: 12px; background: #363636">${images.join("")}</main>`);
  await page.locator("main").screenshot({ path: pathOf("screens") });
});
