import { button, confirm, expect, giveName, inspect, link, row, test } from "./harness";

const CSV =
  "Name,Email\nAda Lovelace,ada@example.com\nada lovelace,\nAda Lovelase,al@example.org\n,bo@example.com\nBao Tran,\n";

test("a club takes on staff, and imports, merges and hands over entries", async ({ visit }) => {
  const admin = await visit("/clubs");
  await admin.getByLabel("Name of a new club").fill("River Rats");
  await button(admin, "Create").click();
  await giveName(admin, "Tess");

  await link(admin, "People").click();
  const staff = await visit(await admin.getByLabel("Invitation link").inputValue());
  await button(staff, "Join the club").click();
  await giveName(staff, "Uma");
  await expect(link(staff, "League")).toBeVisible();
  await expect(link(staff, "Directory")).toBeHidden();
  await admin.reload();
  await admin.getByLabel("Role of Uma").selectOption("Staff");
  await expect(admin.getByLabel("Role of Uma")).toHaveValue("STAFF");
  await inspect(admin, "club-people");

  await link(admin, "Directory").click();
  await expect(button(admin, "Import")).toBeVisible();
  await admin
    .locator("input[type=file]")
    .setInputFiles({ name: "players.csv", mimeType: "text/csv", buffer: Buffer.from(CSV) });
  await expect(admin.getByRole("dialog")).toContainText(/1 bad row.*Line 5.*1 duplicate.*Line 3.*1 near match.*Line 4/);
  await button(admin, "Import 3 players").click();

  await button(admin, "Options for Ada Lovelase").click();
  await admin.getByRole("menuitem", { name: "Merge into…" }).click();
  await button(admin.getByRole("dialog"), /^Ada Lovelace/).click();
  await expect(admin.getByRole("row", { name: /^Email/ }).getByRole("cell")).toHaveText([
    "ada@example.com",
    "al@example.org",
  ]);
  await inspect(admin, "directory-merge");
  await button(admin, "Merge").click();
  await expect(admin.getByRole("dialog")).toBeHidden();
  await expect(row(admin, "Ada")).toHaveCount(1);
  await inspect(admin, "directory");

  await staff.reload();
  await link(staff, "Directory").click();
  await staff.getByLabel("Search by name").fill("tra");
  await expect(row(staff, "Ada")).toBeHidden();
  await button(staff, "Options for Bao Tran").click();
  await staff.getByRole("menuitem", { name: "Link to claim it" }).click();
  const bao = await visit(await staff.getByRole("textbox", { name: "Link to claim it" }).inputValue());
  await expect(bao.getByText("This link is for Bao Tran, who plays at River Rats.")).toBeVisible();
  await button(bao, "Claim your results").click();
  await giveName(bao, "Bao");
  await expect(bao.getByRole("heading", { name: "Clubs" })).toBeVisible();

  await link(admin, "People").click();
  await button(admin, "Options for Uma").click();
  await admin.getByRole("menuitem", { name: "Remove" }).click();
  await confirm(admin, "Remove");
  await expect(row(admin, "Uma")).toBeHidden();
});

test("a QR code is read by the camera or from a photo, and results reach the league", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const [club, players] = await server.club(token, ["Ada", "Bao", "Cy"]);
  const id = await server.poker(token, [club, players.slice(0, 2)]);
  const page = await visit(`/clubs/${club}/directory`, token);
  await button(page, "Options for Cy").click();
  await page.getByRole("menuitem", { name: "QR code" }).click();
  await inspect(page, "directory-qr");
  const photo = await page.getByRole("img", { name: "QR code of Cy" }).screenshot();

  await page.goto(`/poker/${id}`);
  await button(page, "Buy in").click();
  await page.evaluate(`navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error("refused"))`);
  await button(page, "Scan a QR code").click();
  await expect(page.getByText("The camera can't be used here.")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles({ name: "photo.png", mimeType: "image/png", buffer: photo });
  await button(page, "Someone else").click();

  // The fake camera shows the QR code image that the server makes.
  const { directory } = await server.ask(
    token,
    `{ club(id: "${club}") { directory(search: "cy") { nodes { qrCodeUrl } } } }`,
  );
  await page.evaluate(
    async ([url, token]) => {
      const picture = await createImageBitmap(
        await (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).blob(),
      );
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
      setInterval(() => canvas.getContext("2d")!.drawImage(picture, 120, 40, 400, 400), 50);
      navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
    },
    [directory.nodes[0].qrCodeUrl, token],
  );
  await button(page, "Scan a QR code").click();
  await button(page, "Take $50").click();
  await expect(page.getByRole("dialog", { name: "Receipt 3" })).toContainText("Cy");

  for (const player of players.slice(0, 2))
    await server.run(
      token,
      `pokerBust(tournamentId: "${id}", playerId: "${player}", hitmanId: "${players[2]}") { __typename }`,
    );
  await page.goto("/clubs");
  await inspect(page, "clubs");
  await link(page, /River Rats/).click();
  await link(page, "League").click();
  await expect(page.getByRole("row").nth(1).locator("td, th")).toHaveText(["1", "Cy", "1", "1", "2", "3"]);
  await inspect(page, "club-league");
});
