import { button, expect, inspect, link, test } from "./harness";

const PASSWORD = "seven plums on a ladder";

test("a guest makes an account, signs out and in, and is signed out from elsewhere", async ({ server, visit }) => {
  const page = await visit("/account", await server.guest("Ada"));
  const enter = async (password: string, submit: string) => {
    await page.getByLabel("Username").fill("ada");
    await page.getByLabel("Password", { exact: true }).fill(password);
    await button(page, submit).click();
  };
  await inspect(page, "account");
  await enter(PASSWORD, "Create account");
  await expect(page).toHaveURL("/");
  await link(page, "Account").click();
  await button(page, "Sign out").click();
  await link(page, "Sign in").click();
  await enter("wrong", "Sign in");
  await expect(page.getByRole("alert")).toContainText(/wrong/i);
  await inspect(page, "sign-in");
  await enter(PASSWORD, "Sign in");
  await link(page, "Account").click();
  await expect(page.getByLabel("Your name", { exact: true })).toHaveValue("Ada");

  const { token } = await server.run(null, `accountSignIn(username: "ada", password: "${PASSWORD}") { token }`);
  await server.run(token, "sessionSignOutEverywhere { __typename }");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("GraphiQL runs from the server's own files, and an unknown page says so", async ({ visit }) => {
  const page = await visit("/graphql", null, { viewport: { width: 1280, height: 800 } });
  await page.locator(".graphiql-query-editor .CodeMirror").click();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText("{ featuredGames { isLive } }");
  await button(page, /Execute query/).click();
  await expect(page.getByRole("region", { name: "Result Window" })).toContainText('"isLive": false');

  for (const path of ["/nowhere", "/games/none", "/tournaments/none"]) {
    await page.goto(path);
    await expect(page.getByText("There is nothing here")).toBeVisible();
  }
  await inspect(page, "missing");
});

test("a link claims a place once, for someone who signs in on the way", async ({ server, visit }) => {
  const organiser = await server.guest("Olga");
  const name = "<img src=x onerror=alert(1)>";
  const id = await server.tournament(organiser, `name: "Friday Cup", stages: [{ format: SINGLE_ELIMINATION }]`);
  await server.run(
    organiser,
    `tournamentAddTeams(tournamentId: "${id}", teams: [{ name: "Owls", playerNames: ["${name}"] }]) { __typename }`,
  );
  await server.run(null, `accountCreate(username: "ada", name: "ada", password: "${PASSWORD}") { __typename }`);
  const team = async () =>
    (await server.ask(organiser, `{ tournament(id: "${id}") { teams { players { name } claims { url } } } }`)).teams[0];
  const { url } = (await team()).claims[0];

  const page = await visit(url);
  await expect(page.getByText(`This link is for ${name}, who plays on Owls in Friday Cup.`)).toBeVisible();
  await inspect(page, "claim");
  await button(page, "Join the team").click();
  await page.getByRole("dialog").getByRole("link").click();
  await page.getByLabel("Username").fill("ada");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Sign in").click();
  await button(page, "Join the team").click();
  await expect.poll(team).toEqual({ players: [{ name: "ada" }], claims: [] });
  await expect((await visit(url)).getByText("This link has been used or replaced.")).toBeVisible();
});
