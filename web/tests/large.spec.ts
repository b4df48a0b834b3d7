import type { Page } from "@playwright/test";
import { button, DESKTOP, expect, inspect, link, row, test } from "./harness";
import type { Server } from "./server";

/** A phone's screen and its margins hold far fewer cards or rows than this. */
const MAX_DRAWN = 100;
const NAMES: Record<number, string> = { 300: "Les Éperviers d'Orléans", 500: "Łódź Ørne" };

const tab = (page: Page, name: string) => link(page.getByRole("navigation", { name: "Tournament" }), name).click();
const cards = (page: Page) => page.locator("button[data-status]");
const finder = (page: Page) => page.getByRole("combobox", { name: "Find a team" });
const marked = (page: Page) => page.locator("[aria-current=true]");

/** Starts a tournament. Returns its id, its organiser's token, and a way to make a team lose. */
async function start(server: Server, stage: string, count = 1024) {
  const token = await server.guest("Olive");
  const names = Array.from({ length: count }, (_, index) => NAMES[index + 1] ?? `Team ${index + 1}`);
  const id = await server.tournament(token, `name: "Open", stages: [{ ${stage} }]`, names);
  await server.run(token, `tournamentStart(tournamentId: "${id}") { __typename }`);
  async function lose(name: string) {
    const query = `{ tournament(id: "${id}") { matches(status: READY) { id home { name } away { name } } } }`;
    const matches: { id: string; home: { name: string }; away: { name: string } }[] = (await server.ask(null, query))
      .matches;
    const match = matches.find(({ home, away }) => home.name === name || away.name === name)!;
    const result = match.home.name === name ? "homeScore: 1, awayScore: 2" : "homeScore: 2, awayScore: 1";
    await server.run(token, `matchReport(matchId: "${match.id}", result: { ${result} }) { __typename }`);
  }
  return { id, token, lose };
}

async function find(page: Page, search: string, name: string) {
  await finder(page).fill(search);
  await expect(page.getByRole("listbox").getByRole("option").first()).toHaveText(name);
  await page.keyboard.press("Enter");
  await expect(marked(page)).toContainText(name);
  await expect(marked(page)).toBeInViewport({ ratio: 0.9 });
}

test("a double elimination of 1,024 draws what is near, and finds a team in either half", async ({ server, visit }) => {
  const { id, lose } = await start(server, "format: DOUBLE_ELIMINATION");
  const page = await visit(`/tournaments/${id}`);
  await expect(button(page, "Match 1 Team 1 Team 1024")).toBeInViewport();
  expect(await cards(page).count()).toBeLessThan(MAX_DRAWN);

  await page.evaluate("scrollTo(0, document.documentElement.scrollHeight)");
  await expect(button(page, /^Match 512 /)).toBeInViewport();
  await expect(button(page, /^Match 1 /)).toHaveCount(0);
  expect(await cards(page).count()).toBeLessThan(MAX_DRAWN);

  await finder(page).fill("zebras");
  await expect(page.getByRole("status").getByText("No team here has that name.")).toBeInViewport();
  await find(page, "team 10", "Team 10");
  await find(page, "lodz orn", NAMES[500]);
  await find(page, " ORLEANS eperv", NAMES[300]);
  await expect(marked(page).getByRole("button")).toBeFocused();
  await inspect(page, "bracket-large");

  await lose(NAMES[300]);
  await expect(marked(page)).toContainText("winner");
  await finder(page).fill("eperv");
  await inspect(page, "find-a-team");
  await page.getByRole("option", { name: NAMES[300] }).click();
  await expect(page.getByRole("radio", { name: "Losers" })).toBeChecked();
  await expect(marked(page)).toContainText("To be decided");
  await expect(marked(page)).toBeInViewport();
  expect(await cards(page).count()).toBeLessThan(MAX_DRAWN);
});

test("a single elimination of 1,024 finds a last match, and can be tabbed through and printed", async ({
  server,
  visit,
}) => {
  const { id, lose } = await start(server, "format: SINGLE_ELIMINATION");
  await lose("Team 1024");
  const page = await visit(`/tournaments/${id}`);
  await find(page, "team1", "Team 1");
  await expect(marked(page)).toContainText("To be decided");
  await find(page, "1024", "Team 1024");
  await expect(button(page, "Match 1 Team 1 2 winner Team 1024 1")).toBeFocused();

  for (let number = 2; number <= 30; number++) {
    await button(page, new RegExp(`^Match ${number} `)).waitFor();
    await page.keyboard.press("Tab");
  }
  await page.evaluate("scrollTo(0, document.documentElement.scrollHeight)");
  await expect(button(page, /^Match 512 /)).toBeInViewport();
  await expect(button(page, /^Match 30 /)).toBeFocused();

  const bracket = page.getByRole("group", { name: "Bracket" });
  await bracket.evaluate((it) => {
    it.scrollIntoView({ block: "center" });
    it.scrollTo(it.scrollWidth, 0);
  });
  await expect(button(page, /^Match 1023 /)).toBeInViewport();

  await page.evaluate("dispatchEvent(new Event('beforeprint'))");
  expect(await cards(page).count()).toBe(1023);
  await page.evaluate("dispatchEvent(new Event('afterprint'))");
  await expect.poll(() => cards(page).count()).toBeLessThan(MAX_DRAWN);
});

// A Swiss stage takes at most 512 teams.
for (const [name, stage, count] of [
  ["swiss", "format: SWISS", 512],
  ["groups", "format: ROUND_ROBIN, groups: 128", 1024],
] as const)
  test(`${count} teams are found in the matches, standings and teams of ${name}`, async ({ server, visit }) => {
    const { id, token } = await start(server, stage, count);
    const page = await visit(`/tournaments/${id}`, token);
    await find(page, "eperv", NAMES[300]);
    expect(await cards(page).count()).toBeLessThan(MAX_DRAWN);
    expect(await page.getByRole("row").count()).toBeLessThan(MAX_DRAWN);
    await inspect(page, `${name}-large`);
    await find(await visit(`/tournaments/${id}`, token, DESKTOP), "orne", NAMES[500]);

    await tab(page, "Standings");
    await expect(page.getByRole("table", { name: "Standings" })).toBeVisible();
    await find(page, "orne", NAMES[500]);
    expect(await page.getByRole("row").count()).toBeLessThan(MAX_DRAWN);
    await inspect(page, `${name}-standings-large`);

    await tab(page, "Teams");
    await expect(row(page, "Team 1").first()).toBeVisible();
    await find(page, "eperv", NAMES[300]);
    await expect(button(page, `Options for ${NAMES[300]}`)).toBeInViewport();
    expect(await page.getByRole("listitem").count()).toBeLessThan(MAX_DRAWN);
    await inspect(page, `${name}-teams-large`);
  });
