// A player imports PokerStars hands, in requests of the size that the import screen sends.

import { strictEqual } from "node:assert";
import { range } from "../measure.js";
import type { Podium } from "../podium.js";
import type { GrowthBenchmark } from "./benchmark.js";
import { PEAK_MEMORY, prepareInstallation } from "./installation.js";

const HANDS_PER_REQUEST = 500;
const IMPORT = "mutation($text: String!) { handImport(text: $text) { hands { id } duplicateCount } }";

function hand(number: number): string {
  return `PokerStars Hand #${number}:  Hold'em No Limit ($1/$2 USD) - 2030/05/01 19:00:00 ET
Table 'Quay' 6-max Seat #3 is the button
Seat 1: Wren ($200 in chips)
Seat 2: Kite ($${200 + number} in chips)
Seat 3: Tern ($200 in chips)
Wren: posts small blind $1
Kite: posts big blind $2
*** HOLE CARDS ***
Dealt to Tern [As Kh]
Tern: raises $4 to $6
Wren: folds
Kite: calls $4
*** FLOP *** [Kd 7c 2h]
Kite: checks
Tern: bets $8
Kite: folds
Uncalled bet ($8) returned to Tern
Tern collected $12.40 from pot
*** SUMMARY ***
Total pot $13 | Rake $0.60`;
}

/** Imports the hands, and returns the seconds that it took. */
async function importAll(podium: Podium, token: string, hands: string[], isRepeat: boolean): Promise<number> {
  const began = performance.now();
  for (let start = 0; start < hands.length; start += HANDS_PER_REQUEST) {
    const text = hands.slice(start, start + HANDS_PER_REQUEST).join("\n\n");
    const done = await podium.request<{ hands: unknown[]; duplicateCount: number }>(token, IMPORT, { text });
    strictEqual(done.hands.length, HANDS_PER_REQUEST);
    strictEqual(done.duplicateCount, isRepeat ? HANDS_PER_REQUEST : 0);
  }
  return (performance.now() - began) / 1000;
}

export const handImport: GrowthBenchmark = {
  name: "hands",
  unit: "hands",
  sizes: [1000, 10_000],
  figures: [
    { label: "Importing hands, on the clock", unit: "s", maxRatio: 10 },
    { label: "Importing the same again", unit: "s", maxRatio: 10 },
    PEAK_MEMORY,
  ],
  prepare: (count) =>
    prepareInstallation(
      (podium) => podium.guest(),
      async (podium, token) => {
        const hands = range(count).map((index) => hand(index + 1));
        return [await importAll(podium, token, hands, false), await importAll(podium, token, hands, true)];
      },
    ),
};
