import type { Page } from "@playwright/test";
import { button, expect, inspect, row, test } from "./harness";

async function choose(page: Page, text: string) {
  const file = { name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  return page.getByRole("dialog", { name: "Check list.csv" });
}

test("a directory's import shows its dry run, and takes other columns and a namesake", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const [club] = await server.club(token, ["Ada King"]);
  const page = await visit(`/clubs/${club}/directory`, token);
  const dialog = await choose(
    page,
    [
      "Timestamp,Your name,What is your email address?,Known as",
      "2026-03-14 18:02,Ada King,second.ada@example.com,Ace",
      "2026-03-14 18:05,Bao Tran,no email,Bee",
      "2026-03-14 18:09,,ghost@example.com,",
      "2026-03-14 18:11,Cy Lund,cy@example.com ::: lund@example.org,",
    ].join("\n"),
  );
  await expect(dialog.getByLabel("Read “Your name” as")).toHaveValue("NAME");
  await expect(dialog).toContainText(/1 bad row.*Line 4.*1 duplicate.*Line 2.*1 warning.*Line 3/);
  await expect(button(dialog, "Import 2 players")).toBeEnabled();
  const { directory } = await server.ask(token, `{ club(id: "${club}") { directory { nodes { name } } } }`);
  expect(directory.nodes).toEqual([{ name: "Ada King" }]);

  await dialog.getByLabel("Read “Known as” as").selectOption("Nickname");
  await expect(row(dialog, "Bao Tran")).toContainText("Bee · Email: no email");
  await inspect(page, "import-columns");
  await dialog.getByRole("checkbox", { name: /^Line 2/ }).check();
  await inspect(page, "import-remarks");

  // Someone else adds one of the players in the meantime, so the import asks again.
  await server.run(token, `directoryEntryCreate(clubId: "${club}", input: { name: "Cy Lund" }) { __typename }`);
  await button(dialog, "Import 3 players").click();
  await expect(dialog).toContainText("2 duplicates");
  await button(dialog, "Import 2 players").click();
  await expect(page.getByText("2 players added.")).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(row(page, "Ada King")).toHaveCount(2);
  await expect(row(page, "Bao Tran")).toContainText("Bee");
});

test("teams are imported from a file whose titles are unknown", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const id = await server.tournament(token, `name: "Cup", maxTeamSize: 2, stages: [{ format: SINGLE_ELIMINATION }]`);
  const page = await visit(`/tournaments/${id}/teams`, token);
  await expect(button(page, "Import teams from a file")).toBeVisible();
  await inspect(page, "import-teams-button");
  const dialog = await choose(page, "Joukkue;Pelaajat\nOwls;Ada, Bo\nFoxes;Cy\n");
  await expect(dialog.getByRole("alert")).toContainText("choose the column that holds the names");
  await expect(button(dialog, "Import 0 teams")).toBeDisabled();
  await inspect(page, "import-unknown");

  await dialog.getByLabel("Line with the titles").selectOption("Titles on line 1");
  await dialog.getByLabel("Read “Joukkue” as").selectOption("Team name");
  await dialog.getByLabel("Read “Pelaajat” as").selectOption("All players");
  await expect(dialog).toContainText("Ada · Bo");
  await inspect(page, "import-teams");
  await button(dialog, "Import 2 teams").click();
  await expect(dialog).toBeHidden();
  await expect(row(page, "Owls")).toContainText("Ada, Bo");
});

test("Challonge's files are shown before they become a tournament", async ({ server, visit }) => {
  const token = await server.guest("Olive");
  const page = await visit("/tournaments", token);
  const person = (name: string, index: number) => ({ id: `${index + 1}`, type: "participant", attributes: { name } });
  const sides = [{ participant_id: 1 }, { participant_id: 2 }];
  const final = { state: "complete", round: 1, winner_id: 2, score_in_sets: [[1, 3]], points_by_participant: sides };
  const event = { name: "Spring Open", private: true, tournament_type: "single elimination" };
  const files = [
    { id: "9", type: "tournament", attributes: event },
    ["Ada", "Bo", "Cy"].map(person),
    [{ id: "5", type: "match", attributes: final }],
  ].map((data, index) => ({
    name: `${index}.json`,
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ data })),
  }));

  await page.locator("input[type=file]").setInputFiles(files.slice(0, 2));
  await expect(page.getByRole("alert")).toContainText("The files have no match.");
  await page.locator("input[type=file]").setInputFiles(files);
  const dialog = page.getByRole("dialog", { name: "Check Spring Open" });
  await expect(dialog).toContainText(/Its players and organisers.*BoAda.*never played: Cy/);
  expect((await server.ask(token, "{ viewer { tournaments { nodes { id } } } }")).tournaments.nodes).toEqual([]);
  await inspect(page, "import-challonge");
  await button(dialog, "Import 2 teams").click();
  await expect(page.getByRole("heading", { name: "Spring Open", level: 1 })).toBeVisible();
});

test("a file of hands in Windows-1250 is shown first, with its names whole", async ({ server, visit }) => {
  const page = await visit("/hands/import", await server.guest("Ada"));
  // Each character of the string stands for one byte. The names are "Michał Żółć" and "Łukasz Wąsik".
  const hand = "1/2. BB (Micha\xb3 \xaf\xf3\xb3\xe6): 90. BTN (\xa3ukasz W\xb9sik): 90. BTN folds\n\n";
  const file = { name: "hands.txt", mimeType: "text/plain", buffer: Buffer.from(hand + hand, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText(/Michał Żółć.*Łukasz Wąsik/s).first()).toBeVisible();
  await inspect(page, "import-hands");
  await button(page, "Store 2 hands").click();
  await expect(page.getByText("2 hands stored.")).toBeVisible();
});
