// A full venue: phones on one address follow a bracket while its stations report results, under the default limits.

import { ok, strictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuOf, elapsedMs, figure, peakResidentKiB, percentile, range, sum, table } from "../measure.js";
import { Podium } from "../podium.js";
import { Browser, entryAssets, textOf } from "./browser.js";
import { Phone } from "./phone.js";
import { Room } from "./room.js";
import { addStations, reportResults } from "./stations.js";

const [PHONES, TEAMS] = [2000, 256];
/** The phones arrive during the first period, and the event goes on for the second after the last has loaded. */
const [ARRIVAL_MS, FOLLOWING_MS] = [20_000, 60_000];
/** How long the phones have to receive the last results, after which a result counts as missed. */
const LAST_RESULTS_MS = 10_000;

async function openRoom(podium: Podium, organiser: string): Promise<Room> {
  const { address } = podium.server;
  const { id, matches } = await podium.startTournament(organiser, TEAMS, {
    visibility: "PUBLIC",
    stationMode: "ASSIGN",
  });
  await addStations(podium, organiser, id);
  const assets = entryAssets(textOf(await new Browser(address).page("/")));
  ok(assets.length > 0, "the page names no assets, so this build of Podium has no front end");
  return new Room(address, id, matches.length, assets);
}

async function signUp(podium: Podium): Promise<void> {
  const create = `mutation {
    accountCreate(username: "ada", password: "seven plums on a ladder", name: "Ada") { token } }`;
  const { token } = await podium.request<{ token: string }>(undefined, create);
  const { player } = await podium.request<{ player: { name: string } }>(token, "{ viewer { player { name } } }");
  strictEqual(player.name, "Ada");
}

/** Plays the event, and returns the milliseconds that each phone took to load and the newcomer took to sign up. */
async function play(podium: Podium, organiser: string, room: Room, phones: Phone[]) {
  const stations = reportResults(podium, organiser, room);
  const arrivals = phones.map(async (phone, index) => {
    await sleep((index * ARRIVAL_MS) / phones.length);
    return elapsedMs(() => phone.arrive());
  });
  // The newcomer comes with the last phone, when the address has made the most requests.
  const newcomer = sleep(ARRIVAL_MS).then(() => elapsedMs(() => room.attempt("The newcomer", signUp(podium))));
  const [loadMs, signUpMs] = await Promise.all([Promise.all(arrivals), newcomer]);
  console.error("  every phone has arrived");
  await sleep(FOLLOWING_MS);
  room.isOpen = false;
  await stations;
  return { loadMs, signUpMs };
}

export async function venue(): Promise<string> {
  const podium = await Podium.startWithLimits();
  const { pid } = podium.server;
  const organiser = await podium.guest();
  const room = await openRoom(podium, organiser);
  const phones = range(PHONES).map(() => new Phone(room));

  const [began, clientBefore] = [performance.now(), process.cpuUsage()];
  const playing = play(podium, organiser, room, phones);
  const serverSeconds = await cpuOf([pid], () => playing);
  const clientSeconds = sum(Object.values(process.cpuUsage(clientBefore))) / 1e6;
  const seconds = (performance.now() - began) / 1000;
  const { loadMs, signUpMs } = await playing;

  const countMissed = () => sum(phones.map((phone) => phone.resultsMissed));
  for (const end = performance.now() + LAST_RESULTS_MS; countMissed() > 0 && performance.now() < end;) await sleep(500);
  for (const [reason, count] of room.refusals) console.error(`  refused ${count} times: ${reason}`);

  const refusals = sum([...room.refusals.values()]);
  const following = phones.filter((phone) => phone.isFollowing).length;
  const missed = countMissed();
  const slowDelay = percentile(room.delays, 99) ?? NaN;
  const peakMB = (peakResidentKiB(pid) * 1024) / 1e6;
  const target = (text: string | number, isMet: boolean) => `${text}${isMet ? "" : ", missed"}`;
  return table([
    ["Figure", "Measured", "Target"],
    ["Phones that followed the event", following, target(PHONES, following === PHONES)],
    ["Results reported", room.acknowledged, ""],
    ["Refusals", refusals, target(0, refusals === 0)],
    ["Results that did not reach a phone", missed, target(0, missed === 0)],
    ["From a result to a phone, median", `${figure(percentile(room.delays, 50) ?? NaN)} ms`, ""],
    ["From a result to a phone, 99th percentile", `${figure(slowDelay)} ms`, target("≤ 1000 ms", slowDelay <= 1000)],
    ["Loading the app and the bracket, 99th percentile", `${figure(percentile(loadMs, 99))} ms`, ""],
    ["The newcomer's sign-up", `${figure(signUpMs)} ms`, ""],
    ["Cores used by the server", figure(serverSeconds / seconds), ""],
    ["Cores used by the clients", figure(clientSeconds / seconds), ""],
    ["The server's peak memory", `${figure(peakMB)} MB`, target("< 300 MB", peakMB < 300)],
  ]);
}
