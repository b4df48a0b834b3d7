import type { Page } from "@playwright/test";
import { button, confirm, expect, figure, inspect, link, row, test } from "./harness";
import type { Server } from "./server";

const REGULARS = ["Ada Lovelace", "Bao Tran", "Cy Young", "Dee Dee"];

const tableRow = (page: Page, name: string) => page.getByRole("row", { name }).locator("td, th");

/** Creates a club with four regulars and a season, and returns a function that plays one of its weeks. */
async function startSeason(server: Server, input: string) {
  const token = await server.guest("Tess");
  const [club, players] = await server.club(token, REGULARS);
  const create = `seasonCreate(clubId: "${club}", input: { name: "Winter", ${input} }) { season { id } }`;
  const season: string = (await server.run(token, create)).season.id;
  /** Plays a knock-out with a match for third place, in which the teams finish in the order given. */
  async function playWeek(name: string, teams: string[]): Promise<string> {
    const stages = "stages: [{ format: SINGLE_ELIMINATION, thirdPlaceMatch: true }]";
    const id = await server.tournament(token, `name: "${name}", clubId: "${club}", ${stages}`, teams);
    await server.run(token, `seasonAddTournament(seasonId: "${season}", tournamentId: "${id}") { __typename }`);
    await server.run(token, `tournamentStart(tournamentId: "${id}") { __typename }`);
    const ready = `{ tournament(id: "${id}") { matches(status: READY) { id home { seed } away { seed } } } }`;
    for (let round = 0; round < 2; round++)
      for (const { id, home, away } of (await server.ask(token, ready)).matches) {
        const result = home.seed < away.seed ? "homeScore: 2, awayScore: 1" : "homeScore: 1, awayScore: 2";
        await server.run(token, `matchReport(matchId: "${id}", result: { ${result} }) { __typename }`);
      }
    return id;
  }
  return { token, club, players, season, playWeek };
}

/** The file of a start.gg event whose only set was won by the first of two players. */
function startggFile(id: number, names: string[]) {
  const slots = names.map((name, index) => ({
    prereqType: "seed",
    entrant: {
      id: 10 * id + index,
      name,
      initialSeedNum: index + 1,
      standing: { placement: index + 1 },
      participants: [{ gamerTag: name }],
    },
    standing: { stats: { score: { value: 2 - index } } },
  }));
  const phaseGroup = { id, phase: { id, name: "Bracket", phaseOrder: 1, bracketType: "SINGLE_ELIMINATION" } };
  const event = {
    id,
    name: "Singles",
    state: "COMPLETED",
    startAt: 1_709_920_800 + id * 604_800,
    tournament: { name: `Weekly ${id}` },
    sets: {
      pageInfo: { total: 1, totalPages: 1, page: 1 },
      nodes: [{ id, identifier: "A", round: 1, state: 3, winnerId: 10 * id, phaseGroup, slots }],
    },
  };
  return { name: `${id}.json`, mimeType: "application/json", buffer: Buffer.from(JSON.stringify({ data: { event } })) };
}

test("staff change a season's rules and points, and its table and TV follow", async ({ server, visit }) => {
  const { token, season, playWeek } = await startSeason(server, "pointsByPlace: [10, 6, 3, 1], bestResults: 1");
  await playWeek("Week 1", REGULARS);
  const visitor = await visit(`/seasons/${season}`);
  await expect(tableRow(visitor, "Bao")).toHaveText(["2", "Bao Tran", "1", "6"]);
  await playWeek("Week 2", [REGULARS[1], REGULARS[0], ...REGULARS.slice(2)]);
  await expect(tableRow(visitor, "Bao")).toHaveText(["1", "Bao Tran", "2", "10"]);
  await expect(tableRow(visitor, "Ada")).toHaveText(["1", "Ada Lovelace", "2", "10"]);

  const staff = await visit(`/seasons/${season}/manage`, token);
  await staff.getByLabel("Points for a result").selectOption("By formula");
  await staff.getByLabel("Formula", { exact: true }).fill("20 - plase");
  await expect(staff.getByRole("alert").locator("mark")).toHaveText("plase");
  await staff.getByLabel("Formula", { exact: true }).fill("20 - place");
  await expect(figure(staff, "2nd")).toHaveText("18");
  await inspect(staff, "season-manage");
  await button(staff, "Save").click();
  await button(staff, "Give or take points").click();
  await button(staff, "Ada Lovelace").click();
  await staff.getByLabel("Change").selectOption("Take away");
  await staff.getByLabel("Points", { exact: true }).fill("5");
  await staff.getByLabel("Reason").fill("Late");
  await button(staff.getByRole("dialog"), "Save").click();

  await expect(tableRow(visitor, "Ada")).toHaveText(["4", "Ada Lovelace", "2", "14"]);
  await button(visitor, "Ada Lovelace").click();
  await expect(row(visitor, "Week 2")).toContainText("2nd place · Not counted18");
  await expect(row(visitor, "Late")).toContainText("-5");
  await inspect(visitor, "season-results");
  await link(visitor, "Their results at the club").click();
  await expect(row(visitor, "Bao Tran")).toContainText("1 won, 1 lost");
  await expect(visitor.getByRole("img", { name: /^The rating went from/ })).toBeVisible();
  await inspect(visitor, "regular");

  await visitor.goto(`/seasons/${season}/tv`);
  await expect(row(visitor, "Bao")).toHaveText("1Bao Tran19");
  await link(staff.getByRole("navigation", { name: "Season" }), "Tournaments").click();
  await button(staff, "Options for Week 2").click();
  await staff.getByRole("menuitem", { name: "Take it out of the season" }).click();
  await confirm(staff, "Take it out of the season");
  await expect(row(visitor, "Bao")).toHaveText("1Bao Tran18");
  await link(staff, "View Replay").click();
  await expect(button(staff, "Download picture")).toBeVisible();
});

test("next week's bracket joins the season, and gets its regulars and their seeds", async ({ server, visit }) => {
  const { token, club, playWeek } = await startSeason(server, "pointsByPlace: [10, 6, 3, 1]");
  await playWeek("Week 1", REGULARS);
  const page = await visit(`/tournaments/new?club=${club}`, token);
  await page.getByLabel("Name", { exact: true }).fill("Week 2");
  await expect(page.getByLabel("Count it in the season “Winter”")).toBeChecked();
  await page.locator("form [type=submit]").click();
  await expect(link(page, "Winter")).toBeVisible();
  await link(page, "Teams").click();

  await page.getByLabel("Teams to add").fill("Ada Lovelase");
  await button(page, "Add teams").click();
  await page.getByRole("radio", { name: "Ada Lovelace" }).check();
  await inspect(page, "unclear-names");
  await button(page, "Continue").click();
  await expect(link(page, "Ada Lovelace")).toBeVisible();

  await button(page, "Everyone from last time").click();
  await page.getByLabel("Bao Tran").uncheck();
  await button(page, "Add 2 teams").click();
  await button(page, "Add from the directory").click();
  await page.getByLabel("Search by name").fill("bao");
  await button(page, "Bao Tran").click();
  await expect(page.getByText("Bao Tran has been added.")).toBeVisible();
  await button(page, "Close").click();

  await button(page, "Seed from the season").click();
  await page.getByLabel("Order by").selectOption("Points");
  const inOrder = REGULARS.map((name) => new RegExp(name.split(" ")[0]));
  await expect(page.getByRole("list", { name: "Proposed seeds" }).getByRole("listitem")).toHaveText(inOrder);
  await inspect(page, "seed-from-season");
  await button(page, "Use these seeds").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("listitem")).toHaveText(inOrder);

  await button(page, "Start").click();
  await confirm(page, "Start");
  await button(page, /^Match 2 Bao Tran/).click();
  await expect(page.getByText(/the chances are \d+% for .Bao Tran/)).toBeVisible();
  await button(page, /Earlier meetings: .Bao Tran. 1, .Cy Young. 0/).click();
  await expect(page.getByText("Bao Tran won 2–1")).toBeVisible();

  await page.keyboard.press("Escape");
  await link(page, "Teams").click();
  await button(page, "Add a latecomer").click();
  const latecomer = page.getByRole("dialog", { name: "Add a latecomer" });
  await latecomer.getByRole("textbox").first().fill("Ada Lovelase");
  await button(latecomer, "Add").click();
  await expect(page.getByRole("radio", { name: "Ada Lovelace" })).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("radio", { name: "Ada Lovelace" })).toBeHidden();
  await expect(latecomer.getByRole("textbox").first()).toHaveValue("Ada Lovelase");
  await page.keyboard.press("Escape");
  await link(page, "Ada Lovelace").click();
  await expect(row(page, "Week 1")).toContainText("1st of 4");
});

test("a club starts a season, and imports its past events once", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const [club] = await server.club(token, ["Ada Lovelace"]);
  const page = await visit(`/clubs/${club}/seasons`, token);
  await button(page, "New season").click();
  await page.getByLabel("Name", { exact: true }).fill("Spring");
  await button(page, "Create the season").click();
  await link(page, "River Rats").click();

  await link(page, "Import past events").click();
  const files = [startggFile(1, ["Ada Lovelase", "Bao"]), startggFile(2, ["Ada Lovelace", "Bao"])];
  const broken = { name: "notes.json", mimeType: "application/json", buffer: Buffer.from("{") };
  await page.locator("input[type=file]").setInputFiles([...files, broken]);
  await expect(row(page, "notes.json")).toContainText("Refused");
  await page.getByRole("radio", { name: "Ada Lovelace" }).check();
  await inspect(page, "import-events");
  await button(page, "Import 2 events").click();
  await link(page, "See the season").click();
  await expect(tableRow(page, "Ada")).toHaveText(["1", "Ada Lovelace", "2", "4"]);

  await page.goBack();
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(page.getByText("Already here")).toHaveCount(2);
});
