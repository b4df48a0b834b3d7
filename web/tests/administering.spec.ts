import { createHmac } from "node:crypto";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { test as base, button, confirm, expect, inspect, link, row, tap } from "./harness";
import type { Server } from "./server";

const BRACKET = 'name: "Friday Cup", stages: [{ format: SINGLE_ELIMINATION }]';

interface Receiver {
  url: string;
  /** The status that it answers with. */
  status: number;
  requests: { headers: IncomingHttpHeaders; body: string }[];
}

const test = base.extend<{ receiver: Receiver }>({
  async receiver({ server }, use) {
    const receiver: Receiver = { url: "", status: 204, requests: [] };
    const listener = createServer(async (request, response) => {
      receiver.requests.push({ headers: request.headers, body: await text(request) });
      response.writeHead(receiver.status).end();
    }).listen(0, "127.0.0.1");
    await once(listener, "listening");
    receiver.url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`;
    await server.stop();
    await server.start("--allow-outbound", "127.0.0.1/32");
    await use(receiver);
    listener.close().closeAllConnections();
  },
});

function isSignedWith(secret: string, { headers, body }: Receiver["requests"][number]): boolean {
  const key = Buffer.from(secret.replace("whsec_", ""), "base64");
  const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
  return String(headers["webhook-signature"]).includes(createHmac("sha256", key).update(signed).digest("base64"));
}

async function takeSecret(page: Page): Promise<string> {
  const secret = await page.getByLabel("Secret", { exact: true }).inputValue();
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  return secret;
}

async function chooseOption(page: Page, name: string) {
  await button(page, /^Options for http/).click();
  await page.getByRole("menuitem", { name }).click();
}

/** Returns the code of the error that a request gets, or "OK". */
async function outcome(server: Server, token: string, query: string): Promise<string> {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  const response = await fetch(`${server.url}/graphql`, { method: "POST", headers, body: JSON.stringify({ query }) });
  return (await response.json()).errors?.[0].extensions.code ?? "OK";
}

test("a poker tournament's webhook is added, tested, mended and deleted", async ({ server, visit, receiver }) => {
  const token = await server.guest("Tess");
  const id = await server.poker(token, await server.club(token, ["Ada", "Bao"]));
  const page = await visit(`/poker/${id}/settings`, token);
  await tap(page, "Webhooks, Add a webhook");
  await page.getByLabel("Address to send to").fill(receiver.url);
  await inspect(page, "webhook-new");
  await button(page, "Add").click();
  await expect(page.getByText("This secret is shown only once.")).toBeVisible();
  await inspect(page, "webhook-secret");
  const secret = await takeSecret(page);

  await button(page, "Send a test").click();
  await expect(row(page, "Test")).toContainText("Delivered");
  expect(isSignedWith(secret, receiver.requests[0])).toBe(true);

  await chooseOption(page, "Make a new secret");
  await confirm(page, "Make a new secret");
  const newSecret = await takeSecret(page);
  expect(newSecret).not.toBe(secret);

  await chooseOption(page, "Edit");
  await button(page, "Sends 4 kinds of event").click();
  await expect(page.getByLabel("Match ready")).toHaveCount(0);
  await page.getByLabel("Settings changed").check();
  await inspect(page, "webhook-events");
  await button(page.getByRole("dialog"), "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("Sends 5 kinds of event")).toBeVisible();

  receiver.status = 410;
  await server.run(token, `pokerTournamentUpdate(tournamentId: "${id}", input: { name: "Finals" }) { __typename }`);
  const delivery = row(page, "Settings changed");
  await expect(delivery).toContainText("Given up · Answered 410");
  await expect(page.getByText("Nothing is being sent.")).toBeVisible();
  await delivery.getByText("Settings changed", { exact: true }).click();
  await button(page, "Switch on").evaluate((it) => it.scrollIntoView({ block: "center" }));
  await inspect(page, "webhook-deliveries");

  receiver.status = 204;
  await button(delivery, "Send again").click();
  await confirm(page, "Switch on and send");
  await expect(delivery).toContainText("Delivered");
  expect(isSignedWith(newSecret, receiver.requests.at(-1)!)).toBe(true);

  await chooseOption(page, "Switch off");
  await confirm(page, "Switch off");
  await button(page, "Switch on").click();
  await expect(page.getByText("Nothing is being sent.")).toBeHidden();
  await chooseOption(page, "Delete");
  await confirm(page, "Delete");
  await expect(button(page, "Send a test")).toBeHidden();
});

test("a club's webhook keeps its older deliveries on screen as new ones come", async ({ server, visit, receiver }) => {
  const token = await server.guest("Tess");
  const [club] = await server.club(token, []);
  const page = await visit(`/clubs/${club}/settings`, token);
  await tap(page, "Webhooks, Add a webhook");
  await page.getByLabel("Address to send to").fill(receiver.url);
  await button(page, "Add").click();
  await takeSecret(page);
  const [{ id }] = (await server.ask(token, `{ club(id: "${club}") { webhooks { id } } }`)).webhooks;
  const ping = () => server.run(token, `webhookPing(webhookId: "${id}") { __typename }`);
  for (let sent = 0; sent < 12; sent++) await ping();
  await tap(page, "Deliveries, Show more");
  await expect(row(page, "Test")).toHaveCount(12);
  await ping();
  await expect(row(page, "Test")).toHaveCount(13);
});

test("a bracket's Manage tab makes a webhook, and a key that reports", async ({ server, visit, receiver }) => {
  const token = await server.guest("Tess");
  const id = await server.tournament(token, BRACKET, ["Owls", "Foxes"]);
  const page = await visit(`/tournaments/${id}/manage`, token);
  await tap(page, "Webhooks, Add a webhook");
  await page.getByLabel("Address to send to").fill(receiver.url);
  await button(page.getByRole("dialog"), "Add").click();
  await takeSecret(page);
  await button(page, "API keys").click();
  await page.getByLabel("What the key is for").fill("Scoreboard");
  await button(page, "Make a key").click();
  const key = await takeSecret(page);

  const start = `tournamentStart(tournamentId: "${id}") { tournament { playableMatches { id } } }`;
  const [final] = (await server.run(token, start)).tournament.playableMatches;
  await server.run(key, `matchReport(matchId: "${final.id}", result: { homeScore: 2, awayScore: 1 }) { __typename }`);
  await expect.poll(() => receiver.requests.map(({ body }) => JSON.parse(body).type)).toContain("match.ended");
});

test("a key reports for its club or only reads, until it is revoked", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const club = await server.club(token, ["Ada", "Bao"]);
  const id = await server.poker(token, club);
  const page = await visit(`/clubs/${club[0]}`, token);
  await link(page, "Settings").click();
  await button(page, "API keys").click();
  await page.getByLabel("What the key is for").fill("Floor bot");
  await button(page, "Make a key").click();
  const reporter = await takeSecret(page);
  await expect(row(page, "Floor bot")).toContainText("Reads and reports results");
  await inspect(page, "club-keys");

  await link(page, "Account").click();
  await expect(page.getByRole("heading", { name: "Account" })).toBeVisible();
  await button(page, "API keys").click();
  await page.getByLabel("What the key is for").fill("Overlay");
  await button(page, "Make a key").click();
  const reader = await takeSecret(page);
  await inspect(page, "account-keys");

  const pause = `mutation { pokerClockPause(tournamentId: "${id}") { __typename } }`;
  expect(await outcome(server, reader, pause)).toBe("FORBIDDEN");
  expect(await outcome(server, reporter, pause)).toBe("OK");
  await button(page, "Revoke Floor bot").click();
  await confirm(page, "Revoke");
  await expect(row(page, "Floor bot")).toHaveCount(0);
  expect(await outcome(server, reporter, pause)).toBe("UNAUTHENTICATED");
});

test("an admin bans a player from their profile or by id, and lifts the ban", async ({ server, visit }) => {
  const [admin, bo] = [await server.admin("root"), await server.guest("Bo")];
  const who = "{ viewer { player { id } } }";
  const { id } = (await server.ask(bo, who)).player;
  await expect((await visit("/account/admin", bo)).getByText("This is for the server's admins.")).toBeVisible();

  const page = await visit(`/players/${id}`, admin);
  await button(page, "Ban this player").click();
  await page.getByLabel("Reason").fill("Spam");
  await inspect(page, "ban");
  await button(page.getByRole("dialog", { name: "Ban Bo?" }), "Ban").click();
  await expect(row(page, "Bo")).toContainText("Spam");
  expect(await outcome(server, bo, who)).not.toBe("OK");
  await inspect(page, "bans");
  await button(page, "Lift").click();
  await confirm(page, "Lift");
  await expect(page.getByText("Nobody is banned.")).toBeVisible();
  expect(await outcome(server, bo, who)).toBe("OK");

  await page.getByLabel("Player's id or profile link").fill("Bo");
  await button(page, "Ban…").click();
  await expect(page.getByText("No player has that id.")).toBeVisible();
  await page.getByLabel("Player's id or profile link").fill(`${server.url}/players/${id}`);
  await tap(page, "Ban…, Ban");
  await expect(button(page, "Lift")).toBeVisible();
});

test("an admin retries a job that failed", async ({ server, visit }) => {
  // A deleted hand's video can't be cleared away while a file is where the folder of videos should be.
  const obstacle = `${server.dataDir}/exports`;
  writeFileSync(obstacle, "");
  const admin = await server.admin("root");
  const history = JSON.stringify("Blinds $1/$2\nSB (Wren): $64. BB (Kite): $180\nHero: BB with Ah Qh\nWren folds");
  const [{ id }] = (await server.run(admin, `handImport(text: ${history}) { hands { id } }`)).hands;
  await server.run(admin, `handExportVideo(handId: "${id}") { __typename }`);
  await server.run(admin, `handDelete(handId: "${id}") { __typename }`);
  const failed = async () => (await server.ask(admin, "{ failedJobs { nodes { kind } } }")).nodes;
  await expect.poll(failed).toContainEqual({ kind: "delete_files" });

  const page = await visit("/account", admin);
  await link(page, "Server admin").click();
  await link(page, "Failed jobs").click();
  const job = row(page, "delete_files");
  await expect(job).toContainText("Next attempt");
  await inspect(page, "failed-jobs");
  // The job is also retried by itself, so it has to keep failing until the button has been pressed.
  await button(job, "Retry").click();
  await expect(page.getByText("It runs again now.")).toBeVisible();
  rmSync(obstacle);
  await expect.poll(failed).toEqual([]);
  await button(page, "Refresh").click();
  await expect(job).toBeHidden();
});

test("a club is deleted after its poker tournament, which asks for its name", async ({ server, visit }) => {
  const token = await server.guest("Tess");
  const club = await server.club(token, ["Ada", "Bao"]);
  await server.poker(token, club);
  const page = await visit(`/clubs/${club[0]}/settings`, token);
  await button(page, "Delete the club").click();
  await expect(page.getByText("once it has no tournaments")).toBeVisible();
  await inspect(page, "club-not-empty");
  await link(page, "Friday night").click();
  await tap(page, "Delete the tournament, Delete for good");
  await expect(page.getByText("Nothing was deleted.")).toBeVisible();
  await page.getByLabel("Type “Friday night” to confirm").fill("friday night");
  await inspect(page, "poker-delete");
  await button(page, "Delete for good").click();

  await expect(page.getByRole("heading", { name: "River Rats" })).toBeVisible();
  await link(page, "Settings").click();
  await tap(page, "Delete the club, Delete for good");
  await confirm(page, "Delete for good");
  await expect(page.getByLabel("Name of a new club")).toBeVisible();
  await expect(page.getByText("River Rats")).toBeHidden();
  expect((await server.ask(token, "{ viewer { clubs { role } } }")).clubs).toEqual([]);
});
