import { strToU8, zipSync } from "fflate";
import { button, expect, inspect, link, loseAnswer, tap, test } from "./harness";
import type { Server } from "./server";

async function newest(server: Server, token: string) {
  return (
    await server.ask(token, "{ viewer { hands(first: 1) { nodes { totalPot assumedCards hero { name cards } } } } }")
  ).hands.nodes;
}

function starsHand(number: number, game = "Hold'em No Limit") {
  return `PokerStars Hand #${number}:  ${game} ($1/$2 USD) - 2030/05/01 19:00:00 ET
Table 'Quay' 2-max Seat #1 is the button
Seat 1: Zoë ($200 in chips)
Seat 2: Kite ($200 in chips)
Zoë: posts small blind $1
Kite: posts big blind $2
*** HOLE CARDS ***
Zoë: folds

`;
}

const starsFile = (first: number, count: number) => Array.from({ length: count }, (_, nth) => starsHand(first + nth));

test("a typed hand is shown as it was understood, and a tap changes an assumed suit", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/import", token);
  const start = "1/3, 400 effective. Villain is an old nit. I open AKo to 12 on the button and he defends the BB.";
  await page.getByLabel("Hand history").fill(`${start} Flop K72r, he checks, I bet 15, he raises to 20.`);
  await button(page, "Read it").click();
  await expect(page.getByRole("alert").locator("mark")).toHaveText("raises to 20");
  await expect(page.getByRole("region", { name: "What came before those words" })).toContainText("BTN bets 15");
  await inspect(page, "hand-import-refused");

  await page.getByLabel("Hand history").fill(`${start} Flop K72r, he checks, I bet 15, he raises to 50. Thoughts?`);
  await button(page, "Read it").click();
  const understood = page.getByRole("region", { name: "As it was understood" });
  await expect(understood).toContainText(/BB raises to 50.*Notes: Villain is an old nit/s);
  await button(page, "Ace of spades, assumed").click();
  await page.getByRole("menuitem", { name: "Ace of clubs" }).click();
  await expect(understood).toContainText("Ac Kh");
  await inspect(page, "hand-import-review");
  expect(await newest(server, token)).toEqual([]);

  await button(page, "Store 1 hand").click();
  await expect(page.getByRole("group", { name: "The table" }).getByLabel("King of hearts, assumed")).toBeVisible();
  await button(page, "King of hearts, assumed").click();
  await page.getByRole("menuitem", { name: "King of diamonds" }).click();
  await expect.poll(() => newest(server, token)).toMatchObject([{ totalPot: 90, hero: { cards: ["Ac", "Kd"] } }]);
  await inspect(page, "hand-assumed");
  await page.goto("/hands/import");
  await expect(page.getByLabel("Hand history")).toHaveValue("");
});

test("files and a zip are imported in parts, once, and their hands can be collected", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  await server.run(token, `handCollectionCreate(name: "Friday") { __typename }`);
  const page = await visit("/hands/import", token, { serviceWorkers: "block" });
  const long = starsFile(1, 1100).with(1050, starsHand(1051, "Omaha Pot Limit")).join("");
  const zip = zipSync({
    "night/long.txt": Buffer.from(long, "latin1"),
    "night/notes.txt": strToU8("Shopping list"),
    "__MACOSX/night/._long.txt": new Uint8Array(4),
  });
  const wide = Buffer.from(`\ufeff${starsFile(1095, 510).join("").replaceAll("\n", "\r\n")}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles([
    { name: "night.zip", mimeType: "application/zip", buffer: Buffer.from(zip) },
    { name: "wide.txt", mimeType: "text/plain", buffer: wide },
  ]);
  await page.getByLabel("Which player are you?").selectOption("Zoë");
  await expect(page.getByText("−$1").first()).toBeVisible();
  await loseAnswer(page, "idempotencyKey");
  await button(page, "Store all").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "0");
  await expect(page.getByRole("alert")).toContainText("reached");
  await inspect(page, "hand-import-many");
  await button(page, "Store all").click();
  await expect(page.getByText("1,603 hands stored. You had 6 hands of these already.")).toBeVisible();
  await expect(page.getByRole("alert").filter({ hasText: "2 left out" })).toContainText(
    /night\/long.txt, Line 9451: .*Omaha.*night\/notes.txt, Line 1/,
  );
  await inspect(page, "hand-import-done");
  expect(await newest(server, token)).toMatchObject([{ hero: { name: "Zoë" } }]);

  await link(page, "See your hands").click();
  await button(page, "Add to a collection").click();
  for (const nth of [0, 2]) await page.getByRole("checkbox").nth(nth).check();
  await inspect(page, "hands-collecting");
  await button(page, "Add 2 hands").click();
  await expect(page.getByText("2 hands · Net −$2")).toBeVisible();
});

test("a long PokerNow log is cut between its hands", async ({ server, visit }) => {
  const page = await visit("/hands/import", await server.guest("Ada"));
  const rows = Array.from({ length: 501 }, (_, index) => [
    `-- starting hand #${index + 1} (id: k${index})  (No Limit Texas Hold'em) (dealer: ""Wren @ a"") --`,
    `Player stacks: #1 ""Wren @ a"" (100) | #2 ""Kite @ b"" (100)`,
    `""Wren @ a"" posts a small blind of 1`,
    `""Kite @ b"" posts a big blind of 2`,
    `""Wren @ a"" folds`,
    `Uncalled bet of 1 returned to ""Kite @ b""`,
    `""Kite @ b"" collected 2 from pot`,
    `-- ending hand #${index + 1} --`,
  ]).flat();
  const log = ["entry,at,order", ...rows.reverse().map((row) => `"${row}",2030-05-01T19:00:00Z,1`)].join("\n");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "log.csv", mimeType: "text/csv", buffer: Buffer.from(log) });
  await button(page, "Store all").click();
  await expect(page.getByText("501 hands stored.", { exact: true })).toBeVisible();
  await expect(link(page, "See your hands")).toBeVisible();
  await expect(page.getByText("left out")).toBeHidden();
});

test("a typed hand whose answer was lost is not stored again after a reload", async ({ server, visit }) => {
  const token = await server.guest("Ada");
  const page = await visit("/hands/import", token, { serviceWorkers: "block" });
  await page.getByLabel("Hand history").fill("1/2. I open AKo to 6 on the button, blinds fold");
  await loseAnswer(page, "idempotencyKey");
  await tap(page, "Read it, Store 1 hand");
  await expect(page.getByRole("alert").filter({ hasText: "reached" })).toBeVisible();
  await page.reload();
  await tap(page, "Read it, Store 1 hand");
  await expect(page.getByRole("group", { name: "The table" })).toBeVisible();
  expect((await server.ask(token, "{ viewer { hands { nodes { id } } } }")).hands.nodes).toHaveLength(1);
});
