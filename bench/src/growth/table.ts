// Measures the same work on a small installation and on a large one, and makes a table of the two.

import { figure, interleavedFigures, table } from "../measure.js";
import type { Figure, GrowthBenchmark } from "./benchmark.js";
import { dataExport } from "./data-export.js";
import { desk } from "./desk.js";
import { directoryImport } from "./directory-import.js";
import { handImport } from "./hand-import.js";
import { league } from "./league.js";
import { queue } from "./queue.js";
import { requests } from "./requests.js";
import { season } from "./season.js";

export const GROWTH_BENCHMARKS = [...requests, league, season, queue, desk, dataExport, directoryImport, handImport];

function verdict({ unit, maxRatio, max }: Figure, small: number, large: number): string {
  if (max !== undefined) return `≤ ${max} ${unit}${large > max ? ", missed" : ""}`;
  if (maxRatio !== undefined) return `ratio ≤ ${maxRatio}${large > small * maxRatio ? ", missed" : ""}`;
  return "";
}

export async function growth(benchmarks: GrowthBenchmark[], runs: number): Promise<string> {
  const rows: (string | number)[][] = [["Name", "Figure", "Sizes", "Small", "Large", "Ratio", "Target"]];
  for (const { name, unit, sizes, figures, prepare } of benchmarks) {
    console.error(name);
    const measures = { small: await prepare(sizes[0]), large: await prepare(sizes[1]) };
    const medians = await interleavedFigures(runs, measures);
    for (const [index, measured] of figures.entries()) {
      const [small, large] = [medians.small[index], medians.large[index]];
      rows.push([
        `\`${name}\``,
        measured.label,
        `${sizes.map((size) => size.toLocaleString("en")).join(" and ")} ${unit}`,
        `${figure(small)} ${measured.unit}`,
        `${figure(large)} ${measured.unit}`,
        small > 0 ? figure(large / small) : "",
        verdict(measured, small, large),
      ]);
    }
  }
  return table(rows);
}
