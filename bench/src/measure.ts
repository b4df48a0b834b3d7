// What a process has used, as Linux counts it, and the arithmetic on that.

import { readdirSync, readFileSync } from "node:fs";

/** The unit of the times in /proc, which is fixed. */
const TICK_SECONDS = 0.01;

/** The fields of a process's `stat` after its name, or none if it has gone. */
function stat(pid: number | string): number[] {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, "utf8");
    return line.slice(line.lastIndexOf(")") + 2).split(" ").map(Number);
  } catch {
    return [];
  }
}

export function parentOf(pid: number): number {
  return stat(pid)[1];
}

/** User and system time, in seconds, of these processes and their children, living or dead. */
function cpuSeconds(pids: number[]): number {
  const family = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ pid: Number(name), fields: stat(name) }))
    .filter(({ pid, fields }) => pids.includes(pid) || pids.includes(fields[1]));
  return sum(family.flatMap(({ fields }) => fields.slice(11, 15))) * TICK_SECONDS;
}

/** The CPU seconds that these processes spend while `work` runs. */
export async function cpuOf(pids: number[], work: () => Promise<unknown>): Promise<number> {
  const before = cpuSeconds(pids);
  await work();
  return cpuSeconds(pids) - before;
}

/** Waits until these processes have nothing left to do, such as the jobs that follow a write. */
export async function quiet(pids: number[]): Promise<void> {
  while ((await cpuOf(pids, () => new Promise((done) => setTimeout(done, 300)))) > 1.5 * TICK_SECONDS);
}

/** The CPU seconds for `work` and for all that it leaves to be done, from rest to rest. */
export async function costOf(pids: number[], work: () => Promise<unknown>): Promise<number> {
  await quiet(pids);
  return cpuOf(pids, () => work().then(() => quiet(pids)));
}

/** Fails if `work` takes a minute, which means that a message was lost. */
export function inTime<T>(what: string, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => {
    throw new Error(`gave up waiting for ${what}`);
  }, 60_000);
  return work.finally(() => clearTimeout(timer));
}

export function residentKiB(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function percentile(values: number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length * percent) / 100)];
}

/** Takes each measure in turn, `runs` times over, so that all meet the same machine. Gives the medians. */
export async function interleaved(
  runs: number,
  measures: Record<string, () => Promise<number>>,
): Promise<Record<string, number>> {
  const entries = Object.entries(measures).map(([name, take]) => ({ name, take, taken: [] as number[] }));
  for (let run = 0; run < runs; run++) {
    for (const { name, take, taken } of entries) {
      taken.push(await take());
      console.error(`  ${name}: ${figure(taken[run])}`);
    }
  }
  return Object.fromEntries(entries.map(({ name, taken }) => [name, percentile(taken, 50)]));
}

/** To three significant digits. */
export function figure(value: number): number {
  return Number(value.toPrecision(3));
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Runs `work` for each number below `count`, `width` of them at a time. */
export async function pooled<T>(count: number, width: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const worker = async () => {
    while (next < count) {
      const index = next++;
      results[index] = await work(index);
    }
  };
  await Promise.all(range(width).map(worker));
  return results;
}

export function table(rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]) => `| ${cells.join(" | ")} |`;
  return [line(rows[0]), `|${"---|".repeat(rows[0].length)}`, ...rows.slice(1).map(line)].join("\n");
}
