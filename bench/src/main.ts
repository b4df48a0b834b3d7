import { parseArgs } from "node:util";
import { largeEvent } from "./large-event.js";
import { growth, GROWTH_BENCHMARKS } from "./growth/table.js";
import { venue } from "./venue/venue.js";
import { figure, interleaved, table } from "./measure.js";
import { cluster, usagePerNode } from "./benchmarks/cluster.js";
import { delivery, idle, move } from "./benchmarks/live.js";
import { POSTGRES, read } from "./benchmarks/read.js";
import { reread } from "./benchmarks/reread.js";
import type { Benchmark } from "./benchmarks/benchmark.js";
import { bracket, equity, hand } from "./benchmarks/rules.js";

const BENCHMARKS = [delivery, move, cluster, idle, read, reread, bracket, hand, equity];
const USAGE = `Usage: bench/run [--json] [--runs N] [BENCHMARK...]
       bench/run --growth [--runs N] [ROW...]
       bench/run --venue
       bench/run --large-event [--minutes N]
       bench/run --bystander

  BENCHMARK      any of ${BENCHMARKS.map((it) => it.name).join(", ")}; all by default
  ROW            any of ${GROWTH_BENCHMARKS.map((it) => it.name).join(", ")}; all by default
  --json         print a line of JSON for each benchmark, in place of the table
  --runs         take the median of this many runs (default 3)
  --growth       measure the same requests on a small and on a large installation
  --venue        measure 2,000 phones on one address that follow a bracket, under the default limits
  --large-event  measure a large event of 10,000 subscribers and 500 games, for --minutes (default 10)
  --bystander    measure both nodes of a cluster while one of them serves all the games`;

function exitWithUsage(problem: string): never {
  console.error(`bench/run: ${problem}\n\n${USAGE}`);
  process.exit(2);
}

function parse() {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  try {
    const options = {
      json: flag,
      growth: flag,
      venue: flag,
      "large-event": flag,
      bystander: flag,
      help: flag,
      runs: text,
      minutes: text,
    };
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    exitWithUsage((error as Error).message);
  }
}

function count(flag: string, text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : exitWithUsage(`--${flag} takes a whole number from 1, not "${text}"`);
}

/** Returns the benchmarks with these names, or all of them if there are no names. */
function choose<T extends { name: string }>(all: T[], names: string[]): T[] {
  if (names.length === 0) return all;
  return names.map((name) => all.find((it) => it.name === name) ?? exitWithUsage(`there is no benchmark "${name}"`));
}

async function compare(benchmarks: Benchmark[], runs: number, asJson: boolean): Promise<void> {
  const lines: (string | number)[][] = [["Name", "Podium", "Peer", "Ratio", "Target", "Others"]];
  for (const { name, unit, target, baselines, measures } of benchmarks) {
    console.error(`${name}, in ${unit}`);
    const { Podium: podium, ...peers } = await interleaved(runs, await measures());
    const peer = baselines.reduce((best, baseline) => (peers[baseline] < peers[best] ? baseline : best));
    const ratio = podium / peers[peer];
    const others = Object.keys(peers).filter((other) => other !== peer);
    const named = (program: string) => `${program} ${figure(peers[program])}`;
    const verdict = `≤ ${target}${ratio > target ? ", missed" : ""}`;
    lines.push([
      `\`${name}\``,
      `${figure(podium)} ${unit}`,
      named(peer),
      figure(ratio),
      verdict,
      others.map(named).join("; "),
    ]);
    if (asJson)
      console.log(
        JSON.stringify({ name, podium: figure(podium), peer: figure(peers[peer]), unit, ratio: figure(ratio) }),
      );
  }
  if (!asJson) console.log(table(lines));
}

const { values, positionals } = parse();
const [runs, minutes] = [count("runs", values.runs ?? "3"), count("minutes", values.minutes ?? "10")];
const modes = [values.growth, values.venue, values["large-event"], values.bystander];
if ([...modes, values.json || (positionals.length > 0 && !values.growth)].filter(Boolean).length > 1) {
  exitWithUsage("--growth, --venue, --large-event and --bystander each run alone, and print a table");
}
const benchmarks = values.growth ? [] : choose(BENCHMARKS, positionals);
if (values.help) console.log(USAGE);
else if (values.growth) console.log(await growth(choose(GROWTH_BENCHMARKS, positionals), runs));
else if (values.venue) console.log(await venue());
else if (values["large-event"]) console.log(await largeEvent(minutes));
else if ((benchmarks.includes(read) || benchmarks.includes(cluster)) && !POSTGRES)
  exitWithUsage("this needs Debian's `postgresql` package installed");
else if (values.bystander) console.log(await usagePerNode());
else await compare(benchmarks, runs, values.json ?? false);
// Exiting runs the handler in server.ts, which kills the servers that are still running.
process.exit();
