import type { Page } from "@playwright/test";
import { parseLevels } from "../src/desk/levels/paste";
import { parseShares } from "../src/desk/money/shares";
import { button, confirm, expect, figure, inspect, link, loseAnswer, row, tap, test } from "./harness";
import type { Server } from "./server";

const NAMES = ["Ada", "Bao", "Cy", "Di", "Ed", "Flo"];
const TV = { viewport: { width: 1920, height: 1080 } };

const dialog = (page: Page) => page.getByRole("dialog").first();
const tab = (page: Page, name: string) => link(page.getByRole("navigation", { name: "Desk" }), name).click();

/** Starts a night on which six players have paid $20 each for 10,000 chips. */
async function night(server: Server, terms = "") {
  const token = await server.guest("Tess");
  const [club, players] = await server.club(token, [...NAMES, "Gus"]);
  const input = `clubId: "${club}", name: "Friday", buyIn: { cost: 2000, chips: 10000 }, ${terms}`;
  const { id } = (await server.run(token, `pokerTournamentCreate(input: { ${input} }) { tournament { id } }`))
    .tournament;
  const idOf = (name: string) => `"${players[NAMES.indexOf(name)]}"`;
  const act = (name: string, args = "") => server.run(token, `${name}(tournamentId: "${id}", ${args}) { __typename }`);
  const bust = (name: string, by: string) => act("pokerBust", `playerId: ${idOf(name)}, hitmanId: ${idOf(by)}`);
  for (const name of NAMES) await act("pokerBuyIn", `playerId: ${idOf(name)}`);
  await act("pokerStart");
  return { token, club, id, act, bust };
}

test("a custom deal with no count goes by the money, and the TV and the league agree", async ({ server, visit }) => {
  const { token, club, id, bust } = await night(server);
  for (const name of ["Flo", "Ed", "Di"]) await bust(name, "Ada");
  const tv = await visit(`/poker/${id}/tv`, null, TV);
  const desk = await visit(`/poker/${id}/money`, token);
  await tap(desk, "Work out a deal, Go on without a count");
  await expect(dialog(desk)).toContainText("3 players have not been counted");
  await desk.getByText("Custom", { exact: true }).click();
  for (const [name, amount] of Object.entries({ Ada: "20", Bao: "35", Cy: "60" }))
    await dialog(desk).getByLabel(name).fill(amount);
  await button(desk, "Propose").click();
  await expect(desk.getByRole("alert")).toContainText("$115 of $120");
  await dialog(desk).getByLabel("Cy").fill("65");
  await inspect(desk, "deal-custom");
  await button(desk, "Propose").click();

  await expect(row(desk, /^\d\w\w/)).toHaveText(["1stCy$65", "2ndBao$35", "3rdAda$20"]);
  await button(desk, "Move Ada up a place").click();
  await desk.reload();
  await inspect(desk, "deal-places");
  await button(desk, "Confirm the deal").click();
  await expect(desk.getByText("Cy is champion. Then: 2nd Ada, 3rd Bao.")).toBeVisible();
  await confirm(desk, "Confirm the deal");
  await expect(figure(desk, "2nd · Ada")).toHaveText("$20");
  await expect(tv.getByRole("main")).toContainText(
    /ChampionCyPlayers6Prize pool\$1201st · Cy\$652nd · Ada\$203rd · Bao\$35$/,
  );
  await inspect(tv, "tv-deal");

  const { directory } = await server.ask(token, `{ club(id: "${club}") { directory(search: "Cy") { nodes { id } } } }`);
  const { code } = await server.run(token, `directoryClaimLinkCreate(entryId: "${directory.nodes[0].id}") { code }`);
  const cy = await server.guest("Cyrus");
  await server.run(cy, `directoryClaimRedeem(code: "${code}") { __typename }`);
  const league = await visit(`/clubs/${club}/league`, cy);
  await expect(league.getByRole("row", { name: /^1 Cyrus/ })).toBeVisible();
});

test("a deal begins with a count that must add up, and can leave something to play for", async ({ server, visit }) => {
  const { token, id, bust } = await night(server, "payoutShares: [5000, 3000, 2000]");
  for (const name of ["Flo", "Ed", "Di"]) await bust(name, "Ada");
  const desk = await visit(`/poker/${id}/tables`, token);
  await button(desk, "Count chips").click();
  await dialog(desk).getByLabel("Ada").fill("195,000");
  await button(desk, "Save").click();
  await expect(desk.getByRole("dialog", { name: "Are you sure?" })).toContainText("135,000 more than the 60,000 chips");
  await confirm(desk, "Save the count anyway");

  await tab(desk, "Money");
  await button(desk, "Work out a deal").click();
  for (const [name, chips] of Object.entries({ Ada: "10000", Bao: "20000", Cy: "30500" }))
    await dialog(desk).getByLabel(name).fill(chips);
  await inspect(desk, "deal-count");
  await button(desk, "Continue").click();
  await confirm(desk, "Save the count anyway");
  await desk.getByLabel("Accept the difference of 500 chips").check();
  await desk.getByLabel("Left to play for").fill("12");
  await expect(desk.getByRole("row", { name: /^Cy/ }).getByRole("cell")).toHaveText([/^\$40\./, "$42.15", "$36"]);
  await desk.getByText("Chip chop").last().click();
  await inspect(desk, "deal-methods");
  await tap(desk, "Propose, Confirm the deal");
  await confirm(desk, "Confirm the deal");
  await expect(figure(desk, "To play for")).toHaveText("$12");

  for (const name of ["Cy", "Bao"]) await bust(name, "Ada");
  await expect(figure(desk, "1st · Ada")).toHaveText("$41.95");
});

test("a wrong price, hitman, place and payment are each put right", async ({ server, visit }) => {
  const { token, id, bust } = await night(server, "bounty: 500");
  const desk = await visit(`/poker/${id}/settings`, token, { serviceWorkers: "block" });
  await button(desk, "Change prices, limits and tables").click();
  await desk.getByLabel("Buy-in", { exact: true }).fill("25");
  await button(dialog(desk), "Save").click();
  await expect(figure(desk.getByRole("dialog", { name: "Are you sure?" }), "Flo")).toHaveText("Owes $5");
  await inspect(desk, "terms-correction");
  await confirm(desk, "Correct 6 sales");
  await expect(figure(desk, "Prize pool")).toHaveText("$120");

  await bust("Ed", "Ada");
  await bust("Flo", "Ada");
  await tab(desk, "Log");
  await button(row(desk, "Flo was put out"), "Correct").click();
  await dialog(desk).getByLabel("Place").selectOption("6");
  await dialog(desk).getByRole("combobox", { name: "Knocked out by" }).fill("Ed");
  await desk.getByRole("option", { name: "Ed", exact: true }).click();
  await inspect(desk, "amend-bust");
  await button(dialog(desk), "Save").click();
  await expect(row(desk, "Corrected: Flo was put out by Ed; Flo went out in place 6")).toBeVisible();

  await button(desk, /^Undo: Flo bought in/).click();
  await expect(desk.getByRole("dialog")).toContainText("Hand back the $20 that was paid at the sale.");
  await button(desk.getByRole("dialog"), "Undo").click();
  await expect(desk.getByRole("dialog").getByRole("listitem")).toHaveText([
    /^Corrected: Flo/,
    "Flo was put out by Ada",
  ]);
  await inspect(desk, "undo-together");
  await confirm(desk, "Undo all 3");
  await expect(figure(desk, "Prize pool")).toHaveText("$100");

  for (const name of ["Di", "Cy", "Bao"]) await bust(name, "Ada");
  await tab(desk, "Money");
  // Ada is owed $65 and five bounties of $5, less the $5 that she owes for her buy-in.
  await button(desk, "Pay $85").click();
  await dialog(desk).getByLabel("What you hand over").fill("80");
  await loseAnswer(desk, "pokerMarkPaid");
  await button(dialog(desk), "Pay $80").click();
  await expect(dialog(desk)).toContainText("This has just changed. Gets $5");
  await desk.goBack();
  await button(desk, "Change").click();
  await desk.getByLabel("Shares in percent").fill("52,5 47,5");
  await button(desk, "Save").click();
  await expect(figure(desk, "Ada owes")).toHaveText("$7.50");
  await inspect(desk, "money-owed-back");
  await button(desk, "Collect $7.50").click();
  await button(dialog(desk), "Collect $7.50").click();
  await expect(figure(desk, "Should be in the box")).toHaveText("$27.50");
  await tab(desk, "Log");
  await expect(row(desk, "Ada was paid: $80")).toBeVisible();
  await expect(row(desk, "Ada handed in $7.50")).toBeVisible();
});

test("a player registers, sits down unpaid, and wins a bounty with a hand to show for it", async ({
  server,
  visit,
}) => {
  const { token, id } = await night(server, "bounty: 500");
  const desk = await visit(`/poker/${id}/log`, token);
  await button(desk, "Undo: The tournament started").click();
  await confirm(desk, "Undo");
  await button(desk, "Buy in").click();
  await desk.getByLabel("Search by name").fill("Gus");
  await button(dialog(desk), "Gus").click();
  await button(desk, "Only hold their place").click();
  await tab(desk, "Players");
  await expect(row(desk, "Gus")).toContainText("Registered");
  await tap(desk, "Buy-in for Gus, Take $20, They have not paid yet");
  await expect(dialog(desk)).toContainText("Not paid at the sale");
  await tap(desk, "Done, Start");
  await confirm(desk, "Start");
  await expect(button(row(desk, "Gus"), "Collect $20")).toBeVisible();

  await button(desk, "Bust").click();
  for (const name of [/Flo/, /Ada/]) await button(dialog(desk), name).click();
  await button(desk, "Record it and pay the bounty").click();
  await inspect(desk, "pay-bounty");
  await button(dialog(desk), "Pay $5").click();
  await tab(desk, "Money");
  await expect(figure(desk, "Gus owes")).toHaveText("$20");
  await expect(figure(desk, "Should be in the box")).toHaveText("$115");

  const text = "1/2 NLH, 200 effective. Hero (BTN) AsKs. Hero raises to 6, SB folds, BB folds.";
  await server.run(token, `handImport(text: "${text}") { __typename }`);
  await tab(desk, "Log");
  await tap(desk, "Attach a hand, Attach");
  await expect(button(desk, "Detach")).toBeVisible();
  await inspect(desk, "bust-hands");
  await desk.goBack();
  await expect(row(desk, "Flo was put out").getByRole("link")).toBeVisible();
});

test("a cancelled night is refunded, and the next starts from its template and takes over the TV", async ({
  server,
  visit,
}) => {
  const { token, club, id, act } = await night(server);
  const desk = await visit(`/poker/${id}/clock`, token);
  await button(desk, "Edit").click();
  await tap(desk, "Propose a structure, Propose levels");
  await expect(dialog(desk).getByRole("status")).toContainText(
    /With 60,000 chips in play, it is likely to end in level 14, at about/,
  );
  await button(desk, "Paste from a spreadsheet").click();
  await desk
    .getByLabel("Pasted rows")
    .fill("Level\tSB\tBB\tMinutes\n1\t50\t100\t15\n2\t100\t200\t15\n3\t1,000\t2,000\t12\n");
  await button(desk, "Use these rows").click();
  for (const [level, item] of [
    [1, "Add a break after it"],
    [2, "Move down"],
  ] as const) {
    await button(desk, `Options for Level ${level}`).last().click();
    await desk.getByRole("menuitem", { name: item }).click();
  }
  await inspect(desk, "levels-editor");
  await button(desk, "Save").click();
  await expect(row(desk, / min$/)).toHaveText([
    "150 / 10015 min",
    "2100 / 20015 min",
    "3Break10 min",
    "41,000 / 2,00012 min",
  ]);

  // Once a level is over, a new structure keeps what has been played.
  await act("pokerClockStep", "to: NEXT");
  await tap(desk, "Edit, Propose a structure, Propose levels");
  await expect(desk.getByLabel("Big blind of level 3", { exact: true })).toHaveValue("300");
  await expect(desk.getByLabel("Big blind of level 1", { exact: true })).toHaveValue("100");
  await desk.goBack();

  await tab(desk, "Settings");
  await button(desk, "Put this tournament there").click();
  await button(desk, "Change prices, limits and tables").click();
  await button(desk, "Rebuys, add-ons and re-entries").click();
  await desk.getByLabel("Add-on costs").fill("10");
  await desk.getByRole("group", { name: "Add-ons" }).getByLabel("From level").fill("3");
  await inspect(desk, "terms-windows");
  await desk.getByLabel("Re-entry costs").fill("15");
  await button(dialog(desk), "Save").click();
  await expect(desk.getByText("The limit on re-entries must be at least 1")).toBeVisible();
  await desk.getByLabel("Most re-entries").fill("1");
  await button(dialog(desk), "Save").click();
  await expect(dialog(desk)).toBeHidden();
  await desk.getByLabel("Template for later nights").fill("Weekly");
  await button(desk, "Save the template").click();
  await expect(desk.getByLabel("Template for later nights")).toBeEmpty();
  await act("pokerTournamentUpdate", "input: { addOn: null, preset: TURBO }");

  const tv = await visit("/tv/river-rats", null, TV);
  await act("pokerCancel");
  await expect(tv.getByText("Cancelled")).toBeVisible();
  await tab(desk, "Money");
  await expect(button(desk, "Refund $20")).toHaveCount(6);
  await expect(row(desk, "bought in")).toHaveCount(6);
  await expect(button(desk, /^Undo/)).toHaveCount(0);
  await inspect(desk, "money-refunds");

  await desk.goto(`/clubs/${club}`);
  await link(desk, "New poker tournament").click();
  await desk.getByLabel("Name").fill("Second try");
  await desk.getByLabel("Start from").selectOption("Weekly");
  await inspect(desk, "set-up-template");
  await button(desk, "Open the desk").click();
  await expect(tv.getByRole("heading")).toHaveText("Second try");
  const made = await server.ask(
    token,
    `{ pokerTournament(id: "${desk.url().split("/").pop()}") { levels { bigBlind } terms { addOn { cost window { fromLevel } } } } }`,
  );
  expect(made).toEqual({
    levels: [100, 200, 0, 2000].map((bigBlind) => ({ bigBlind })),
    terms: { addOn: { cost: 1000, window: { fromLevel: 3 } } },
  });
});

test("shares and levels are read as people write them", () => {
  for (const text of ["62,5 37,5", "62.5, 37.5", "62,5; 37,5", "62.5% / 37.5%", "62.5,37.5"])
    expect(parseShares(text), text).toEqual([6250, 3750]);
  expect(["50,30,20", "60,40", " ", "60 30"].map(parseShares)).toEqual([
    [5000, 3000, 2000],
    [6000, 4000],
    null,
    undefined,
  ]);

  const read = (text: string) =>
    parseLevels(text, 1200).map((it) => [it.smallBlind, it.bigBlind, it.ante, it.seconds / 60].join(" "));
  for (const text of [
    "25\t50\t\t20\nBreak\t\t\t10\n500\t1000\t100\t20",
    "1\t20:00\t25\t50\t-\r\n\t10:00\tBREAK\r\n2\t20:00\t500\t1,000\t100\r\n",
    "Friday\nLevel;Small Blind;Big Blind;BB Ante;Duration;Total time\n1;25;50;0;0:20:00;0:20\n2;Pause;;;0:10:00;0:30\n3;500;1.000;100;0:20:00;0:50",
    '\uFEFFBlinds,Ante,Minutes,Notes\n25/50,,20,\n10 minute break,,,\n"500 / 1,000",100,20,last before the break',
    "Level 1  25/50/0  20 min\nBreak 10 min\nLevel 2  500/1k/100  20 min",
    "Level\tMin chip\tSB\tBB\tAnte\tDauer\n1\t25\t$25\t$50\t\t20\nBreak\nColor up\n2\t25\t$500\t$1,000\t$100\t20\nTotal\t\t\t\t\t50",
    "Start\tSB\tBB\tAnte\tMinutes\n7:00 PM\t25\t50\t\t20\n7:20 PM\tColour up\t\t\t10\n7:30 PM\t500\t1000\t100\t",
    "Blinds\n25/50\nBreak\n500/1,000/100",
    "SB\tBB\tAnte\n25\t50\t\nBreak (10 min)\n500\t1\u00a0000\t100",
  ])
    expect(read(text), text).toEqual(["25 50 0 20", "0 0 0 10", "500 1000 100 20"]);
  expect(read("1\t1\t2\t15\n2\t2\t4\t15\n3\t3\t6\t15")).toEqual(["1 2 0 15", "2 4 0 15", "3 6 0 15"]);
  expect(read("SB\tBB\tTime (mm:ss)\n50\t100\t15:00\n100\t100\t12:00\tbreak after this")).toEqual([
    "50 100 0 15",
    "100 100 0 12",
  ]);
  for (const times of [
    ["19:00", "19:20"],
    ["0:20", "0:40"],
  ])
    expect(() => read(`Time\tSB\tBB\n${times[0]}\t25\t50\n${times[1]}\t50\t100`)).toThrow("Add a first row");
  expect(() => read("25\t50\t5\n50\t100\t10")).toThrow("Add a first row with the headings");
  expect(() => read("SB\tBB\n25\t50\n\nfifty\t100")).toThrow("Line 4, “fifty 100”");
});
