// The download of a player's data, when they have stored many poker hands.

import { strictEqual } from "node:assert";
import { range } from "../measure.js";
import type { Podium } from "../podium.js";
import type { GrowthBenchmark } from "./benchmark.js";
import { costPerRepeat, PEAK_MEMORY, prepareInstallation } from "./installation.js";

const HANDS_PER_IMPORT = 500;

/** Returns a six-handed hand that goes to a showdown, as a section of a PHHS file. Its stacks depend on `number`. */
function hand(number: number): string {
  const deals = ["????", "QdQc", "????", "????", "????", "AsKh"].map((cards, seat) => `d dh p${seat + 1} ${cards}`);
  const play = `p3 f, p4 f, p5 f, p6 cbr 6, p1 f, p2 cc, d db Kd7c2h, p2 cc, p6 cbr 8, p2 cc,
    d db 3s, p2 cc, p6 cbr 20, p2 cc, d db 9d, p2 cc, p6 cc, p2 sm QdQc, p6 sm AsKh`;
  return `[${number}]
variant = "NT"
antes = [0, 0, 0, 0, 0, 0]
blinds_or_straddles = [1, 2, 0, 0, 0, 0]
min_bet = 2
starting_stacks = ${JSON.stringify(range(6).map(() => 200 + number))}
actions = ${JSON.stringify([...deals, ...play.split(/,\s+/)])}`;
}

/** Creates a player who has `count` hands, and returns their token. */
async function storeHands(podium: Podium, count: number): Promise<string> {
  const token = await podium.guest();
  const hands = range(count).map((index) => hand(index + 1));
  for (let start = 0; start < count; start += HANDS_PER_IMPORT) {
    const text = hands.slice(start, start + HANDS_PER_IMPORT).join("\n\n");
    await podium.request(token, "mutation($text: String!) { handImport(text: $text) { __typename } }", { text });
  }
  return token;
}

async function measure(podium: Podium, token: string, count: number): Promise<number[]> {
  const { dataExportUrl } = await podium.request<{ dataExportUrl: string }>(token, "{ viewer { dataExportUrl } }");
  let bytes = 0;
  const download = async () => {
    const response = await fetch(dataExportUrl, { headers: { authorization: `Bearer ${token}` } });
    strictEqual(response.status, 200);
    const text = await response.text();
    const { hands }: { hands: { id: string }[] } = JSON.parse(text);
    strictEqual(hands.length, count);
    strictEqual(new Set(hands.map(({ id }) => id)).size, count);
    bytes = Buffer.byteLength(text);
  };
  const cost = await costPerRepeat(podium, download);
  return [cost, bytes / 2 ** 20];
}

export const dataExport: GrowthBenchmark = {
  name: "export",
  unit: "hands",
  sizes: [1000, 10_000],
  figures: [
    { label: "A player's data export, CPU", unit: "ms", maxRatio: 10 },
    { label: "The size of the file", unit: "MiB" },
    PEAK_MEMORY,
  ],
  prepare: (count) =>
    prepareInstallation(
      (podium) => storeHands(podium, count),
      (podium, token) => measure(podium, token, count),
    ),
};
