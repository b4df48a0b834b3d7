// An import into a club's directory while results are being reported. SQLite has one writer at a time, so a result
// has to wait for whatever the import is writing.

import { strictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { upload } from "../graphql.js";
import { costOf, elapsedMs, range } from "../measure.js";
import type { Podium } from "../podium.js";
import type { GrowthBenchmark } from "./benchmark.js";
import { type Club, createClub } from "./club.js";
import { PEAK_MEMORY, prepareInstallation } from "./installation.js";

const [TEAMS, PAUSE_MS] = [512, 50];
const SYLLABLES =
  "an ber ca do el fi gar ha is jo ka łu ma ne o'b pe qui ro sa té ul vi wa xi yo zo mi son li da".split(" ");

interface Evening {
  club: Club;
  /** The ids of the matches in the bracket's first round. */
  matches: string[];
}

/** Returns a CSV file of up to 100,000 people, whose names combine 200 given names with 500 surnames. */
function contacts(rows: number): File {
  const word = (number: number) => SYLLABLES[number % 30] + SYLLABLES[Math.floor(number / 30)];
  const lines = range(rows).map((row) => {
    // Multiplying by a prime puts the names out of order, as they would be in a real file.
    const person = (row * 7919) % 100_000;
    return `${word(person % 200)}n ${word(Math.floor(person / 200))}sky,person${person}@example.com`;
  });
  return new File([["name,email", ...lines].join("\n")], "contacts.csv");
}

async function startEvening(podium: Podium): Promise<Evening> {
  const club = await createClub(podium);
  const { matches } = await podium.startTournament(club.token, TEAMS);
  return { club, matches: matches.slice(0, TEAMS / 2) };
}

async function measure(podium: Podium, { club, matches }: Evening, rows: number): Promise<number[]> {
  let reported = 0;
  // Once every match has a result, the results are corrected in turn, so they never run out.
  const report = () =>
    podium.report(club.token, matches[reported % matches.length], 2 + Math.floor(reported++ / matches.length));
  // The first result loads the tournament, which is no fault of the import.
  await report();

  const file = contacts(rows);
  const mutation = "mutation($id: ID!, $file: Upload!) { directoryImport(clubId: $id, file: $file) { createdCount } }";
  let [isImporting, longestWait, importMs] = [true, 0, 0];
  const runImport = async () => {
    importMs = await elapsedMs(async () => {
      const imported = await upload<{ createdCount: number }>(
        podium.server.address,
        mutation,
        { id: club.id },
        file,
        club.token,
      );
      strictEqual(imported.createdCount, rows);
    });
    isImporting = false;
  };
  const reportResults = async () => {
    while (isImporting) {
      longestWait = Math.max(longestWait, await elapsedMs(report));
      await sleep(PAUSE_MS);
    }
  };
  const seconds = await costOf([podium.server.pid], () => Promise.all([runImport(), reportResults()]));
  return [longestWait, importMs / 1000, seconds];
}

export const directoryImport: GrowthBenchmark = {
  name: "import",
  unit: "rows",
  sizes: [10_000, 100_000],
  figures: [
    { label: "The longest that a result waited during an import", unit: "ms", max: 1000 },
    { label: "The import, elapsed", unit: "s" },
    { label: "The import and the results, CPU", unit: "s" },
    PEAK_MEMORY,
  ],
  prepare: (rows) => prepareInstallation(startEvening, (podium, evening) => measure(podium, evening, rows)),
};
