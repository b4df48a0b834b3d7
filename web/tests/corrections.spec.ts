import { button, confirm, expect, inspect, link, loseAnswer, test } from "./harness";

// A request that passes through a service worker may bypass `page.route`.
test.use({ serviceWorkers: "block" });

const KNOCK_OUT = `name: "Cup", stages: [{ format: SINGLE_ELIMINATION }]`;

test("a repeated start shows no error, and a win needs no score", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, KNOCK_OUT, ["Owls", "Foxes"]);
  const page = await visit(`/tournaments/${id}/teams`, token);
  await page.route("**/graphql", async (route) => {
    // The start is sent twice, and the page gets the response to the second request.
    if (route.request().postData()?.includes("tournamentStart")) await route.fetch();
    await route.fallback();
  });
  const asked = page.waitForResponse((it) => it.request().postData()?.includes("StartStatus") ?? false);
  await button(page, "Start").click();
  await confirm(page, "Start");
  await asked;
  await link(page, "Matches").click();
  await button(page, /^Match 1\b/).click();
  await expect(page.getByRole("alert")).toBeHidden();

  await button(page, "No score").click();
  await inspect(page, "no-score");
  await page.getByRole("menuitem", { name: "Foxes won" }).click();
  await confirm(page, "Confirm");
  await expect(button(page, /^Match 1\b/)).toHaveAccessibleName(/^Match 1 Owls Foxes\D*winner$/);
  await inspect(page, "won-without-score");
});

test("a best of three keeps its games, unless the referee agrees to another score", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const stages = `name: "Cup", stages: [{ format: SINGLE_ELIMINATION, bestOf: 3 }]`;
  const id = await server.tournament(token, stages, ["Owls", "Foxes"]);
  await server.run(token, `tournamentStart(tournamentId: "${id}") { __typename }`);
  const games = async () =>
    (await server.ask(token, `{ tournament(id: "${id}") { matches { games { home } } } }`)).matches[0].games;
  const page = await visit(`/tournaments/${id}`, token);
  await button(page, /^Match 1\b/).click();
  for (const [number, owls, foxes] of [
    [1, "10", "3"],
    [2, "4", "10"],
    [3, "13", "12"],
  ] as const) {
    const game = page.getByRole("region", { name: `Points in game ${number}` });
    await game.getByLabel("Owls").fill(owls);
    await game.getByLabel("Foxes").fill(foxes);
    if (number === 1) await loseAnswer(page, "matchReportGame");
    if (number === 3) await inspect(page, "next-game");
    await button(game, `Add game ${number}`).click();
  }
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await games()).toEqual([{ home: 10 }, { home: 4 }, { home: 13 }]);

  await button(page, /^Match 1\b/).click();
  await page.getByRole("spinbutton", { name: "Foxes" }).fill("0");
  await button(page, "Correct the result").click();
  await confirm(page, "Not now");
  expect(await games()).toHaveLength(3);

  await button(page, "Take back game 3").click();
  await confirm(page, "Confirm");
  await expect(button(page, "Take back game 2")).toBeVisible();
  expect(await games()).toEqual([{ home: 10 }, { home: 4 }]);
});

test("a correction replaces the seeding that the organiser was arranging", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const stages = `name: "Cup", stages: [{ format: ROUND_ROBIN, advancing: 2 }, { format: SINGLE_ELIMINATION }]`;
  const id = await server.tournament(token, stages, ["Owls", "Foxes", "Hares"]);
  const start = `tournamentStart(tournamentId: "${id}") { tournament { matches { id home { name } away { name } } } }`;
  const { matches } = (await server.run(token, start)).tournament;
  async function rank(...order: string[]) {
    for (const { id, home, away } of matches) {
      const winner = order.indexOf(home.name) < order.indexOf(away.name) ? "HOME" : "AWAY";
      await server.run(token, `matchReportWinner(matchId: "${id}", winner: ${winner}) { __typename }`);
    }
  }
  await rank("Owls", "Foxes", "Hares");
  const page = await visit(`/tournaments/${id}`, token);
  await page.getByLabel("Seed of Foxes").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Seed of Owls")).toHaveValue("2");

  await rank("Owls", "Hares", "Foxes");
  await expect(page.getByText("A correction has changed who goes on")).toBeVisible();
  await inspect(page, "seeding-changed");
  await button(page, "Start this stage").click();
  await expect(button(page, /Owls Hares$/)).toBeVisible();
});

test("the Pay dialog asks again if the sum changes while it is open", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const [club, players] = await server.club(token, ["Ada", "Bao", "Cy", "Di"]);
  const id = await server.poker(token, [club, players], "bounty: 500");
  const bust = (index: number) =>
    server.run(
      token,
      `pokerBust(tournamentId: "${id}", playerId: "${players[index]}", hitmanId: "${players[0]}") { __typename }`,
    );
  await bust(3);
  const page = await visit(`/poker/${id}/money`, token);
  await button(page, "Pay $5").click();
  await expect(page.getByRole("dialog")).toContainText("Gets $5");
  await bust(2);
  await expect(page.getByRole("dialog")).toContainText("This has just changed. Gets $10");
  await button(page, "Continue").click();
  await button(page.getByRole("dialog"), "Pay $10").click();
  await expect(button(page, "Pay $10")).toHaveCount(0);
  const { rankings } = await server.ask(
    token,
    `{ pokerTournament(id: "${id}") { rankings { player { name } paid } } }`,
  );
  expect(rankings).toContainEqual({ player: { name: "Ada" }, paid: 1000 });
});

test("a kicked player can be let in again", async ({ server, visit }) => {
  const ada = await server.guest("Ada");
  const bo = await server.guest("Bo");
  const id = await server.tournament(ada, `${KNOCK_OUT}, maxTeamSize: 3`);
  const { team } = await server.run(ada, `teamRegister(tournamentId: "${id}", name: "Owls") { team { inviteCode } }`);
  await server.run(bo, `teamJoin(code: "${team.inviteCode}") { __typename }`);
  const owner = await visit(`/tournaments/${id}/team`, ada);
  await button(owner, "Options for Bo").click();
  await owner.getByRole("menuitem", { name: "Remove" }).click();
  await confirm(owner, "Remove");
  await expect(owner.getByText("Bo was removed")).toBeVisible();
  await inspect(owner, "kicked");

  const kicked = await visit(await owner.getByLabel(/link/i).last().inputValue(), bo);
  await button(kicked, "Join the team").click();
  await expect(kicked.getByRole("alert")).toContainText("only when its owner lets them");
  await button(owner, "Let them join again").click();
  await expect(owner.getByText("Bo was removed")).toBeHidden();
  await button(kicked, "Join the team").click();
  await expect(button(owner, "Options for Bo")).toBeVisible();
});

test("a league table says what it leaves out, until its club publishes it", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const [club, players] = await server.club(token, ["Ada", "Bao"]);
  const id = await server.poker(token, [club, players]);
  await server.run(token, `pokerBust(tournamentId: "${id}", playerId: "${players[1]}") { __typename }`);
  const admin = await visit(`/clubs/${club}/league`, token);
  const fan = await visit(`/clubs/${club}/league`);
  await expect(fan.getByText("This table leaves out nights that are not public.")).toBeVisible();
  await inspect(fan, "league-partial");
  await admin.getByRole("switch").click();
  await expect(admin.getByRole("switch")).toBeChecked();
  await inspect(admin, "league-published");
  await fan.reload();
  await expect(fan.getByRole("row", { name: /^1 Ada/ })).toBeVisible();
  await expect(fan.getByText("This table leaves out")).toBeHidden();
});

test("a game can be unlisted, and a tournament is in its creator's time zone", async ({ server, visit }) => {
  const page = await visit("/", await server.guest("Ada"), { timezoneId: "America/Los_Angeles" });
  await page.getByLabel("Keep my games").check();
  await inspect(page, "unlisted");
  await button(page, "Invite a friend").click();
  const game = (await page.getByLabel("Send a friend this link").inputValue()).split("/").pop();
  await server.run(await server.guest("Bo"), `gameJoin(gameId: "${game}") { __typename }`);
  expect((await server.ask(null, "{ featuredGames { games { id } } }")).games).toEqual([]);

  await page.goto("/tournaments/new");
  await page.getByLabel("Name", { exact: true }).fill("Friday Cup");
  await button(page, "Create the tournament").click();
  await link(page, "Manage").click();
  await expect(page.getByLabel("Time zone")).toHaveValue("America/Los_Angeles");
});
