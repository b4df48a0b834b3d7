import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser } from "./browser.mjs";
import { arrangeBracket, startServer } from "./server.mjs";

const PASSWORD = "seven plums on a ladder";
const CREATE = "Create an account and claim";
const SIGN_IN = "Sign in and claim";
const DONE = "Done. Your place on Owls in Friday Cup is now on your account.";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

async function open(t, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(15_000);
  await page.goto(url);
  return page;
}

/** Opens the claim link of the one player on the top seed. */
async function openLink(t, { player = "Ada", team = "Owls", name } = {}) {
  const server = await startServer(t);
  const cup = await arrangeBracket(server, { name, teams: [{ name: team, playerNames: [player] }, { name: "Foxes" }] });
  const query = "query($id: ID!) { tournament(id: $id) { teams { players { id name isGuest } claims { url } } } }";
  const readTeam = async () => (await cup.ask(query, { id: cup.id })).tournament.teams[0];
  return { server, page: await open(t, (await readTeam()).claims[0].url), readTeam };
}

async function submit(page, button, password = PASSWORD) {
  await page.getByLabel("User name").fill("lovelace");
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: button }).click();
}

/** Waits for the first word, so that a difference in the rest is shown as one. */
async function assertSays(page, text) {
  assert.equal(await page.getByRole("status").filter({ hasText: text.split(" ")[0] }).textContent(), text);
}

async function account(server, action) {
  const data = await server.ask(
    `mutation($password: String!) { ${action}(username: "lovelace", password: $password) { viewer { player { id } } } }`,
    { password: PASSWORD },
  );
  return data[action].viewer.player.id;
}

test("A person creates an account and claims their place, keeping the typed-in name", async (t) => {
  const { server, page, readTeam } = await openLink(t);
  await assertSays(page, "This link is for Ada, who plays on Owls in Friday Cup.");
  await submit(page, CREATE);
  await assertSays(page, DONE);
  assert.equal(await page.locator("form").isVisible(), false);
  const id = await account(server, "accountSignIn");
  assert.deepEqual(await readTeam(), { players: [{ id, name: "Ada", isGuest: false }], claims: [] });
});

test("A wrong password claims nothing, and the right one then works", async (t) => {
  const { server, page, readTeam } = await openLink(t);
  const id = await account(server, "accountCreate");
  const unclaimed = await readTeam();

  await submit(page, SIGN_IN, "six plums on a ladder");
  assert.match(await page.getByRole("alert").filter({ hasText: /\S/ }).textContent(), /password/i);
  assert.deepEqual(await readTeam(), unclaimed);

  await submit(page, SIGN_IN);
  await assertSays(page, DONE);
  assert.equal(await page.locator("#problem").textContent(), "");
  assert.deepEqual(await readTeam(), { players: [{ id, name: "lovelace", isGuest: false }], claims: [] });
});

test("A used link says so, and shows no form", async (t) => {
  const { page } = await openLink(t);
  await submit(page, CREATE);
  await assertSays(page, DONE);
  await page.reload();
  await assertSays(page, "This link has been used or replaced. Ask the organiser for a new one.");
  assert.equal(await page.locator("form").isVisible(), false);
});

test("Markup in a name stays text", async (t) => {
  const [player, team, name] = [1, 2, 3].map((n) => `<img src=x onerror="document.title=${n}">`);
  const { page } = await openLink(t, { player, team, name });
  await assertSays(page, `This link is for ${player}, who plays on ${team} in ${name}.`);
  await submit(page, CREATE);
  await assertSays(page, `Done. Your place on ${team} in ${name} is now on your account.`);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.title(), "Claim your place");
});

test("A link to a directory entry attaches it to the new account", async (t) => {
  const server = await startServer(t);
  const { token } = (await server.ask('mutation { guestCreate(name: "Admin") { token } }')).guestCreate;
  const headers = { authorization: `Bearer ${token}` };
  const ask = async (query, variables) => Object.values(await server.ask(query, variables, headers))[0];
  const { club } = await ask('mutation { clubCreate(name: "Riverside") { club { id } } }');
  const create = 'mutation($id: ID!) { directoryEntryCreate(clubId: $id, input: { name: "Ada" }) { entry { id } } }';
  const { entry } = await ask(create, club);
  const { url } = await ask("mutation($id: ID!) { directoryClaimLinkCreate(entryId: $id) { url } }", entry);

  const page = await open(t, url);
  await assertSays(page, "This link is for Ada, who plays at Riverside.");
  await submit(page, CREATE);
  await assertSays(page, "Done. Your place at Riverside is now on your account.");
  const claimed = await ask("query($id: ID!) { node(id: $id) { ... on DirectoryEntry { player { id } } } }", entry);
  assert.equal(claimed.player.id, await account(server, "accountSignIn"));
});
