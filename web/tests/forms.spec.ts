// Two devices edit the same thing. Each must send only what was changed on it, and show what the other changed.

import type { Locator, Page } from "@playwright/test";
import { button, expect, inspect, test } from "./harness";

// A request that passes through a service worker may bypass `page.route`.
test.use({ serviceWorkers: "block" });

const STAGES = "stages: [{ format: SINGLE_ELIMINATION }]";
const isMutation = (body: string | null) => body?.includes('"query":"mutation') ?? false;

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true }).and(page.locator("[name]"));
const save = (within: Page | Locator) => button(within, "Save").locator("visible=true");
const refocus = (page: Page) => page.evaluate("dispatchEvent(new Event('focus'))");

/** Presses a button, and waits for the answer to its mutation. One for an old revision of a match is sent again. */
async function send(submit: Locator) {
  const answer = submit
    .page()
    .waitForResponse(
      async (it) => isMutation(it.request().postData()) && !(await it.json()).errors?.[0].extensions.revision,
    );
  await submit.click();
  expect((await (await answer).json()).errors).toBeUndefined();
}

/**
 * Presses both buttons, and holds back the request of `late` until that of `early` has finished. This is what the
 * server sees when a device saves with out-of-date data.
 */
async function sendOutOfOrder(late: Locator, early: Locator) {
  let overtaking: Promise<void> | undefined;
  await late.page().route("**/graphql", async (route) => {
    if (isMutation(route.request().postData())) await (overtaking ??= send(early));
    await route.fallback();
  });
  await send(late);
}

test("a tournament that is made private on one device stays private when another renames it", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Olive");
  const checkIn = `checkIn: { opensAt: "2099-05-01T17:00:00Z", closesAt: "2099-05-01T19:00:00Z", isRequired: false }`;
  const id = await server.tournament(token, `name: "Cup", startsAt: "2099-05-01T19:00:30Z", ${checkIn}, ${STAGES}`);
  const open = () => visit(`/tournaments/${id}/manage`, token, { timezoneId: "UTC" });
  const a = await open();
  const b = await open();
  await field(a, "Name").fill("Spring Cup");
  await field(a, "Check-in opens").fill("2099-05-01T18:00");
  await field(b, "Who can see it").selectOption("PRIVATE");
  await field(b, "Teams report their own results").check();
  await field(b, "Description").fill("Bring cups");
  await sendOutOfOrder(save(a), save(b));

  const read = "name visibility selfReporting description startsAt checkIn { opensAt closesAt isRequired }";
  expect(await server.ask(token, `{ tournament(id: "${id}") { ${read} } }`)).toEqual({
    name: "Spring Cup",
    visibility: "PRIVATE",
    selfReporting: true,
    description: "Bring cups",
    startsAt: "2099-05-01T19:00:30Z",
    checkIn: { opensAt: "2099-05-01T18:00:00Z", closesAt: "2099-05-01T19:00:00Z", isRequired: false },
  });
  await expect(field(a, "Who can see it")).toHaveValue("PRIVATE");
  await expect(field(a, "Teams report their own results")).toBeChecked();
  await expect(field(b, "Name")).toHaveValue("Spring Cup");

  // A field that has been saved follows the server again, and one that is being edited does not.
  await field(a, "Description").fill("Half a thou");
  await field(b, "Name").fill("Summer Cup");
  await field(b, "Description").fill("");
  await field(b, "Check-in opens").fill("");
  await send(save(b));
  await expect(field(a, "Name")).toHaveValue("Summer Cup");
  await expect(field(a, "Check-in opens")).toHaveValue("");
  await expect(field(a, "Description")).toHaveValue("Half a thou");
  await inspect(a, "settings-followed");
});

test("an edit outlasts a failed save, and the rest of the form catches up after the break", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, `name: "Cup", ${STAGES}`);
  const page = await visit(`/tournaments/${id}/manage`, token);
  await field(page, "Name").fill("Spring Cup");
  await page.context().setOffline(true);
  await server.run(token, `tournamentUpdate(tournamentId: "${id}", input: { visibility: PRIVATE }) { __typename }`);
  const failure = page.waitForEvent("requestfailed", (request) => isMutation(request.postData()));
  await save(page).click();
  await failure;
  await page.context().setOffline(false);
  await expect(field(page, "Who can see it")).toHaveValue("PRIVATE");
  await send(save(page));
  expect(await server.ask(token, `{ tournament(id: "${id}") { name visibility } }`)).toEqual({
    name: "Spring Cup",
    visibility: "PRIVATE",
  });
});

test("two referees each keep one side of a live score", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, `name: "Cup", ${STAGES}`, ["Owls", "Hares"]);
  const started = await server.run(token, `tournamentStart(tournamentId: "${id}") { tournament { matches { id } } }`);
  const match = started.tournament.matches[0].id;
  await server.run(token, `matchStart(matchId: "${match}") { __typename }`);
  const path = `/tournaments/${id}?match=${match}`;
  const a = await visit(path, token);
  const b = await visit(path, token);
  const update = (page: Page) => button(page, "Update the live score");
  await field(a, "Owls").fill("3");
  await field(b, "Hares").fill("5");
  await sendOutOfOrder(update(a), update(b));
  await expect(field(a, "Hares")).toHaveValue("5");
  await expect(field(b, "Owls")).toHaveValue("3");
  await inspect(a, "live-score");

  await field(b, "Owls").fill("6");
  await send(update(b));
  await expect(field(a, "Owls")).toHaveValue("6");
  await send(button(a, "Report the result"));
  expect(await server.ask(token, `{ node(id: "${match}") { ... on Match { status homeScore awayScore } } }`)).toEqual({
    status: "ENDED",
    homeScore: 6,
    awayScore: 5,
  });
});

test("the desk's settings and payouts keep what another phone changed", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const id = await server.poker(token, await server.club(token, ["Ada", "Bo", "Cy"]));
  const a = await visit(`/poker/${id}/settings`, token);
  const b = await visit(`/poker/${id}/settings`, token);
  await field(a, "Name").fill("Saturday night");
  await field(b, "Who can see it").selectOption("PRIVATE");
  await sendOutOfOrder(save(a), save(b));
  await expect(field(a, "Who can see it")).toHaveValue("PRIVATE");
  await expect(field(b, "Name")).toHaveValue("Saturday night");

  for (const page of [a, b]) {
    await page.goto(`/poker/${id}/money`);
    await button(page, "Change").click();
  }
  await field(a, "Round prizes to").fill("5");
  await field(b, "Shares in percent, first place first").fill("60 40");
  await send(save(b));
  await expect(field(a, "Shares in percent, first place first")).toHaveValue("60 40");
  await expect(b.getByRole("dialog")).toBeHidden();
  await button(b, "Change").click();
  await field(b, "Shares in percent, first place first").fill("70 30");
  await sendOutOfOrder(save(a), save(b));
  expect(await server.ask(token, `{ pokerTournament(id: "${id}") { payoutShares payoutUnit } }`)).toEqual({
    payoutShares: [7000, 3000],
    payoutUnit: 500,
  });
});

test("a directory entry opens as it is now, and keeps what another device changed", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const [id] = await server.club(token, ["Ada"]);
  const a = await visit(`/clubs/${id}/directory`, token);
  const b = await visit(`/clubs/${id}/directory`, token);
  async function edit(page: Page) {
    await expect(page.getByRole("dialog")).toBeHidden();
    await button(page, "Options for Ada").click();
    await page.getByRole("menuitem", { name: "Edit" }).click();
  }
  await expect(button(a, "Options for Ada")).toBeVisible();
  await edit(b);
  await field(b, "Nickname").fill("Ace");
  await send(save(b));
  await edit(a);
  await expect(field(a, "Nickname")).toHaveValue("Ace");
  await inspect(a, "directory-entry");

  await edit(b);
  await field(a, "Phone").fill("555 0100");
  await field(b, "Nickname").fill("");
  await field(b, "Notes").fill("Owes $5");
  await sendOutOfOrder(save(a), save(b));
  const club = await server.ask(token, `{ club(id: "${id}") { directory { nodes { name nickname phone notes } } } }`);
  expect(club.directory.nodes).toEqual([{ name: "Ada", nickname: null, phone: "555 0100", notes: "Owes $5" }]);
});

test("a profile has no subscription, and follows the server even in a window that keeps the focus", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Ada");
  const a = await visit("/account", token);
  const b = await visit("/account", token);
  await field(a, "Link to a picture of you").fill(`${server.url}/static/icon.svg`);
  await field(b, "Your name").fill("Ada L");
  await sendOutOfOrder(save(a), save(b));
  await expect(field(a, "Your name")).toHaveValue("Ada L");
  await expect(field(b, "Link to a picture of you")).toHaveValue(`${server.url}/static/icon.svg`);
});

test("a hand, its sharing and its collection keep what another device changed", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const text = "Blinds 1/2, heads-up. Hero: BTN with As Kh. BTN calls, BB checks. Flop Ks 7d 2c";
  const [{ id }] = (await server.run(token, `handImport(text: "${text}") { hands { id } }`)).hands;
  const { collection } = await server.run(token, `handCollectionCreate(name: "Friday") { collection { id } }`);
  const a = await visit(`/hands/${id}`, token);
  const b = await visit(`/hands/${id}`, token);
  for (const page of [a, b]) await button(page, "Edit").click();
  await field(a, "Title").fill("Top pair");
  await field(a, "BB's cards").fill("Qd Qc");
  await field(b, "Collection").selectOption("Friday");
  await b.getByRole("combobox", { name: "Tags" }).fill("limp");
  await b.keyboard.press("Enter");
  await field(b, "Board").fill("Ks7d3c");
  await sendOutOfOrder(save(a), save(b));
  const read = "title tags board collection { name } players { cards }";
  await expect
    .poll(() => server.ask(token, `{ hand(id: "${id}") { ${read} } }`))
    .toEqual({
      title: "Top pair",
      tags: ["limp"],
      board: ["Ks", "7d", "3c"],
      collection: { name: "Friday" },
      players: [{ cards: ["Qd", "Qc"] }, { cards: ["As", "Kh"] }],
    });

  await field(b, "Board").fill("Ks7d4");
  await server.run(token, `handUpdate(handId: "${id}", input: { tags: ["limp", "river"] }) { __typename }`);
  await refocus(b);
  await expect(field(b, "Title")).toHaveValue("Top pair");
  await expect(field(b, "BB's cards")).toHaveValue("QdQc");
  await expect(b.locator("form").getByText("river", { exact: true }).first()).toBeVisible();
  await expect(field(b, "Board")).toHaveValue("Ks7d4");
  await inspect(b, "hand-edit");

  for (const page of [a, b]) await button(page, "Sharing").click();
  await send(a.getByLabel("Hide names"));
  await refocus(b);
  await expect(b.getByLabel("Hide names")).toBeChecked();

  for (const page of [a, b]) await page.goto(`/hands/collections/${collection.id}`);
  await expect(field(a, "Name")).toHaveValue("Friday");
  await field(b, "Name").fill("Saturday");
  await send(button(b, "Rename"));
  await button(a, "Rename").click();
  await refocus(a);
  await expect(field(a, "Name")).toHaveValue("Saturday");
});

test("a team's name, a seeker's card and audience, and a private note keep what another device changed", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Ada");
  const other = await server.guest("Bo");
  const id = await server.tournament(token, `name: "Trios", maxTeamSize: 3, ${STAGES}`);
  const [club] = await server.club(token, []);
  const steps = `visibility: [{ clubId: "${club}" }, { startsAt: "2099-05-01T17:00:00Z" }]`;
  await server.run(token, `teamRegister(tournamentId: "${id}", name: "Owls") { __typename }`);
  await server.run(token, `lfgJoin(tournamentId: "${id}", card: { tags: ["FR"] }, ${steps}) { __typename }`);
  await server.run(other, `lfgJoin(tournamentId: "${id}") { __typename }`);
  const a = await visit(`/tournaments/${id}/team`, token);
  const b = await visit(`/tournaments/${id}/team`, token);
  await field(b, "Team name").fill("Hares");
  await sendOutOfOrder(button(a, "Rename"), button(b, "Rename"));
  await expect(field(a, "Team name")).toHaveValue("Hares");

  for (const page of [a, b]) {
    await page.goto(`/tournaments/${id}/lfg`);
    await page.getByRole("tab", { name: "My group" }).click();
    await button(page, "About you").click();
  }
  await field(a, "Level").selectOption("EXPERT");
  await field(b, "Voice chat").selectOption("NO");
  await field(b, "Note for others").fill("Evenings");
  await sendOutOfOrder(save(a), save(b));
  await expect(field(a, "Note for others")).toHaveValue("Evenings");
  await expect(field(b, "Level")).toHaveValue("EXPERT");

  await button(a, "Visibility").click();
  await expect(field(a, "And then to everyone")).toHaveValue("2099-05-01T17:00:00Z");
  await inspect(a, "looking-visibility");
  await expect(save(a)).toHaveCount(1);
  await save(a).click();
  const read = "team { name } visibility { startsAt } members { note card { skillTier voiceChat tags } }";
  expect(
    (await server.ask(token, `{ tournament(id: "${id}") { lfg { ownGroup { ${read} } } } }`)).lfg.ownGroup,
  ).toEqual({
    team: { name: "Hares" },
    visibility: [{ startsAt: null }, { startsAt: "2099-05-01T17:00:00Z" }],
    members: [{ note: "Evenings", card: { skillTier: "EXPERT", voiceChat: "NO", tags: ["FR"] } }],
  });
  await field(a, "Visible to").selectOption("Everyone");
  await send(save(a));
  await button(b, "Visibility").click();
  await expect(field(b, "Visible to")).toHaveValue("");

  const { player } = await server.ask(other, "{ viewer { player { id } } }");
  await server.run(token, `playerNoteSet(playerId: "${player.id}", sentiment: NEUTRAL, text: "Calm") { __typename }`);
  for (const page of [a, b]) {
    await page.getByRole("tab", { name: "Groups" }).click();
    await button(page, "Options for Bo").click();
    await page.getByRole("menuitem", { name: "Private note" }).click();
    await expect(field(page, "Private note")).toHaveValue("Calm");
  }
  await field(a, "Private note").fill("Late");
  await field(b, "Impression").selectOption("Bad");
  await sendOutOfOrder(save(a.getByRole("dialog")), save(b.getByRole("dialog")));
  await expect(a.getByText("Your note: Bad · Late")).toBeVisible();
});

test("a club's roles and the notification switches follow the server", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const other = await server.guest("Bo");
  const [id] = await server.club(token, []);
  const { inviteCode } = await server.ask(token, `{ club(id: "${id}") { inviteCode } }`);
  await server.run(other, `clubJoin(inviteCode: "${inviteCode}") { __typename }`);
  const a = await visit(`/clubs/${id}/people`, token);
  const b = await visit(`/clubs/${id}/people`, token);
  await expect(a.getByLabel("Role of Bo")).not.toHaveValue("ADMIN");
  await b.getByLabel("Role of Bo").selectOption("ADMIN");
  await expect(a.getByLabel("Role of Bo")).toHaveValue("ADMIN");

  await a.goto("/inbox");
  await expect(a.getByLabel("Check-in opens")).toBeChecked();
  await server.run(token, "notificationSetEnabled(kind: CHECK_IN_OPEN, isEnabled: false) { __typename }");
  await refocus(a);
  await expect(a.getByLabel("Check-in opens")).not.toBeChecked();
});

test("a slow answer does not put back what another device has since changed in a group", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const id = await server.tournament(token, `name: "Trios", maxTeamSize: 3, ${STAGES}`);
  await server.run(token, `lfgJoin(tournamentId: "${id}") { __typename }`);
  const page = await visit("/healthz", token);
  const socket = page.waitForEvent("websocket");
  await page.goto(`/tournaments/${id}/lfg`);
  await page.getByRole("tab", { name: "My group" }).click();
  await button(page, "About you").click();
  await field(page, "Note for others").fill("Evenings");
  let isOvertaken = false;
  await page.route("**/graphql", async (route) => {
    if (isOvertaken || route.request().postDataJSON().operationName !== "Looking") return route.fallback();
    isOvertaken = true;
    const response = await route.fetch();
    const event = (await socket).waitForEvent("framereceived", ({ payload }) => payload.includes("EXPERT"));
    await server.run(token, `lfgUpdateMember(tournamentId: "${id}", input: { skillTier: EXPERT }) { __typename }`);
    await event;
    await route.fulfill({ response });
  });
  await send(save(page));
  await expect(page.locator("[data-loading]")).toHaveCount(0);
  await inspect(page, "looking-about");
  await expect(field(page, "Level")).toHaveValue("EXPERT");
});
