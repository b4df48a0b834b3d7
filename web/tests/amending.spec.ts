// An organiser puts matches and started stages right, on a phone.

import type { Page } from "@playwright/test";
import { button, confirm, expect, inspect, link, loseAnswer, test } from "./harness";
import type { Server } from "./server";

// A request that passes through a service worker may bypass `page.route`.
test.use({ serviceWorkers: "block" });

const FOUR = ["Owls", "Foxes", "Hares", "Moles"];
const SIX = [...FOUR, "Newts", "Voles"];
const KNOCK_OUT = "stages: [{ format: SINGLE_ELIMINATION }]";
const GROUPS = "stages: [{ format: ROUND_ROBIN, groups: 2, advancing: 2 }, { format: SINGLE_ELIMINATION }]";

interface Team {
  id: string;
  name: string;
}

const card = (page: Page, name: RegExp) => button(page, new RegExp(`^Match \\d.*${name.source}`));
const score = (page: Page, name: string) => page.getByRole("spinbutton", { name, exact: true });
const question = (page: Page) => page.getByRole("dialog", { name: "Are you sure?" });
const tableRow = (page: Page, name: string) => page.getByRole("row").filter({ hasText: name });

async function putRight(page: Page, tool: string) {
  await button(page, "Put right…").click();
  await page.getByRole("menuitem", { name: tool }).click();
}

/** Starts a tournament, and returns functions that read and change it through the API. */
async function start(server: Server, settings: string, names = FOUR) {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, `name: "Cup", ${settings}`, names);
  const run = (field: string) => server.run(token, `${field} { __typename }`);
  const read = (fields: string) => server.ask(token, `{ tournament(id: "${id}") { ${fields} } }`);
  await run(`tournamentStart(tournamentId: "${id}")`);
  const { teams, stages, matches } = await read(
    "teams { id name } stages { id } matches { id home { id name } away { id name } }",
  );
  const teamId = (name: string): string => teams.find((team: Team) => team.name === name).id;
  const report = (match: string, home: number, away: number) =>
    run(`matchReport(matchId: "${match}", result: { homeScore: ${home}, awayScore: ${away} })`);
  const first: { id: string; home: Team; away: Team }[] = matches;
  return { token, id, path: `/tournaments/${id}`, run, read, teamId, report, stages, matches: first };
}

/** Plays two groups of three so that the better seed always wins, and starts the play-off. */
async function startPlayOff(server: Server, beforeStart?: (cup: Awaited<ReturnType<typeof start>>) => Promise<void>) {
  const cup = await start(server, GROUPS, SIX);
  for (const { id, home, away } of cup.matches)
    await (SIX.indexOf(home.name) < SIX.indexOf(away.name) ? cup.report(id, 1, 0) : cup.report(id, 0, 1));
  await beforeStart?.(cup);
  await cup.run(`stageStart(stageId: "${cup.stages[1].id}")`);
  const pathOf = (...names: string[]) =>
    `${cup.path}?match=${cup.matches.find(({ home, away }) => [home, away].every((it) => names.includes(it.name)))!.id}`;
  return { ...cup, pathOf };
}

async function correct(page: Page, winner: string, loser: string) {
  await score(page, winner).fill("1");
  await score(page, loser).fill("0");
  await button(page, "Correct the result").click();
}

test("a result that was typed for an earlier revision is sent only after a look at the present one", async ({
  server,
  visit,
}) => {
  const cup = await start(server, KNOCK_OUT);
  const [{ id }] = cup.matches;
  const page = await visit(`${cup.path}?match=${id}`, cup.token);
  await score(page, "Owls").fill("10");
  await score(page, "Moles").fill("6");
  await cup.report(id, 2, 7);
  await button(page, "Correct the result").click();
  await expect(question(page)).toContainText("“Moles” has won it at 2–7");
  await confirm(page, "Not now");
  expect((await cup.read("matches { homeScore }")).matches[0].homeScore).toBe(2);
  await button(page, "Correct the result").click();
  await confirm(page, "Go on anyway");
  await expect(card(page, /Owls 10 winner Moles 6/)).toBeVisible();

  // A result whose answer was lost is sent again without a question.
  await card(page, /Foxes Hares/).click();
  await score(page, "Foxes").fill("3");
  await score(page, "Hares").fill("1");
  await loseAnswer(page, "matchReport");
  await button(page, "Report the result").click();
  await button(page, "Correct the result").click();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("long names are told apart, a level score takes a winner, and a line-up is corrected", async ({
  server,
  visit,
}) => {
  const [a, b] = ["A", "B"].map((letter) => `Saint Bartholomew's Academy Old Boys Blue Team ${letter}`);
  const cup = await start(server, `${KNOCK_OUT}, maxTeamSize: 2`, [a, b]);
  await cup.run(`teamAddPlayer(teamId: "${cup.teamId(a)}", name: "Ada")`);
  const page = await visit(`${cup.path}?match=${cup.matches[0].id}`, cup.token);
  for (const name of [a, b]) {
    await score(page, name).fill("2");
    for (const text of await page.getByRole("dialog").getByText(name, { exact: true }).all())
      expect(await text.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
  await inspect(page, "long-names");
  await button(page, "Report the result").click();
  await button(page, `${b} won`).click();
  await expect(card(page, /Team A 2 .*Team B 2 winner/)).toBeVisible();
  await inspect(page, "won-level");

  await card(page, /Team A/).click();
  await button(page, "Who played").click();
  const lineUp = page.getByRole("group", { name: `Played for ${a}` });
  await lineUp.getByLabel(a).uncheck();
  await inspect(page, "line-up");
  await button(lineUp, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  expect((await cup.read("matches { homePlayers { name } }")).matches[0].homePlayers).toEqual([{ name: "Ada" }]);
});

test("both line-ups are corrected together, and a game that another device recorded is announced", async ({
  server,
  visit,
}) => {
  const cup = await start(server, "stages: [{ format: SINGLE_ELIMINATION, bestOf: 3 }], maxTeamSize: 2", [
    "Owls",
    "Foxes",
  ]);
  const [{ id }] = cup.matches;
  await cup.run(`teamAddPlayer(teamId: "${cup.teamId("Owls")}", name: "Ada")`);
  await cup.run(`teamAddPlayer(teamId: "${cup.teamId("Foxes")}", name: "Bo")`);
  const page = await visit(`${cup.path}?match=${id}`, cup.token);
  await page.getByRole("region", { name: "Points in game 1" }).getByLabel("Foxes").fill("11");
  await cup.run(`matchReportGame(matchId: "${id}", number: 1, score: { homeScore: 11, awayScore: 5 })`);
  await expect(page.getByText("Someone else has recorded game 1 as 11–5")).toBeVisible();

  await cup.report(id, 2, 0);
  const bo = (await cup.read("teams { players { id } }")).teams[1].players[1].id;
  await cup.run(`teamRemovePlayer(teamId: "${cup.teamId("Foxes")}", playerId: "${bo}")`);
  await button(page, "Who played").click();
  for (const name of ["Ada", "Bo"]) await page.getByRole("checkbox", { name }).uncheck();
  await button(page.getByRole("group", { name: "Played for Owls" }), "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await button(page.getByRole("group", { name: "Played for Foxes" }), "Save").click();
  await expect(question(page)).toContainText("the only record that Bo played");
  await confirm(page, "Save");
  await expect(page.getByRole("checkbox", { name: "Bo" })).toBeHidden();
  expect((await cup.read("matches { homePlayers { name } }")).matches[0].homePlayers).toEqual([{ name: "Owls" }]);
});

test("a swap, a walk-in, a latecomer and a deletion each happen once when the network fails", async ({
  server,
  visit,
}) => {
  const cup = await start(server, "stages: [{ format: SWISS, rounds: 3 }], maxTeamSize: 4");
  const [page, fan] = [await visit(cup.path, cup.token), await visit(cup.path)];
  /** Lets a mutation reach the server, and drops its response and every later request until the error is shown. */
  async function withoutAnswer(mutation: string, act: () => Promise<void>) {
    let isDown = false;
    await page.route("**/graphql", async (route) => {
      if (!isDown && !route.request().postData()?.includes(mutation)) return route.fallback();
      if (!isDown) await route.fetch();
      isDown = true;
      await route.abort();
    });
    await act();
    const error = page.getByRole("alert").filter({ hasText: "can't be reached" }).last();
    await error.getByRole("button").click();
    await page.unroute("**/graphql");
    await act();
  }

  const [{ home }, { home: other }] = cup.matches;
  await putRight(page, "Swap two teams");
  await button(page, home.name).last().click();
  await withoutAnswer("stageSwapTeams", async () => {
    await button(page, other.name).last().click();
    await confirm(page, "Swap");
  });
  await expect(button(page, "Cancel")).toBeHidden();
  expect((await cup.read("matches { home { id name } }")).matches).toEqual([{ home: other }, { home }]);

  await link(page, "Teams").click();
  await button(page, "Options for Owls").click();
  await page.getByRole("menuitem", { name: "Name and players" }).click();
  const walkIn = page.getByRole("dialog").getByRole("textbox").last();
  await walkIn.fill("Zed");
  await withoutAnswer("teamAddPlayer", () => button(page, "Add").click());
  await expect(walkIn).toBeEmpty();
  expect((await cup.read("teams { players { name } }")).teams[0].players).toEqual([{ name: "Owls" }, { name: "Zed" }]);
  await button(page, "Close").click();

  await button(page, "Add a latecomer").click();
  await page.getByLabel("New team").fill("Newts");
  await page.getByLabel("Points for the rounds that it missed").fill("1");
  await withoutAnswer("tournamentAddTeams", () => button(page, "Add").click());
  await expect(tableRow(fan, "Newts")).toContainText("+1: Missed rounds");

  await link(page, "Manage").click();
  await button(page, "Delete the tournament").click();
  await withoutAnswer("tournamentDelete", () => button(page, "Delete it for good").click());
  await expect(page).toHaveURL(/tournaments$/);
  await expect(fan.getByText("it has been deleted")).toBeVisible();
});

test("a request that never arrived is not taken as done because of a namesake", async ({ server, visit }) => {
  const cup = await start(server, "stages: [{ format: SWISS, rounds: 3 }], maxTeamSize: 4");
  await cup.run(`teamAddPlayer(teamId: "${cup.teamId("Owls")}", name: "Zed")`);
  const page = await visit(`${cup.path}/teams`, cup.token);
  async function addOnSecondAttempt(mutation: string) {
    await page.route("**/graphql", (route) =>
      route.request().postData()?.includes(mutation) ? route.abort() : route.fallback(),
    );
    await button(page, "Add").click();
    await page.getByRole("alert").filter({ hasText: "can't be reached" }).getByRole("button").click();
    await page.unroute("**/graphql");
    await button(page, "Add").click();
  }

  await button(page, "Options for Owls").click();
  await page.getByRole("menuitem", { name: "Name and players" }).click();
  await page.getByRole("dialog").getByRole("textbox").last().fill("Zed");
  await addOnSecondAttempt("teamAddPlayer");
  await expect(button(page, "Options for Zed")).toHaveCount(2);
  await button(page, "Close").click();

  await button(page, "Add a latecomer").click();
  await page.getByLabel("New team").fill("Foxes");
  await page.getByLabel("Points for the rounds that it missed").fill("1");
  await addOnSecondAttempt("tournamentAddTeams");
  await expect(page.getByText("There is a team called “Foxes” already.")).toBeVisible();
  expect((await cup.read("standings { adjustments { points } }")).standings).toEqual(
    Array(4).fill({ adjustments: [] }),
  );
});

test("a refusal is in plain words", async ({ server, visit }) => {
  const cup = await start(server, "stages: [{ format: SINGLE_ELIMINATION, bestOf: 3 }]");
  const page = await visit(`${cup.path}?match=${cup.matches[0].id}`, cup.token);
  const game = page.getByRole("region", { name: "Points in game 1" });
  for (const name of ["Owls", "Moles"]) await game.getByLabel(name).fill("4");
  await button(game, "Add game 1").click();
  await expect(page.getByRole("alert")).toContainText("Result doesn't fit this match");

  const errors = [{ message: "`teams[0].playerNames[1]` must differ from `input.hitmanId`.", extensions: {} }];
  await page.route("**/graphql", (route) => route.fulfill({ json: { errors } }));
  await button(game, "Add game 1").click();
  await expect(page.getByText("Player name 2 of team 1 must differ from hitman.")).toBeVisible();
});

test("a correction that sends another team through asks, and leads to the right play-off", async ({
  server,
  visit,
}) => {
  const cup = await startPlayOff(server);
  const page = await visit(cup.pathOf("Moles", "Newts"), cup.token);
  await correct(page, "Newts", "Moles");
  await expect(question(page)).toContainText("take that stage back to its seeding");
  await confirm(page, "Wipe and go on");
  await expect(page.getByLabel("Seed of Newts")).toBeVisible();

  await button(page, "Leave out Hares").click();
  await page.getByLabel("Add a team").selectOption("Voles");
  await inspect(page, "seeding-edited");
  await button(page, "Start this stage").click();
  await expect(card(page, /Newts/)).toBeVisible();
  await expect(card(page, /Voles/)).toBeVisible();
});

test("a disqualified team is marked, and reinstating a group's winner asks first", async ({ server, visit }) => {
  const cup = await startPlayOff(server, (cup) => cup.run(`teamDisqualify(teamId: "${cup.teamId("Owls")}")`));
  const page = await visit(`${cup.path}/standings`, cup.token);
  await expect(tableRow(page, "Owls")).toContainText("Disqualified");
  await inspect(page, "disqualified");
  await link(page, "Teams").click();
  await button(page, "Options for Owls").click();
  await page.getByRole("menuitem", { name: "Reinstate" }).click();
  await expect(question(page)).toContainText("take that stage back to its seeding");
  await confirm(page, "Wipe and go on");
  await link(page, "Matches").click();
  await expect(page.getByLabel("Seed of Owls")).toBeVisible();
});

test("a match that a team forfeited by leaving offers to bring the team back", async ({ server, visit }) => {
  const cup = await start(server, KNOCK_OUT);
  await cup.run(`teamWithdraw(teamId: "${cup.teamId("Owls")}")`);
  const page = await visit(`${cup.path}?match=${cup.matches[0].id}`, cup.token);
  await button(page, "Reinstate Owls").click();
  await expect(button(page, "Report the result")).toBeVisible();
  await expect(button(page, "Reinstate Owls")).toBeHidden();
});

test("a correction that changes who won a group offers to seed again", async ({ server, visit }) => {
  const cup = await startPlayOff(server);
  const playOff = async () => (await cup.read("stages { seeding { name } matches { id } }")).stages[1];
  await cup.report((await playOff()).matches[0].id, 5, 0);
  const page = await visit(cup.pathOf("Owls", "Moles"), cup.token);
  await correct(page, "Moles", "Owls");
  await expect(page.getByText("A correction has changed the seeding of Play-off")).toBeVisible();
  await inspect(page, "seed-again");
  await button(page, "Seed again").click();
  await expect(question(page)).toContainText(/This wipes 1 match: Owls vs \w+ \(Semi-Final\)/);
  await confirm(page, "Seed again");
  await expect(button(page, "Seed again")).toBeHidden();
  await expect(card(page, /Moles Hares/)).toBeVisible();
  expect((await playOff()).seeding.slice(0, 2)).toContainEqual({ name: "Moles" });
});

test("seeding again keeps a team that the organiser put in the play-off", async ({ server, visit }) => {
  const cup = await startPlayOff(server);
  const { id } = cup.stages[1];
  const chosen = ["Owls", "Foxes", "Voles", "Moles"];
  await cup.run(`stageUndoStart(stageId: "${id}")`);
  await cup.run(`stageStart(stageId: "${id}", teamIds: ${JSON.stringify(chosen.map(cup.teamId))})`);
  const page = await visit(cup.pathOf("Owls", "Moles"), cup.token);
  await correct(page, "Moles", "Owls");
  await button(page, "Seed again").click();
  await confirm(page, "Seed again");
  await expect(button(page, "Seed again")).toBeHidden();
  await expect(card(page, /Moles Voles/)).toBeVisible();
  const { status, seeding } = (await cup.read("stages { status seeding { name } }")).stages[1];
  expect(status).toBe("RUNNING");
  expect(seeding.map((team: Team) => team.name).sort()).toEqual(chosen.sort());
});

test("two teams are swapped by tapping, and a stage is reset and its start undone", async ({ server, visit }) => {
  const cup = await start(server, KNOCK_OUT);
  const page = await visit(cup.path, cup.token);
  const fan = await visit(cup.path);
  await putRight(page, "Swap two teams");
  await button(page, "Moles").click();
  await inspect(page, "swap");
  await button(page, "Hares").click();
  await confirm(page, "Swap");
  for (const it of [page, fan]) await expect(card(it, /Owls Hares/)).toBeVisible();

  await cup.report(cup.matches[0].id, 3, 1);
  await expect(card(page, /Owls 3/)).toBeVisible();
  await putRight(page, "Swap two teams");
  await button(page, "Hares").click();
  await button(page, "Foxes").click();
  await button(question(page), "Swap").click();
  await confirm(page, "Go to the match");
  await expect(button(page, "Reopen")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Cancel").click();

  await putRight(page, "Reset the stage");
  await expect(question(page)).toContainText("This wipes 1 match: Owls vs Hares (Semi-Final).");
  await inspect(page, "stage-reset");
  await confirm(page, "Reset the stage");
  await expect(card(page, /Owls Hares/)).toBeVisible();

  await cup.report((await cup.read("matches { id }")).matches[0].id, 3, 1);
  await expect(card(page, /Owls 3/)).toBeVisible();
  await link(page, "Manage").click();
  await button(page, "Undo the start").click();
  await expect(question(page)).toContainText("This wipes 1 match");
  await confirm(page, "Undo the start");
  await expect(link(page, "Overview")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a Swiss table takes points, a ruling and an absence, and follows a latecomer", async ({ server, visit }) => {
  const cup = await start(server, "stages: [{ format: SWISS, rounds: 3 }]");
  const page = await visit(cup.path, cup.token);
  const fan = await visit(cup.path);
  await putRight(page, "Give or take points");
  await page.getByLabel("Team", { exact: true }).selectOption("Owls");
  await page.getByLabel("Change").selectOption("Take away");
  await score(page, "Points").fill("1");
  await page.getByLabel("Reason").fill("Late");
  await button(page, "Save").click();
  await expect(tableRow(fan, "Owls")).toContainText("-1: Late");
  await inspect(fan, "adjusted-table");
  await putRight(page, "Give or take points");
  await inspect(page, "adjust-points");
  await button(page, "Remove “Late” from Owls").click();
  await expect(tableRow(fan, "Owls")).not.toContainText("Late");
  await button(page, "Close").click();

  await putRight(page, "Rule on a tie");
  for (const name of ["Moles", "Hares"]) await page.getByLabel("Add a team").selectOption(name);
  await inspect(page, "ruling");
  await button(page, "Save").click();
  await expect(fan.getByRole("row").nth(1)).toContainText("Moles");

  await putRight(page, "Sit out a round");
  await page.getByLabel("Team", { exact: true }).selectOption("Foxes");
  await button(page, "Sit out").click();
  await expect(question(page)).toContainText("Round 1 is paired again");
  await confirm(page, "Sit out");
  await expect(page.getByText("Foxes sits out round 1")).toBeVisible();
  await expect(card(fan, /Foxes/)).toBeHidden();
  await inspect(page, "sit-out");
  await button(page, "Play after all").click();
  await confirm(page, "Play after all");
  await expect(card(fan, /Foxes/)).toBeVisible();

  await cup.report((await cup.read("playableMatches { id }")).playableMatches[0].id, 1, 0);
  await expect(tableRow(fan, "1–0")).toBeVisible();
  await cup.run(`tournamentAddTeams(tournamentId: "${cup.id}", teams: [{ name: "Newts" }])`);
  await expect(tableRow(fan, "Newts")).toBeVisible();
});

test("a disputed result is marked on its match", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, `name: "Cup", selfReporting: true, ${KNOCK_OUT}`);
  const players = [await server.guest("Ada"), await server.guest("Bo")];
  for (const [index, player] of players.entries())
    await server.run(player, `teamRegister(tournamentId: "${id}", name: "${FOUR[index]}") { __typename }`);
  const started = await server.run(token, `tournamentStart(tournamentId: "${id}") { tournament { matches { id } } }`);
  const path = `/tournaments/${id}?match=${started.tournament.matches[0].id}`;
  const page = await visit(`/tournaments/${id}`, token);
  const [ada, bo] = [await visit(path, players[0]), await visit(path, players[1])];
  for (const name of ["Owls", "Foxes"]) await score(ada, name).fill("1");
  await button(ada, "Propose the result").click();
  await button(ada, "Owls won").click();
  await expect(bo.getByText("Owls reported 1–1 · Owls won")).toBeVisible();
  await button(bo, "Dispute").click();
  await expect(card(page, /Disputed/)).toBeVisible();
  await inspect(page, "disputed");
});

test("a match is queued for a station, and the station is renamed", async ({ server, visit }) => {
  const cup = await start(server, KNOCK_OUT);
  await cup.run(`tournamentAddStations(tournamentId: "${cup.id}", names: ["Table 1"])`);
  await cup.run(`tournamentAssignStations(tournamentId: "${cup.id}")`);
  const page = await visit(`${cup.path}?match=${cup.matches[1].id}`, cup.token);
  await page.getByLabel("Station", { exact: true }).selectOption("Table 1");
  await confirm(page, "Queue it there");
  await expect(page.getByLabel("Queue for")).not.toHaveValue("");
  await inspect(page, "queued");
  await page.goto(`${cup.path}?match=${cup.matches[2].id}`);
  await page.getByLabel("Queue for").selectOption("Table 1");
  await expect(page.getByLabel("Queue for")).not.toHaveValue("");
  await button(page, "Close").click();

  await link(page, "Stations").click();
  await expect(button(page, "Final · Match 3")).toBeVisible();
  await button(page, "Options for Table 1").click();
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await page.getByLabel("Name of the station").fill("Centre Court");
  await button(page, "Save").click();
  await expect(card(page, /Centre Court/)).toBeVisible();
  await inspect(page, "station-queue");
});

test("the bracket, the tables and score slips are printed", async ({ server, visit }) => {
  async function print(page: Page, what: string, text: string | RegExp) {
    await page.evaluate("window.print = () => {}");
    await button(page, what).click();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".printed")).toContainText(text);
    await expect(page.getByRole("dialog")).toBeHidden();
    const folder = process.env.PODIUM_SCREENSHOTS;
    if (folder) await page.pdf({ path: `${folder}/${what}.pdf` });
    await page.emulateMedia({ media: "screen" });
  }
  const cup = await start(server, "stages: [{ format: DOUBLE_ELIMINATION, bestOf: 3 }]", SIX);
  const page = await visit(cup.path, cup.token);
  await button(page, "Print…").click();
  await inspect(page, "print");
  await print(page, "The bracket", /OwlsWinner of 1.*Losers.*Loser of 1/);
  await print(page, "Score slips", /Game 3Signature/);

  // Each part of a large bracket fits on a page, and no box runs into another, however long the names are.
  const names = Array.from({ length: 40 }, (_, index) => `Saint Bartholomew's Academy Old Boys ${index + 1}`);
  const large = await start(server, KNOCK_OUT, names);
  const desk = await visit(large.path, large.token, { viewport: { width: 720, height: 1040 } });
  await button(desk, "Print…").click();
  await print(desk, "The bracket", /Semi-Final.*Winner of/);
  await desk.emulateMedia({ media: "print" });
  const parts = await desk.locator(".printed div:has(> section)").evaluateAll((parts) =>
    parts.map((part) => ({
      fits: part.clientHeight < innerHeight,
      overflows: [...part.querySelectorAll("section > div")].some((it) => it.scrollHeight > it.clientHeight),
    })),
  );
  expect(parts).toEqual(Array(5).fill({ fits: true, overflows: false }));

  const groups = await start(server, GROUPS, SIX);
  const other = await visit(groups.path, groups.token);
  await button(other, "Print…").click();
  await print(other, "The tables", /W–L.*Owls.*W–L.*Foxes/);
  await print(other, "The matches", /Round 1.*Round 3/);
});
