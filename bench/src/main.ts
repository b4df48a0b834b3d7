import { parseArgs } from "node:util";
import { crowd } from "./large-event.js";
import { growth } from "./growth.js";
import { figure, interleaved, table } from "./measure.js";
import { bystander, cluster } from "./benchmarks/cluster.js";
import { delivery, idle, move } from "./benchmarks/live.js";
import { POSTGRES, read } from "./benchmarks/read.js";
import type { Row } from "./benchmarks/benchmark.js";
import { bracket, equity, hand } from "./benchmarks/rules.js";

const ROWS = [delivery, move, cluster, idle, read, bracket, hand, equity];
const USAGE = `Usage: bench/run [--json] [--runs N] [ROW...]
       bench/run --growth [--runs N]
       bench/run --crowd [--minutes N]
       bench/run --bystander

  ROW        any of ${ROWS.map((row) => row.name).join(", ")}; all by default
  --json     a line of JSON for each row, in place of the table
  --runs     how many runs each median is of (3)
  --growth   the same requests on a small and on a large installation
  --crowd    10,000 subscribers and 500 games, for --minutes (10)
  --bystander  what a node of a cluster uses while another serves the games`;

function refuse(problem: string): never {
  console.error(`bench/run: ${problem}\n\n${USAGE}`);
  process.exit(2);
}

function parse() {
  const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
  try {
    const options = { json: flag, growth: flag, crowd: flag, bystander: flag, help: flag, runs: text, minutes: text };
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    refuse((error as Error).message);
  }
}

function count(flag: string, text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${flag} takes a whole number from 1, not "${text}"`);
}

async function compare(rows: Row[], runs: number, asJson: boolean): Promise<void> {
  const lines: (string | number)[][] = [["Name", "Podium", "Peer", "Ratio", "Target", "Others"]];
  for (const { name, unit, target, rivals, measures } of rows) {
    console.error(`${name}, in ${unit}`);
    const { Podium: podium, ...peers } = await interleaved(runs, await measures());
    const peer = rivals.reduce((best, rival) => (peers[rival] < peers[best] ? rival : best));
    const ratio = podium / peers[peer];
    const others = Object.keys(peers).filter((other) => other !== peer);
    const named = (program: string) => `${program} ${figure(peers[program])}`;
    const verdict = `≤ ${target}${ratio > target ? ", missed" : ""}`;
    lines.push([`\`${name}\``, `${figure(podium)} ${unit}`, named(peer), figure(ratio), verdict, others.map(named).join("; ")]);
    if (asJson) console.log(JSON.stringify({ name, podium: figure(podium), peer: figure(peers[peer]), unit, ratio: figure(ratio) }));
  }
  if (!asJson) console.log(table(lines));
}

const { values, positionals } = parse();
const [runs, minutes] = [count("runs", values.runs ?? "3"), count("minutes", values.minutes ?? "10")];
const chosen = positionals.map((name) => ROWS.find((row) => row.name === name) ?? refuse(`there is no row "${name}"`));
if ([values.growth, values.crowd, values.bystander, values.json || chosen.length].filter(Boolean).length > 1) {
  refuse("--growth, --crowd and --bystander each run alone, and print a table");
}
const rows = chosen.length > 0 ? chosen : ROWS;
if (values.help) console.log(USAGE);
else if (values.growth) console.log(await growth(runs));
else if (values.crowd) console.log(await crowd(minutes));
else if ((rows.includes(read) || rows.includes(cluster)) && !POSTGRES) refuse("this needs Debian's `postgresql` package installed");
else if (values.bystander) console.log(await bystander());
else await compare(rows, runs, values.json ?? false);
// This stops the servers that are still running.
process.exit();
