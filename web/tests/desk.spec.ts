import type { Page } from "@playwright/test";
import { button, confirm, expect, figure, inspect, link, loseAnswer, row, tap, test } from "./harness";

const NAMES = [
  "Ada Lovelace",
  "Bao Tran",
  "Carmen Núñez",
  "Dmitri Volkov",
  "Esi Mensah",
  "Farid Haddad",
  "Greta Lind",
  "Hiro Tanaka",
];

const dialog = (page: Page) => page.getByRole("dialog").first();
const tab = (page: Page, name: string) => link(page.getByRole("navigation", { name: "Desk" }), name).click();

/** Busts a player, which takes four taps in a tournament with one table. */
async function bust(page: Page, name: string, hitman: string) {
  await button(page, "Bust").click();
  await button(dialog(page), new RegExp(name)).click();
  await expect(button(dialog(page), /^Bust /)).toBeDisabled();
  await button(dialog(page), new RegExp(hitman)).click();
  await button(dialog(page), new RegExp(`^Bust ${name}`)).click();
  await expect(dialog(page)).toBeHidden();
}

test("nine players, a progressive knockout and an undo, from setting up to the recap", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const [club] = await server.club(token, NAMES);
  const desk = await visit(`/clubs/${club}`, token);
  await link(desk, "New poker tournament").click();
  await desk.getByLabel("Name").fill("Friday <b>Knockout</b>");
  await desk.getByText("Turbo").click();
  await desk.getByLabel("Buy-in", { exact: true }).fill("55");
  await desk.getByLabel("Rake", { exact: true }).fill("5");
  await desk.getByLabel("Bounty").fill("10");
  await desk.getByLabel("Progressive knockout").check();
  await inspect(desk, "desk-set-up");
  await button(desk, "Rebuys, add-ons and re-entries").click();
  await desk.getByLabel("Rebuy's chips").fill("10,000");
  await button(desk, "Tables, prizes and the rest").click();
  await button(desk, "Open the desk").click();
  await expect(desk.getByRole("alert")).toContainText("Rebuy's chips: A whole number");
  await button(desk, "Rebuys, add-ons and re-entries").click();
  await desk.getByLabel("Rebuy's chips").fill("10000");
  await button(desk, "Open the desk").click();

  await button(desk, "Buy in").click();
  for (const [index, name] of NAMES.entries()) {
    await desk.getByLabel("Search by name").fill(name.slice(0, 3).toLowerCase());
    if (index === 1) await inspect(desk, "desk-find");
    await button(dialog(desk), name).click();
    await dialog(desk)
      .getByLabel("Seat")
      .selectOption(String(index + 1));
    if (index === 1) await inspect(desk, "desk-sell");
    await button(desk, "Take $55").click();
    await expect(dialog(desk)).toContainText(`Table 1, seat ${index + 1}`);
    await button(desk, "Next player").click();
  }
  await desk.getByLabel("Search by name").fill("Imani");
  await button(desk, "Add “Imani” as a new player").click();
  await expect(dialog(desk).getByLabel("Seat")).toHaveValue("9");
  await button(desk, "Take $55").click();
  await expect(figure(dialog(desk), "Of which bounty")).toHaveText("$10");
  await inspect(desk, "desk-receipt");

  await desk.evaluate("window.print = () => {}");
  await button(desk, "Print").click();
  await desk.emulateMedia({ media: "print" });
  expect(await desk.locator("body").innerText()).toMatch(
    /^River Rats\s+Friday <b>Knockout<\/b>\s+Receipt 9\s+Imani[^]+[AP]M$/,
  );
  await desk.emulateMedia({ media: null });
  await button(desk, "Done").click();
  await expect(figure(desk, "Prize pool")).toHaveText("$360");
  await button(desk, "Start").click();
  await confirm(desk, "Start");

  // A second member of staff opens the desk on another phone.
  const other = await server.guest("Uma");
  const { inviteCode } = await server.ask(token, `{ club(id: "${club}") { inviteCode } }`);
  await server.run(other, `clubJoin(inviteCode: "${inviteCode}") { __typename }`);
  const { player } = await server.ask(other, "{ viewer { player { id } } }");
  await server.run(token, `clubSetRole(clubId: "${club}", playerId: "${player.id}", role: STAFF) { __typename }`);
  const floor = await visit(desk.url(), other);

  await bust(desk, "Imani", "Ada");
  await expect(row(floor, /^Ada/)).toContainText("Bounty $15");
  await inspect(floor, "desk-players");
  await bust(desk, "Hiro", "Bao");
  await button(desk.getByRole("alert").filter({ hasText: "Hiro" }), "Undo").click();
  await expect(figure(floor, "Players")).toHaveText("8 / 9");

  await bust(floor, "Greta", "Bao");
  await tab(desk, "Log");
  await button(desk, /^Undo: Greta.* out/).click();
  await confirm(desk, "Undo");
  await expect(row(floor, /^Bao/)).toContainText("Bounty $10");
  await inspect(desk, "desk-log");

  for (const name of ["Hiro", "Greta", "Farid", "Esi", "Dmitri", "Carmen", "Bao"]) await bust(floor, name, "Ada");
  await tab(desk, "Money");
  // Ada is owed the first prize and all nine bounties.
  await button(row(desk, "Ada Lovelace").first(), "Pay $270").click();
  await button(dialog(desk), "Pay $270").click();
  await expect(figure(desk, "Taken")).toHaveText("$495");
  await expect(figure(desk, "Owed")).toHaveText("$180");

  await link(floor, "View Replay").click();
  await expect(floor.getByRole("main").getByRole("listitem").first()).toContainText("Ada Lovelace");
  await expect(row(floor, /knockouts/i)).toContainText("8");
  await inspect(floor, "desk-recap");
});

test("a double tap or a retry never charges twice", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const extras = "rebuy: { cost: 2000, chips: 5000 }, addOn: { cost: 1000, chips: 8000 }, maxReentries: 1";
  const id = await server.poker(token, await server.club(token, NAMES.slice(0, 3)), extras);
  const desk = await visit(`/poker/${id}`, token, { serviceWorkers: "block" });
  const floor = await visit(`/poker/${id}`, token);
  const taken = async () =>
    (await server.ask(token, `{ pokerTournament(id: "${id}") { cashSheet { taken } } }`)).cashSheet.taken;

  for (const page of [desk, floor]) await button(page, "Rebuy for Ada Lovelace").click();
  await button(desk, "Take $20").dblclick();
  await button(floor, "Take $20").click();
  for (const page of [desk, floor]) await expect(page.getByRole("heading", { name: "Receipt 4" })).toBeVisible();
  await button(desk, "Done").dblclick();
  expect(await taken()).toBe(17_000);

  await loseAnswer(desk, "pokerRebuy");
  await button(desk, "Rebuy for Ada Lovelace").click();
  await button(desk, "Take $20").click();
  await expect(desk.getByText("The server can't be reached.")).toBeVisible();
  await expect(dialog(desk)).toContainText("They have had 2");
  await desk.goBack();
  await button(desk, "Rebuy for Ada Lovelace").click();
  await desk.reload();
  await expect(dialog(desk)).toContainText("This may just have been recorded.");
  await button(desk, "Take $20").click();
  await expect(desk.getByRole("heading", { name: "Receipt 5" })).toBeVisible();
  expect(await taken()).toBe(19_000);
  await button(dialog(desk), "Undo").click();
  await confirm(desk, "Undo");
  await expect.poll(taken).toBe(17_000);

  await button(desk, "Add-on for Bao Tran").click();
  await button(desk, "Take $10").click();
  await button(desk, "Done").click();
  await expect(button(desk, "Add-on for Bao Tran")).toBeHidden();
  await button(desk, /^Carmen/).click();
  await button(dialog(desk), "Bust").click();
  await button(desk, "Bust Carmen Núñez").click();
  await inspect(desk, "desk-rows");
  await button(desk, "Re-entry for Carmen Núñez").click();
  await button(desk, "Take $50").click();
  await button(desk, "Done").click();
  expect(await taken()).toBe(23_000);
  await button(desk, /^Carmen/).click();
  await expect(figure(dialog(desk), "Paid in")).toHaveText("$100");
  await inspect(desk, "desk-player");
});

test("tables are balanced, chips counted and a deal made", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const id = await server.poker(
    token,
    await server.club(token, NAMES),
    "seatsPerTable: 4, startingTables: 2, payoutUnit: 100",
  );
  const desk = await visit(`/poker/${id}/tables`, token);
  await button(desk, "Bust").click();
  await button(desk, "Table 2").click();
  await inspect(desk, "desk-bust-seat");
  await button(dialog(desk), /^1 /).click();
  await button(dialog(desk), /^4 /).click();
  await inspect(desk, "desk-bust-hitman");
  await button(desk, "Another went out on this hand").click();
  await button(dialog(desk), /^2 /).click();
  await dialog(desk)
    .getByLabel(/chips when the hand began/)
    .first()
    .fill("900");
  await button(dialog(desk), /^Bust .* and /).click();

  await expect(desk.getByRole("status").getByText(/^Move /)).toBeVisible();
  await inspect(desk, "desk-tables");
  await button(desk, "Accept").click();
  await expect(button(desk, "Accept")).toBeHidden();
  const { tables, rankings } = await server.ask(
    null,
    `{ pokerTournament(id: "${id}") { tables { playerCount } rankings { position } } }`,
  );
  expect([tables, rankings.slice(6)]).toEqual([
    [{ playerCount: 3 }, { playerCount: 3 }],
    [{ position: 7 }, { position: 8 }],
  ]);

  await button(desk, "Count chips").first().click();
  await dialog(desk).getByRole("textbox").first().fill("30000");
  await button(desk, "Save").click();
  await tab(desk, "Players");
  await expect(desk.getByRole("main").getByRole("listitem").first()).toContainText("30,000");

  await tab(desk, "Money");
  await button(desk, "Change").click();
  await desk.getByLabel("Shares in percent").fill("60, 40");
  await button(desk, "Save").click();
  await expect(figure(desk, "1st")).toHaveText("$216");
  await tap(desk, "Work out a deal, Go on without a count");
  await expect(desk.getByRole("cell", { name: "$60" })).toHaveCount(6);
  await button(desk, "Propose").click();
  await inspect(desk, "desk-money");
  await button(desk, "Confirm the deal").click();
  await confirm(desk, "Confirm the deal");
  await expect(button(desk, "Pay $60")).toHaveCount(6);
});

test("the TV's clock is right through a reload and on a wrong clock, and sounds before a level ends", async ({
  server,
  visit,
}) => {
  const token = await server.guest("Tess");
  const id = await server.poker(token, await server.club(token, NAMES), "preset: TURBO");
  const desk = await visit(`/poker/${id}/settings`, token);
  await button(desk, "Put this tournament there").click();
  await inspect(desk, "desk-settings");

  const tv = await visit("/healthz", null, { viewport: { width: 1920, height: 1080 } });
  await tv.addInitScript(`{
    const now = Date.now;
    window.error = -5 * 3600_000;
    Date.now = () => now() + window.error;
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  }`);
  await tv.goto("/tv/river-rats");
  const gap = async () => {
    const [minutes, seconds] = (await tv.getByRole("timer").innerText()).split(":").map(Number);
    const { clock } = await server.ask(null, `{ pokerTournament(id: "${id}") { clock { remainingMs } } }`);
    return Math.abs(minutes * 60 + seconds - clock.remainingMs / 1000);
  };
  const keepsTime = async () => {
    await expect(tv.getByRole("timer")).not.toHaveText(await tv.getByRole("timer").innerText());
    await expect.poll(gap).toBeLessThan(2);
  };
  await keepsTime();
  await tv.reload();
  await keepsTime();
  await tv.evaluate("window.error = 3600_000");
  await keepsTime();
  await expect(tv.getByRole("main")).toContainText(
    /25 \/ 50Next: 50 \/ 100.*8 \/ 8Average stack10,000Prize pool\$360.*1st\$180/,
  );
  await inspect(tv, "tv");

  await tv.getByRole("heading").click();
  await expect(button(tv, "Turn the sound off")).toBeVisible();
  await tab(desk, "Clock");
  await button(desk, "Pause").click();
  await expect(tv.getByText("Level 1 · Paused")).toBeVisible();
  await inspect(desk, "desk-clock");
  const { clock } = await server.ask(null, `{ pokerTournament(id: "${id}") { clock { remainingMs } } }`);
  await server.run(
    token,
    `pokerClockAdjust(tournamentId: "${id}", seconds: ${5 - Math.ceil(clock.remainingMs / 1000)}) { __typename }`,
  );
  await expect(tv.getByRole("timer")).toHaveText("0:05");
  expect(await tv.evaluate("notes")).toBe(0);
  await button(desk, "Resume").click();
  await expect(tv.getByText("Level 2", { exact: true })).toBeVisible();
  // The chime for a new level has four notes, so a higher count shows that a warning sounded too.
  await expect.poll(() => tv.evaluate("notes")).toBeGreaterThan(4);
});
