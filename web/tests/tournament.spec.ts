import type { Page } from "@playwright/test";
import { button, confirm, DESKTOP, expect, giveName, inspect, link, test } from "./harness";

const tab = (page: Page, name: string) => link(page.getByRole("navigation", { name: "Tournament" }), name).click();
const match = (page: Page, number: number) => button(page, new RegExp(`^Match ${number}\\b`));
const dialog = (page: Page) => page.getByRole("dialog", { name: "Match" });

async function score(page: Page, number: number, scores: Record<string, number>, submit = "Report the result") {
  await match(page, number).click();
  for (const [team, points] of Object.entries(scores)) await dialog(page).getByLabel(team).fill(String(points));
  await button(page, submit).click();
}

async function report(page: Page, number: number, scores: Record<string, number>) {
  await score(page, number, scores);
  await expect(dialog(page)).toBeHidden();
}

test("a tournament runs from its creation to its recap", async ({ server, visit }) => {
  const olive = await visit("/tournaments", await server.guest("Olive"), DESKTOP);
  await link(olive, "New tournament").click();
  await olive.getByLabel("Name", { exact: true }).fill("Friday Cup");
  await olive.getByLabel("Check-in opens").fill("2020-01-01T10:00");
  await inspect(olive, "create");
  await button(olive, "Create the tournament").click();

  const ada = await visit(await olive.getByLabel("Link to this tournament").inputValue());
  await ada.getByLabel("Your name in the bracket").fill("Ada");
  await inspect(ada, "registration");
  await button(ada, "Register").click();
  await giveName(ada, "Ada");
  await button(ada, "Check in").click();

  await tab(olive, "Teams");
  await olive.getByLabel("Teams to add").fill("Owls: Bo\nFoxes\nHares\nLate");
  await button(olive, "Add teams").click();
  for (const team of ["Owls", "Foxes", "Hares"]) {
    await button(olive, `Options for ${team}`).click();
    await olive.getByRole("menuitem", { name: "Check in" }).click();
    await expect(olive.getByRole("listitem").filter({ hasText: team })).toContainText("Checked in");
  }
  await olive.getByLabel("Seed of Owls").fill("1");
  await olive.keyboard.press("Enter");
  await expect(olive.getByLabel("Seed of Ada")).toHaveValue("2");
  await inspect(olive, "teams");
  await button(olive, "Start").click();
  await expect(olive.getByText("starts with 4 teams. It leaves out 1")).toBeVisible();
  await confirm(olive, "Start");

  await tab(ada, "Predictions");
  for (const [number, team] of [
    [1, "Owls"],
    [2, "Ada"],
    [3, "Ada"],
  ] as const)
    await button(ada.getByRole("group", { name: `Match ${number}` }), team).click();
  await expect(ada.getByRole("heading", { name: "Your picks: 3 of 3" })).toBeVisible();
  await inspect(ada, "prediction");
  await tab(ada, "Matches");

  await tab(olive, "Stations");
  await olive.getByLabel("New stations").fill("Table 1, Table 2");
  await button(olive, "Add").click();
  await button(olive, "Fill and call").click();
  await expect(match(ada, 2)).toContainText("Table 2");
  await inspect(olive, "stations");
  await tab(olive, "Manage");
  await inspect(olive, "manage");
  const overlay = await visit(await olive.getByLabel("Link to the overlay").inputValue());
  await tab(olive, "Matches");
  await match(olive, 1).click();
  await button(olive, "Start the match").click();
  await expect(button(olive, "Update the live score")).toBeVisible();
  await inspect(olive, "match");
  await olive.keyboard.press("Escape");
  await score(olive, 1, { Owls: 1, Hares: 0 }, "Update the live score");
  await expect(overlay.getByText(/Live · .* · Table 1.*Owls 1.*Hares 0/)).toBeVisible();
  await expect(overlay.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await inspect(overlay, "overlay");
  await olive.keyboard.press("Escape");

  await report(olive, 1, { Owls: 3, Hares: 1 });
  await report(olive, 2, { Ada: 1, Foxes: 2 });
  await report(olive, 3, { Owls: 5, Foxes: 0 });
  await score(olive, 2, { Ada: 4, Foxes: 2 }, "Correct the result");
  await confirm(olive, "Wipe and go on");
  await expect(match(ada, 3)).toHaveAccessibleName("Match 3 Owls Ada");
  await expect(ada.getByText("Owls vs Ada")).toBeVisible();
  await inspect(ada, "bracket");
  await match(ada, 2).click();
  await button(ada, "🔥").click();
  await expect(button(ada, "🔥 1")).toHaveAttribute("aria-pressed", "true");
  await expect(match(olive, 2)).toContainText("🔥 1");
  await ada.keyboard.press("Escape");
  await report(olive, 3, { Owls: 2, Ada: 3 });

  await tab(ada, "Predictions");
  await expect(ada.getByRole("row", { name: "1 Ada Backs Ada 3 4 4" })).toBeVisible();
  await inspect(ada, "leaderboard");
  await tab(ada, "Standings");
  await expect(ada.getByRole("row", { name: /^1 Ada 2–0/ })).toBeVisible();
  await inspect(ada, "standings");
  await expect(link(olive, "Your Replay")).toBeHidden();
  await link(olive, "View Replay").click();
  await expect(olive.getByRole("listitem").first()).toContainText(/Champion.*Ada/);
  await inspect(olive, "recap");
  await link(ada, "Your Replay").click();
  await expect(ada.getByRole("listitem").first()).toContainText(/Ada.*Champion/);
  await inspect(ada, "recap-own");
  const [download] = await Promise.all([ada.waitForEvent("download"), button(ada, "Download picture").click()]);
  const [start] = await (await download.createReadStream()).toArray();
  expect([start.readUInt32BE(16), start.readUInt32BE(20)]).toEqual([1080, 1920]);

  await link(ada, "Account").click();
  await link(ada, "Your profile").click();
  await expect(link(ada, "Friday Cup").first()).toBeVisible();
  await inspect(ada, "profile");
  await link(ada, "Tournaments").click();
  await inspect(ada, "tournaments");
});

test("a bracket of 64 fits a phone, and follows results", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const names = Array.from({ length: 64 }, (_, index) => `Team ${index + 1}`);
  const id = await server.tournament(token, `name: "Open", stages: [{ format: DOUBLE_ELIMINATION }]`, names);
  const { matches } = (
    await server.run(token, `tournamentStart(tournamentId: "${id}") { tournament { matches { id } } }`)
  ).tournament;
  const page = await visit(`/tournaments/${id}`);
  await expect(match(page, 1)).toHaveAccessibleName("Match 1 Team 1 Team 64");
  await server.run(
    token,
    `matchReport(matchId: "${matches[0].id}", result: { homeScore: 2, awayScore: 1 }) { __typename }`,
  );
  await expect(match(page, 1)).toHaveAccessibleName("Match 1 Team 1 2 winner Team 64 1");
  await inspect(page, "bracket-64");
  await page.getByText("Losers", { exact: true }).click();
  await expect(button(page, /Team 64 To be decided/)).toBeInViewport();
  await button(page, "Later round").click();
  await expect(button(page, /Team 64/)).toBeHidden();
});

test("teams report their own group matches, and the organiser starts the play-off", async ({ server, visit }) => {
  const olive = await server.guest("Olive");
  const ada = await server.guest("Ada");
  const bo = await server.guest("Bo");
  const id = await server.tournament(
    olive,
    `name: "League", selfReporting: true, stages: [{ format: ROUND_ROBIN }, { format: SINGLE_ELIMINATION }]`,
  );
  for (const [token, name] of [
    [ada, "Owls"],
    [bo, "Foxes"],
  ])
    await server.run(token, `teamRegister(tournamentId: "${id}", name: "${name}") { __typename }`);
  await server.run(olive, `tournamentStart(tournamentId: "${id}") { __typename }`);
  const owl = await visit(`/tournaments/${id}`, ada);
  const fox = await visit(`/tournaments/${id}`, bo);
  await score(owl, 1, { Owls: 1, Foxes: 3 }, "Propose the result");
  await button(fox, "Open").click();
  await expect(fox.getByText(/Owls reported/)).toBeVisible();
  await inspect(fox, "proposal");
  await button(fox, "Confirm").click();

  const organiser = await visit(`/tournaments/${id}`, olive);
  await expect(organiser.getByLabel("Seed of Foxes")).toHaveValue("1");
  await inspect(organiser, "seeding");
  await button(organiser, "Start this stage").click();
  await expect(button(organiser, /Foxes Owls$/)).toBeVisible();
  await organiser.getByRole("radiogroup", { name: "Stage" }).locator("label").first().click();
  await expect(organiser.getByRole("row", { name: /^1 Foxes 1–0 \+2/ })).toBeVisible();
  await inspect(organiser, "group");
});

test("a Swiss match that is played here takes its players from one game to the next", async ({ server, visit }) => {
  const tokens = [await server.guest("Ada"), await server.guest("Bo")];
  const id = await server.tournament(
    tokens[0],
    `name: "Mancala", maxTeamSize: 1, playedHere: {}, stages: [{ format: SWISS, bestOf: 3 }]`,
    ["P0", "P1", "P2"],
  );
  const { teams } = await server.ask(tokens[0], `{ tournament(id: "${id}") { teams { claims { url } } } }`);
  const pages = await Promise.all(tokens.map((token, index) => visit(teams[index].claims[0].url, token)));
  await expect(pages[0].getByText("who plays on P0 in Mancala")).toBeVisible();
  for (const page of pages) {
    await button(page, "Join the team").click();
    await tab(page, "Overview");
  }
  await server.run(tokens[0], `tournamentStart(tournamentId: "${id}") { __typename }`);
  await expect(pages[1].getByRole("row", { name: /P2 1–0/ })).toBeVisible();
  await expect(button(pages[1], /P2 Bye/)).toBeVisible();
  await inspect(pages[1], "swiss");

  await button(pages[0], "Open").click();
  await button(pages[0], "I'm ready").click();
  await expect(pages[0].getByText("1 of 2 ready")).toBeVisible();
  await pages[0].keyboard.press("Escape");
  await match(pages[1], 1).click();
  await button(pages[1], "I'm ready").click();
  for (const page of pages) await expect(page.getByRole("heading", { name: "Ada vs Bo" })).toBeVisible();
  await server.playOut(pages[0].url().split("/").pop()!, tokens);
  await link(pages[0], "Next game").click();
  await expect(pages[0].getByRole("heading", { name: "Bo vs Ada" })).toBeVisible();

  await button(pages[0], "Resign").click();
  await pages[0].goBack();
  await expect(pages[0].getByRole("dialog")).toBeHidden();
});
