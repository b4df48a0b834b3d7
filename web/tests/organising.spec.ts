import type { Page } from "@playwright/test";
import { button, confirm, expect, inspect, link, row, test } from "./harness";
import type { Server } from "./server";

const KNOCKOUT = `name: "Cup", stages: [{ format: SINGLE_ELIMINATION }]`;
const TEAMS = ["Owls", "Foxes", "Hares", "Moles", "Voles", "Wrens", "Newts"];

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const dialog = (page: Page) => page.getByRole("dialog");
const tab = (page: Page, name: string) => link(page.getByRole("navigation", { name: "Tournament" }), name).click();

async function choose(page: Page, of: string, item: string) {
  await button(page, `Options for ${of}`).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

async function save(page: Page) {
  await button(dialog(page), "Save").click();
  await expect(dialog(page)).toBeHidden();
}

/** Creates a tournament, and returns the calls that a test makes about it as its organiser. */
async function organise(server: Server, input: string, teams: string[] = []) {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, input, teams);
  const read = (fields: string) => server.ask(token, `{ tournament(id: "${id}") { ${fields} } }`);
  const run = (name: string, more = "") => server.run(token, `${name}(tournamentId: "${id}", ${more}) { __typename }`);
  async function startAndPlayOne() {
    await run("tournamentStart");
    const [match] = (await read("playableMatches { id }")).playableMatches;
    await server.run(
      token,
      `matchReport(matchId: "${match.id}", result: { homeScore: 2, awayScore: 1 }) { __typename }`,
    );
  }
  return { token, id, path: `/tournaments/${id}`, read, run, startAndPlayOne };
}

async function typeLatecomer(page: Page, line: string) {
  await button(page, "Add a latecomer").click();
  await field(page, "New team").fill(line);
}

test("typed teams are shown as they were understood, and limits that are in the way can be raised", async ({
  server,
  visit,
}) => {
  const cup = await organise(server, `${KNOCKOUT}, maxTeamSize: 1, maxTeams: 2`, ["Owls"]);
  const page = await visit(`${cup.path}/teams`, cup.token);
  await field(page, "Teams to add").fill("Hares:C, D\nowls");
  await expect(row(page, "Hares")).toContainText("2 players: C · D");
  await expect(page.getByText("Another team has this name")).toBeVisible();
  await inspect(page, "typed-teams");
  await field(page, "Teams to add").fill("Hares:C, D\nRe:Zero:");
  await button(page, "Allow teams of 2").click();
  await expect(button(page, "Allow teams of 2")).toBeHidden();
  await button(page, "Add teams").click();
  await confirm(page, "Raise it to 3");
  await expect(field(page, "Teams to add")).toBeEmpty();
  expect((await cup.read("teams { name players { name } }")).teams.slice(1)).toEqual([
    { name: "Hares", players: [{ name: "C" }, { name: "D" }] },
    { name: "Re:Zero", players: [{ name: "Re:Zero" }] },
  ]);
});

test("a latecomer takes a bye, or else the place of a team that has not played", async ({ server, visit }) => {
  const cup = await organise(server, KNOCKOUT, TEAMS.slice(0, 3));
  await cup.startAndPlayOne();
  const page = await visit(`${cup.path}/teams`, cup.token);
  await typeLatecomer(page, "Moles");
  await button(page, "Add").click();
  await expect(dialog(page)).toBeHidden();
  await expect(row(page, "Moles")).toContainText("Latecomer");

  await choose(page, "Moles", "Withdraw");
  await confirm(page, "Withdraw");
  await typeLatecomer(page, "Voles");
  await button(page, "Add").click();
  await expect(dialog(page)).toContainText("no bye left");
  await expect(dialog(page).getByRole("option")).toHaveText(["", "Owls", "Moles, which has left"]);
  await inspect(page, "no-bye");
  await field(page, "Voles can take the place of").selectOption("Moles, which has left");
  await button(page, "Replace the team").click();
  await expect(dialog(page)).toBeHidden();

  await choose(page, "Owls", "Replace the team");
  await field(page, "New team").fill("Wrens");
  await button(page, "Replace the team").click();
  await expect(dialog(page)).toBeHidden();
  await choose(page, "Voles", "Remove");
  await confirm(page, "Remove");
  await expect(page.getByRole("listitem")).toHaveText([/Wrens/, /Foxes/, /Hares/]);
});

test("a latecomer joins the group that is chosen, and a team that was left out comes back", async ({
  server,
  visit,
}) => {
  const cup = await organise(
    server,
    `name: "Cup", minTeamSize: 2, maxTeamSize: 2, stages: [{ format: ROUND_ROBIN, groups: 2 }]`,
    ["Newts"],
  );
  const pairs = TEAMS.slice(0, 4).map((name) => `{ name: "${name}", playerNames: ["A", "B"] }`);
  await cup.run("tournamentAddTeams", `teams: [${pairs}]`);
  await cup.startAndPlayOne();
  const page = await visit(`${cup.path}/teams`, cup.token);
  await expect(page.getByText("Newts was left out")).toBeVisible();
  await inspect(page, "left-out");
  await typeLatecomer(page, "Voles: C, D");
  await field(page, "Group").selectOption("B");
  await inspect(page, "latecomer");
  await button(page, "Add").click();
  await button(page, "Bring it back").click();
  await expect(row(page, "Newts")).toContainText("Latecomer");
  const [{ groups }] = (await cup.read("stages { groups { standings { team { name } } } }")).stages;
  expect(groups[0].standings).toContainEqual({ team: { name: "Newts" } });
  expect(groups[1].standings).toContainEqual({ team: { name: "Voles" } });
});

test("latecomers can come from a file", async ({ server, visit }) => {
  const cup = await organise(server, KNOCKOUT, TEAMS.slice(0, 3));
  await cup.startAndPlayOne();
  const page = await visit(`${cup.path}/teams`, cup.token);
  const file = { name: "late.csv", mimeType: "text/csv", buffer: Buffer.from("Team\nMoles\n") };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Import 1 team").click();
  await expect(row(page, "Latecomer")).toContainText("Moles");
});

test("a Swiss stage that is running gives a latecomer points, and gains a play-off", async ({ server, visit }) => {
  const cup = await organise(server, `name: "Cup", stages: [{ format: SWISS }]`, TEAMS.slice(0, 6));
  await cup.startAndPlayOne();
  const page = await visit(`${cup.path}/teams`, cup.token);
  await typeLatecomer(page, "Newts");
  await field(page, "Points for the rounds that it missed").fill("0.5");
  await button(page, "Add").click();
  await expect(dialog(page)).toBeHidden();
  expect((await cup.read("standings { team { name } adjustments { points reason } }")).standings).toContainEqual({
    team: { name: "Newts" },
    adjustments: [{ points: 0.5, reason: "Missed rounds" }],
  });

  await tab(page, "Manage");
  await button(page, "Stages").click();
  await button(page, "Add a stage").click();
  await save(page);
  await button(page, "Edit Swiss").click();
  await field(page, "Teams that go on").fill("4");
  await save(page);
  await expect(page.getByText("Top 4 to the next stage")).toBeVisible();
});

test("an organiser changes a team's name and players, from the club's directory too", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  await server.club(token, ["Dinah"]);
  const page = await visit("/tournaments/new", token);
  await field(page, "Name").fill("Cup");
  await field(page, "Club").selectOption("River Rats");
  await field(page, "Most players a team").fill("3");
  await button(page, "Create the tournament").click();
  await tab(page, "Teams");
  await field(page, "Teams to add").fill("Owls: Ada, Bo");
  await button(page, "Add teams").click();

  await choose(page, "Owls", "Name and players");
  await field(page, "Team name").fill("Barn Owls");
  await button(page, "Rename").click();
  await expect(button(page, "Dinah")).toBeVisible();
  await inspect(page, "players");
  await field(page, "New player").fill("Cy");
  await button(page, "Add").click();
  await expect(page.getByText("The team is full.")).toBeVisible();
  await choose(page, "Ada", "Replace");
  await button(page, "Dinah").click();
  await choose(page, "Cy", "Correct the name");
  await field(page, "Player's name").fill("Cyrus");
  await button(page, "Save").click();
  await choose(page, "Bo", "Remove");
  await confirm(page, "Remove");
  await button(page, "Close").click();
  await expect(row(page, "Barn Owls")).toContainText(/Owls(Cyrus, Dinah|Dinah, Cyrus)/);
});

test("seven teams in four groups are offered three groups", async ({ server, visit }) => {
  const cup = await organise(
    server,
    `name: "Cup", stages: [{ format: ROUND_ROBIN, groups: 4 }, { format: SINGLE_ELIMINATION }]`,
    TEAMS,
  );
  const page = await visit(`${cup.path}/teams`, cup.token);
  async function start() {
    await button(page, "Start").click();
    await confirm(page, "Start");
    await expect(dialog(page)).toContainText("too many groups");
  }
  await start();
  await link(page, "Change the stages").click();
  await expect(button(page, "Edit Group stage")).toBeVisible();
  await inspect(page, "stages");
  await tab(page, "Teams");
  await start();
  await inspect(page, "too-many-groups");
  await button(page, "Start with 3 groups").click();
  await expect(link(page, "Matches")).toHaveAttribute("aria-current", "page");
  expect((await cup.read("stages { groupCount }")).stages[0]).toEqual({ groupCount: 3 });
});

test("stages are changed, added and removed", async ({ server, visit }) => {
  const cup = await organise(server, KNOCKOUT);
  const page = await visit(`${cup.path}/manage#stages`, cup.token);
  await button(page, "Edit Single elimination").click();
  await field(page, "Format").selectOption("Round robin");
  await field(page, "Groups").fill("2");
  await field(page, "Draws are allowed").check();
  await button(page, "More options").click();
  await field(page, "Rank by points, not by wins").check();
  await field(page, "Win").fill("2");
  await button(page, "Move up Score difference").click();
  await button(page, "Remove Score made").click();
  await inspect(page, "stage-table");
  await save(page);
  await button(page, "Add a stage").click();
  await button(page, "More options").click();
  await button(page, "Add a round").click();
  await field(page, "Final: best of").fill("5");
  await inspect(page, "stage-knockout");
  await save(page);
  const options = "name allowsDraws points { win } tieBreakers roundBestOf { round bestOf }";
  expect((await cup.read(`stages { ${options} }`)).stages).toMatchObject([
    {
      name: "Group stage",
      allowsDraws: true,
      points: { win: 2 },
      tieBreakers: ["SCORE_DIFFERENCE", "HEAD_TO_HEAD", "RULING", "SEED"],
    },
    { name: "Play-off", roundBestOf: [{ round: -1, bestOf: 5 }] },
  ]);
  await choose(page, "Play-off", "Remove");
  await confirm(page, "Remove");
  await expect(button(page, "Edit Play-off")).toBeHidden();
});

test("check-in and registration follow the server's clock on a phone whose own is wrong", async ({ server, visit }) => {
  const cup = await organise(server, KNOCKOUT);
  const ada = await server.guest("Ada");
  await server.run(ada, `teamRegister(tournamentId: "${cup.id}", name: "Owls") { __typename }`);
  const player = await visit(`${cup.path}/team`, ada);
  const visitor = await visit("/");
  await visitor.clock.setSystemTime(Date.now() - 3_600_000);
  await visitor.goto(cup.path);
  await expect(button(visitor, "Register")).toBeVisible();
  await expect(button(player, "Leave the team")).toBeVisible();

  const [soon, later] = [5000, 10_000].map((ms) => new Date(Date.now() + ms).toISOString());
  await cup.run(
    "tournamentUpdate",
    `input: { registrationClosesAt: "${soon}", checkIn: { opensAt: "${soon}", closesAt: "${later}" } }`,
  );
  await expect(visitor.getByText("Check-in from")).toBeVisible();
  await expect(button(player, "Check in")).toBeHidden();
  await expect(button(player, "Check in")).toBeVisible();
  await expect(visitor.getByText("Registration is closed")).toBeVisible();
  await expect(button(player, "Check in")).toBeHidden();
  await expect(visitor.getByText("Check-in has closed")).toBeVisible();
});

test("an invitation says what it is to, and a team that becomes too small is warned", async ({ server, visit }) => {
  const cup = await organise(
    server,
    `${KNOCKOUT}, minTeamSize: 2, maxTeamSize: 2, checkIn: { opensAt: "2020-01-01T10:00:00Z" }`,
  );
  const ada = await server.guest("Ada");
  await server.run(ada, `teamRegister(tournamentId: "${cup.id}", name: "Owls") { __typename }`);
  const owner = await visit(`${cup.path}/team`, ada);
  const invitation = field(owner, "Link for a teammate to join");
  const old = await invitation.inputValue();
  await button(owner, "Make a new invitation").click();
  await confirm(owner, "Make a new invitation");
  await expect(invitation).not.toHaveValue(old);

  const bo = await visit(old, await server.guest("Bo"));
  await expect(bo.getByText("This invitation has ended.")).toBeVisible();
  await bo.goto(await invitation.inputValue());
  await expect(bo.getByText("invited to play for Owls in Cup")).toBeVisible();
  await inspect(bo, "invitation");
  await button(bo, "Join the team").click();
  await tab(owner, "Overview");
  await button(owner, "Check in").click();
  await expect(owner.getByText("Checked in")).toBeVisible();
  await button(bo, "Leave the team").click();
  await confirm(bo, "Leave the team");
  await expect(owner.getByText("Your team needs 1 more player")).toBeVisible();
  await expect(owner.getByText("Checked in")).toBeHidden();
  await inspect(owner, "too-small");
});

test("an organiser sets deadlines, shares the work and takes back a claimed place", async ({ server, visit }) => {
  const cup = await organise(server, KNOCKOUT, ["Owls"]);
  const [{ claims }] = (await cup.read("teams { claims { code } }")).teams;
  await server.run(await server.guest("Bo"), `claimRedeem(code: "${claims[0].code}") { __typename }`);
  const cy = await server.ask(await server.guest("Cy"), "{ viewer { player { id } } }");
  const page = await visit(`${cup.path}/manage`, cup.token, { timezoneId: "UTC" });
  await field(page, "Registration closes").fill("2099-05-01T17:00");
  await field(page, "Check-in opens").fill("2099-05-01T18:00");
  await field(page, "Check-in closes").fill("2099-05-01T19:00");
  await field(page, "Teams that don't check in are left out").uncheck();
  await button(page, "Save").click();
  await expect
    .poll(() => cup.read("registrationClosesAt checkIn { opensAt closesAt isRequired }"))
    .toEqual({
      registrationClosesAt: "2099-05-01T17:00:00Z",
      checkIn: { opensAt: "2099-05-01T18:00:00Z", closesAt: "2099-05-01T19:00:00Z", isRequired: false },
    });

  await button(page, "Organisers").click();
  await field(page, "One of its players").selectOption("Bo");
  await inspect(page, "organisers");
  await button(page, "Add").first().click();
  await expect(link(page, "Bo")).toBeVisible();
  await field(page, "Link to someone's profile").fill(`${server.url}/players/${cy.player.id}`);
  await page.keyboard.press("Enter");
  await expect(link(page, "Cy")).toBeVisible();
  await choose(page, "Bo", "Remove");
  await confirm(page, "Remove");
  await expect(link(page, "Bo")).toBeHidden();

  await tab(page, "Teams");
  await choose(page, "Owls", "Links for its players");
  await button(page, "Take the place back from Bo").click();
  await confirm(page, "Take the place back from Bo");
  await expect(field(page, "Link for Bo to take their place")).toBeVisible();
  await inspect(page, "links");
});

test("a finished tournament gives a badge, is copied, and is deleted only by its name", async ({ server, visit }) => {
  const cup = await organise(server, KNOCKOUT, TEAMS.slice(0, 2));
  await cup.startAndPlayOne();
  const page = await visit(`${cup.path}/manage`, cup.token);
  await button(page, "Badges").click();
  await field(page, "Player").selectOption("Foxes");
  await inspect(page, "award");
  await button(page, "Award the badge").click();
  await expect
    .poll(() => cup.read("auditLog(first: 1) { nodes { event { kind } } }"))
    .toEqual({ auditLog: { nodes: [{ event: { kind: "BADGE_AWARDED" } }] } });

  await button(page, "Copy for next time").click();
  await field(page, "Name of the copy").fill("Next Cup");
  await field(page, "With the same teams").check();
  await inspect(page, "copy");
  await button(page, "Make the copy").click();
  await expect(page.getByRole("heading", { name: "Next Cup" })).toBeVisible();
  await tab(page, "Teams");
  await choose(page, "Owls", "Remove");
  await confirm(page, "Remove");
  await expect(page.getByRole("heading", { name: "1 team" })).toBeVisible();
  await tab(page, "Manage");
  await button(page, "Delete the tournament").click();
  await confirm(page, "Delete it for good");

  await page.goto(`${cup.path}/manage`);
  await button(page, "Delete the tournament").click();
  await expect(button(page, "Delete it for good")).toBeDisabled();
  await field(page, "Type its name to go on").fill("Cup");
  await inspect(page, "delete");
  await confirm(page, "Delete it for good");
  await expect(page.getByText("There are no tournaments yet.")).toBeVisible();
});
