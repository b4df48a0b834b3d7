import type { Page, Request, WebSocketRoute } from "@playwright/test";
import { button, expect, figure, inspect, link, test } from "./harness";
import type { Server } from "./server";

const KNOCKOUT = `name: "Cup", stages: [{ format: SINGLE_ELIMINATION }]`;
const TEAMS = ["Owls", "Bears", "Cats", "Dogs", "Eels", "Foxes", "Goats", "Hares"];
const NO_WORKER = { serviceWorkers: "block" } as const;
/** This is longer than any page takes to send a request that an event has called for. */
const QUIET_MS = 1500;

const banner = (page: Page, text: string) => page.getByRole("status").getByText(text);
const winners = (page: Page) => page.locator("[data-has-won]");

const isOperation = (request: Request) => request.method() === "POST" && request.url().endsWith("/graphql");

/** Starts a knock-out, and returns functions that change it as its organiser. */
async function startCup(server: Server, register?: (id: string) => Promise<unknown>) {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, KNOCKOUT, register ? TEAMS.slice(1) : TEAMS);
  await register?.(id);
  await server.run(token, `tournamentStart(tournamentId: "${id}") { __typename }`);
  const { matches } = await server.ask(null, `{ tournament(id: "${id}") { matches(status: READY) { id } } }`);
  return {
    token,
    path: `/tournaments/${id}`,
    matches: matches.map((match: { id: string }) => match.id) as string[],
    report: (index: number) =>
      server.run(
        token,
        `matchReport(matchId: "${matches[index].id}", result: { homeScore: 2, awayScore: 1 }) { __typename }`,
      ),
    update: (input: string) =>
      server.run(token, `tournamentUpdate(tournamentId: "${id}", input: { ${input} }) { __typename }`),
  };
}

/** Records the names of the operations that a page sends over HTTP. The function returns those since its last call. */
function watchRequests(page: Page): () => Promise<string[]> {
  const names: string[] = [];
  page.on("request", (request) => isOperation(request) && names.push(request.postDataJSON().operationName));
  return async () => {
    await page.waitForTimeout(QUIET_MS);
    return names.splice(0).sort();
  };
}

test("a visitor's page applies results and reactions without a request", async ({ server, visit }) => {
  const cup = await startCup(server);
  await server.run(cup.token, `reactionToggle(matchId: "${cup.matches[0]}", emoji: "🔥") { __typename }`);
  const page = await visit("/healthz");
  const requests = watchRequests(page);
  await page.goto(cup.path);
  await expect(page.getByText("🔥 1")).toBeVisible();
  expect(await requests()).toEqual(["Bracket", "Tournament"]);

  for (const index of [0, 1, 2]) await cup.report(index);
  await server.run(cup.token, `reactionToggle(matchId: "${cup.matches[1]}", emoji: "🎉") { __typename }`);
  await expect(winners(page)).toHaveCount(3);
  await expect(page.getByText("🎉 1")).toBeVisible();
  await expect(page.getByText("🔥 1")).toBeVisible();
  expect(await requests()).toEqual([]);

  await link(page, "Standings").click();
  expect(await requests()).toEqual(["Standings"]);
  await cup.report(3);
  expect(await requests()).toEqual(["Standings"]);
});

test("everything that a visitor's tournament pages need is shared with other readers", async ({ server, visit }) => {
  const cup = await startCup(server);
  const page = await visit("/healthz");
  const reads = new Map<string, { query: string; variables: object }>();
  page.on("request", (it) => isOperation(it) && reads.set(it.postDataJSON().operationName, it.postDataJSON()));
  for (const tab of [`?match=${cup.matches[0]}`, "/standings", "/teams", "/stations", "/overlay"]) {
    await page.goto(cup.path + tab);
    await expect(page.getByText("Owls").first()).toBeVisible();
    await expect(page.getByRole("status").getByText("Loading")).toHaveCount(0);
  }
  await page.close();
  // A page does without these two if they are refused.
  for (const optional of ["Split", "Subs"]) reads.delete(optional);
  expect([...reads.keys()].sort().join(" ")).toBe("Bracket Match Overlay Standings Stations Teams Tournament");

  // Only the first of each may do work of its own, or the address would run out of requests.
  await server.stop();
  await server.start("--requests-per-minute", "20");
  async function isRefusedSoon(request: object): Promise<boolean> {
    const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
    for (let count = 0; count < 25; count++)
      if ((await (await fetch(`${server.url}/graphql`, options)).json()).errors) return true;
    return false;
  }
  for (const [name, request] of reads) expect(await isRefusedSoon(request), name).toBe(false);
  expect(await isRefusedSoon({ query: "{ viewer { username } }" })).toBe(true);
});

test("a player's page asks only about results that concern their team", async ({ server, visit }) => {
  const ada = await server.guest("Ada");
  const cup = await startCup(server, (id) =>
    server.run(ada, `teamRegister(tournamentId: "${id}", name: "Ada") { __typename }`),
  );
  const page = await visit(cup.path, ada);
  const requests = watchRequests(page);
  await expect(page.getByText("Bears vs Ada")).toBeVisible();
  await requests();
  await cup.report(2);
  await cup.report(3);
  await expect(winners(page)).toHaveCount(2);
  expect(await requests()).toEqual([]);
  await cup.report(0);
  await expect(page.getByText("Bears vs Ada")).toBeHidden();
  expect(await requests()).toEqual(["TournamentViewer"]);
});

test("new teams are added to the list, and an organiser's action doesn't read it again", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, KNOCKOUT, TEAMS);
  const page = await visit(`/tournaments/${id}/teams`, token);
  const requests = watchRequests(page);
  await expect(link(page, "Hares")).toBeVisible();
  await requests();
  await page.locator("textarea").fill("Ibises");
  await page.locator("form [type=submit]").click();
  await expect(page.getByRole("listitem").last()).toContainText("Ibises");
  await expect(page.getByRole("heading", { name: "9 teams" })).toBeVisible();
  expect(await requests()).toEqual(["AddTeams", "LatestSequence", "TournamentViewer"]);
});

test("a result is kept when it overtakes the header or the bracket on their way", async ({ server, visit }) => {
  const cup = await startCup(server);
  const page = await visit("/healthz", null, NO_WORKER);
  await page.route("**/graphql", async (route) => {
    const response = await route.fetch();
    await cup.report(route.request().postDataJSON().operationName === "Tournament" ? 0 : 1);
    await page.waitForTimeout(QUIET_MS);
    await route.fulfill({ response });
  });
  await page.goto(cup.path);
  await expect(winners(page)).toHaveCount(2);
});

test("a refused subscription is tried again when the server says, and the page says so", async ({ server, visit }) => {
  const cup = await startCup(server);
  const page = await visit("/healthz");
  const attempts: number[] = [];
  await page.routeWebSocket("**/graphql", (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((text) => {
      const { id, payload } = JSON.parse(String(text));
      if (payload?.operationName !== "TournamentUpdated" || attempts.push(Date.now()) > 1) return upstream.send(text);
      const error = { message: "Too many requests.", extensions: { code: "RATE_LIMITED", retryAfter: 8 } };
      socket.send(JSON.stringify({ id, type: "error", payload: [error] }));
    });
  });
  await page.goto(cup.path);
  await expect(banner(page, "This page is not live")).toBeVisible();
  await cup.report(0);
  await inspect(page, "not-live");
  await expect(winners(page)).toHaveCount(1);
  await expect(banner(page, "This page is not live")).toBeHidden();
  expect(attempts[1] - attempts[0]).toBeGreaterThanOrEqual(8000);
});

test("a page says that its tournament has become private, and carries on when it is public", async ({
  server,
  visit,
}) => {
  const cup = await startCup(server);
  const pages = [await visit(cup.path), await visit(`${cup.path}/overlay`)];
  for (const page of pages) await expect(page.getByText("Owls")).toBeVisible();
  await cup.update("visibility: PRIVATE");
  for (const page of pages) await expect(banner(page, "This is now private")).toBeVisible();
  await inspect(pages[0], "now-private");
  await inspect(pages[1], "overlay-now-private");
  await cup.update(`visibility: PUBLIC, name: "Open Cup"`);
  for (const page of pages) {
    await expect(page.getByRole("heading", { name: "Open Cup" })).toBeVisible({ timeout: 40_000 });
    await expect(banner(page, "This is now private")).toBeHidden();
  }
});

test("after a restart a page resumes from its number, and reads nothing again", async ({ server, visit }) => {
  const cup = await startCup(server);
  const page = await visit(cup.path);
  const requests = watchRequests(page);
  await cup.report(0);
  await expect(winners(page)).toHaveCount(1);
  await requests();
  await server.stop("SIGTERM");
  await expect(banner(page, "You are offline")).toBeVisible();
  await page.context().setOffline(true);
  await server.start();
  await cup.report(1);
  await cup.report(2);
  await page.context().setOffline(false);
  await expect(winners(page)).toHaveCount(3);
  await expect(banner(page, "You are offline")).toBeHidden();
  expect((await requests()).filter((name) => !name.endsWith("Updated"))).toEqual([]);
});

test("phones that lose the server together come back at different times", async ({ server, visit }) => {
  const cup = await startCup(server);
  const sockets: WebSocketRoute[] = [];
  const openedAt: number[] = [];
  for (const luck of [0.05, 0.95]) {
    const page = await visit("/healthz");
    await page.addInitScript(`{ const random = Math.random; Math.random = () => ${luck} + random() / 100; }`);
    await page.routeWebSocket("**/graphql", (socket) => {
      socket.connectToServer();
      sockets.push(socket);
      openedAt.push(Date.now());
    });
    await page.goto(`${cup.path}/overlay`);
    await expect(page.getByText("Owls")).toBeVisible();
  }
  await Promise.all(sockets.map((socket) => socket.close({ code: 1012 })));
  await expect.poll(() => openedAt.length).toBe(4);
  expect(openedAt[3] - openedAt[2]).toBeGreaterThan(3000);
});

const BLOCKS: Record<string, (socket: WebSocketRoute) => unknown> = {
  refused: (socket) => socket.close(),
  "left hanging": () => {},
};
for (const [how, block] of Object.entries(BLOCKS)) {
  test(`where WebSockets are ${how}, a page is live by server-sent events`, async ({ server, visit }) => {
    const cup = await startCup(server);
    const page = await visit("/healthz", cup.token);
    await page.routeWebSocket("**/graphql", block);
    const requests = watchRequests(page);
    await page.goto(cup.path);
    await expect(page.getByText("Owls")).toBeVisible();
    await cup.report(0);
    await expect(winners(page)).toHaveCount(1);
    await expect(page.getByText(/offline|not live/)).toBeHidden();
    await requests();

    await server.stop("SIGTERM");
    await expect(page.getByText(/offline|not live/)).toBeVisible();
    await server.start();
    await cup.report(1);
    await expect(winners(page)).toHaveCount(2, { timeout: 40_000 });
    await expect(page.getByText(/offline|not live/)).toBeHidden({ timeout: 40_000 });
    expect(await requests()).not.toContain("Bracket");
  });
}

test("without WebSockets, an inbox catches up after a break, and a refused token is explained", async ({
  server,
  visit,
}) => {
  const ada = await server.guest("Ada");
  const page = await visit("/healthz", ada);
  await page.routeWebSocket("**/graphql", BLOCKS.refused);
  await page.goto("/inbox");
  await expect(page.getByRole("switch").first()).toBeAttached();
  await page.context().setOffline(true);
  await expect(banner(page, "You are offline")).toBeVisible();
  await startCup(server, (id) => server.run(ada, `teamRegister(tournamentId: "${id}", name: "Ada") { __typename }`));
  const { notifications } = await server.ask(ada, "{ viewer { notifications { nodes { text } } } }");
  await page.context().setOffline(false);
  await expect(page.getByRole("alert")).toBeVisible();
  for (const { text } of notifications.nodes) await expect(page.getByRole("main").getByText(text)).toHaveCount(1);

  await server.stop();
  await server.start("--secret", "this is not the secret that signed the token");
  await expect(page.getByText("The server doesn't know you at the moment")).toBeVisible({ timeout: 40_000 });
});

test("hidden tabs give up their event streams, so that the browser has connections left", async ({ server, visit }) => {
  const cup = await startCup(server);
  const context = (await visit("/healthz", cup.token)).context();
  await context.routeWebSocket("**/graphql", BLOCKS.refused);
  const setHidden = (page: Page, value: boolean) =>
    page.evaluate(`Object.defineProperty(document, "hidden", { value: ${value}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
  const tabs = [];
  for (const index of [0, 1, 2]) {
    const tab = await context.newPage();
    tabs.push(tab);
    await tab.goto(cup.path);
    await expect(tab.getByText("Owls").first()).toBeVisible();
    await cup.report(index);
    await expect(winners(tab)).toHaveCount(index + 1);
    await setHidden(tab, true);
  }
  await expect(winners(tabs[0])).toHaveCount(1);
  await setHidden(tabs[0], false);
  await expect(winners(tabs[0])).toHaveCount(3);
});

test("a desk that applies each action shows the same as one that has just been opened", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const [club, players] = await server.club(token, ["Zoe", "émile", "Al 10", "Al 9", "Bo", "Cy", "Di", "Ed"]);
  const terms =
    "seatsPerTable: 3, bounty: 1000, rebuy: { cost: 2000, chips: 5000 }, reentry: { cost: 5000, chips: 10000 }";
  const id = await server.poker(
    token,
    [club, players.slice(0, 6)],
    `${terms}, maxReentries: 1, lateRegistration: { level: 6 }`,
  );
  const act = async (name: string, args = "") =>
    (await server.run(token, `${name}(tournamentId: "${id}", ${args}) { action { id } }`)).action.id;
  const undo = (action: string) => server.run(token, `pokerUndo(actionId: "${action}") { __typename }`);
  const bust = (out: number, by: number) => act("pokerBust", `playerId: "${players[out]}", hitmanId: "${players[by]}"`);
  const sell = (name: string, to: number) => act(name, `playerId: "${players[to]}"`);

  const [desk, tables, fresh] = [
    await visit(`/poker/${id}`, token),
    await visit(`/poker/${id}/tables`, token),
    await visit("/healthz", token),
  ];
  const tv = await visit(`/poker/${id}/tv`);
  await expect(figure(tv, "Players")).toContainText("6");
  const requests = watchRequests(desk);
  async function compare(): Promise<void> {
    for (const page of [desk, tables]) {
      await fresh.goto(page.url());
      await expect(fresh.getByRole("listitem").first().or(fresh.getByText("Nobody is seated."))).toBeVisible();
      const rowsOf = (it: Page) => it.getByRole("listitem").allTextContents();
      await expect(async () => expect(await rowsOf(page)).toEqual(await rowsOf(fresh))).toPass({ timeout: 20_000 });
    }
  }

  const early = await bust(4, 0);
  await bust(5, 1);
  await sell("pokerBuyIn", 6);
  await sell("pokerRegister", 7);
  await compare();
  await sell("pokerRebuy", 1);
  await undo(early);
  await sell("pokerReenter", 5);
  await undo(await sell("pokerBuyIn", 7));
  await sell("pokerUnregister", 7);
  await act("pokerRedraw");
  await act("pokerSetButton", "seat: { table: 1, seat: 2 }");
  await compare();
  for (const out of [2, 3, 4, 5, 6]) await bust(out, 0);
  await compare();
  expect(await requests()).toEqual([]);
  await expect(figure(tv, "Players")).toContainText("2");

  await act("pokerCloseRegistration");
  const last = await bust(1, 0);
  await compare();
  await expect(button(desk, "Bust")).toBeHidden();
  await undo(last);
  await compare();
});
