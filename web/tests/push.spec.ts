// Chromium can't reach a push service in these tests. A mock service decrypts each message and delivers it to the real
// service worker.

import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { launching } from "../playwright.config";
import { expect, test } from "./harness";

// The headless shell shows no notifications.
test.use({ launchOptions: launching("chromium") });

const PASSWORD = "seven plums on a ladder";
const browserKey = createECDH("prime256v1");
const auth = randomBytes(16);
browserKey.generateKeys();

/** Decrypts a push message, as RFC 8291 describes. */
function decrypt(body: Buffer): string {
  const salt = body.subarray(0, 16);
  const serverKey = body.subarray(21, 86);
  const sealed = body.subarray(86);
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), browserKey.getPublicKey(), serverKey]);
  const secret = Buffer.from(hkdfSync("sha256", browserKey.computeSecret(serverKey), auth, info, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** Checks a request's VAPID authorisation against RFC 8292, and against Apple's rule for the subject. */
function isAuthorised({ headers }: IncomingMessage, serverKey: string): boolean {
  const [, signed, payload, signature, k] = headers.authorization!.match(/^vapid t=([^.]+\.([^.]+))\.(.+), k=(.+)$/)!;
  const [x, y] = [1, 33].map((at) => Buffer.from(k, "base64url").toString("base64url", at, at + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const { aud, sub, exp } = JSON.parse(Buffer.from(payload, "base64url").toString());
  const isSigned = verify(
    "sha256",
    Buffer.from(signed),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  const hoursLeft = (exp - Date.now() / 1000) / 3600;
  return (
    isSigned &&
    k === serverKey &&
    aud === `http://${headers.host}` &&
    /^mailto:.+@.+\..+/.test(sub) &&
    hoursLeft > 0 &&
    hoursLeft < 24
  );
}

test("pushes go on through a renewed subscription and a new password, and a later call replaces an earlier", async ({
  server,
  visit,
}) => {
  await server.stop();
  await server.start("--allow-outbound", "127.0.0.1", "--push-contact", "mailto:ops@example.com");
  const { token } = await server.run(null, `accountCreate(username: "ada", password: "${PASSWORD}") { token }`);
  const page = await visit("/account", token, { permissions: ["notifications"] });
  const olive = await server.guest("Olive");
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  const tools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [it] }) => it && resolve(it.registrationId)),
  );
  await tools.send("ServiceWorker.enable");

  const serverKey = await server.ask(null, "{ pushPublicKey }");
  const reached = [] as string[];
  const service = createServer(async (request, response) => {
    if (!isAuthorised(request, serverKey)) return response.writeHead(403).end();
    const data = decrypt(await buffer(request));
    reached.push(request.url!);
    await tools.send("ServiceWorker.deliverPushMessage", {
      origin: server.url,
      registrationId: await registered,
      data,
    });
    response.writeHead(201).end();
  });
  await once(service.listen(0, "127.0.0.1").unref(), "listening");
  const keys = { p256dh: browserKey.getPublicKey("base64url"), auth: auth.toString("base64url") };
  const subscription = (path: string) =>
    `async () => ({ endpoint: "http://127.0.0.1:${(service.address() as AddressInfo).port}${path}",
      toJSON: () => ({ keys: ${JSON.stringify(keys)} }) })`;
  const [worker] = page.context().serviceWorkers();
  const subscribed = async (cause: () => Promise<unknown>) => {
    const sent = page
      .context()
      .waitForEvent("response", (it) => it.request().postData()?.includes("pushSubscribe") ?? false);
    await cause();
    await sent;
  };

  const id = await server.tournament(olive, `name: "Cup", stages: [{ format: SINGLE_ELIMINATION }]`, ["Foxes"]);
  await server.run(token, `teamRegister(tournamentId: "${id}", name: "Owls") { __typename }`);
  const tables = `tournamentAddStations(tournamentId: "${id}", names: ["Table 1", "Table 2"]) {
    tournament { stations { id } }
  }`;
  const { stations } = (await server.run(olive, tables)).tournament;
  // Chromium can drop a notification if notifications are listed while it is being shown, so they are listed
  // afterwards.
  await worker.evaluate(`{
    const show = registration.showNotification.bind(registration);
    registration.showNotification = async (...what) => {
      await show(...what);
      self.shown = (await registration.getNotifications()).map((it) => it.body);
    };
  } undefined`);
  const shown = () => worker.evaluate("self.shown");

  await worker.evaluate(`void (registration.pushManager.getSubscription = ${subscription("/first")})`);
  await subscribed(() => page.reload());
  const start = `tournamentStart(tournamentId: "${id}") { tournament { matches { id } } }`;
  const [match] = (await server.run(olive, start)).tournament.matches;
  await expect.poll(shown).toEqual(["Your match against Foxes in Cup is ready."]);
  async function call(table: number) {
    await server.run(
      olive,
      `matchAssignStation(matchId: "${match.id}", stationId: "${stations[table - 1].id}") { __typename }`,
    );
    await server.run(olive, `matchCall(matchId: "${match.id}") { __typename }`);
    await expect.poll(shown).toEqual([`Go to Table ${table} for your match against Foxes in Cup.`]);
  }

  await page.getByRole("button", { name: "Change your password" }).click();
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("eight plums on a ladder");
  await subscribed(() => page.keyboard.press("Enter"));
  await call(1);

  await subscribed(() =>
    worker.evaluate(`
      registration.pushManager.getSubscription = async () => null;
      registration.pushManager.subscribe = ${subscription("/renewed")};
      dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} }))`),
  );
  await call(2);
  await expect.poll(() => reached).toContain("/renewed");
});
