// Reads the CPU time and memory of processes from /proc, and summarises the measurements.

import { readdirSync, readFileSync } from "node:fs";

/** The length of the clock tick in which /proc gives times. Linux fixes it at 10 ms. */
const TICK_SECONDS = 0.01;

/** The fields of a process's `stat` after its name, or none if the process has ended. */
function stat(pid: number | string): number[] {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, "utf8");
    return line
      .slice(line.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
  } catch {
    return [];
  }
}

export function parentOf(pid: number): number {
  return stat(pid)[1];
}

/** The user and system time, in seconds, of these processes and their children, including children that have ended. */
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
export async function waitUntilIdle(pids: number[]): Promise<void> {
  while ((await cpuOf(pids, () => new Promise((done) => setTimeout(done, 300)))) > 1.5 * TICK_SECONDS);
}

/** The CPU seconds for `work` and the background work that it causes. The processes are idle before and after. */
export async function costOf(pids: number[], work: () => Promise<unknown>): Promise<number> {
  await waitUntilIdle(pids);
  return cpuOf(pids, () => work().then(() => waitUntilIdle(pids)));
}

/** Fails if `work` takes a minute, which means that a message was lost. */
export function withTimeout<T>(what: string, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => {
    throw new Error(`gave up waiting for ${what}`);
  }, 60_000);
  return work.finally(() => clearTimeout(timer));
}

/** Waits until `isDone` returns true, and fails after a minute as `withTimeout` does. */
export function waitUntil(what: string, isDone: () => boolean): Promise<void> {
  const poll = async () => {
    while (!isDone()) await new Promise((done) => setTimeout(done, 2));
  };
  return withTimeout(what, poll());
}

/** The milliseconds that `work` takes by the clock. */
export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function statusKiB(pid: number, field: string): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}

export function residentKiB(pid: number): number {
  return statusKiB(pid, "VmRSS");
}

/** The most resident memory that a process has had since it started. */
export function peakResidentKiB(pid: number): number {
  return statusKiB(pid, "VmHWM");
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function percentile(values: number[], percent: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length * percent) / 100)];
}

/**
 * Takes each measurement `runs` times, and returns the median of each of the figures that it gives. The measurements
 * take turns, so that a change in the machine's speed affects them all alike.
 */
export async function interleavedFigures(
  runs: number,
  measures: Record<string, () => Promise<number[]>>,
): Promise<Record<string, number[]>> {
  const series = Object.entries(measures).map(([name, take]) => ({ name, take, taken: [] as number[][] }));
  for (let run = 0; run < runs; run++) {
    for (const { name, take, taken } of series) {
      taken.push(await take());
      console.error(`  ${name}: ${taken[run].map(figure).join(", ")}`);
    }
  }
  const medians = (taken: number[][]) =>
    taken[0].map((_, index) =>
      percentile(
        taken.map((run) => run[index]),
        50,
      ),
    );
  return Object.fromEntries(series.map(({ name, taken }) => [name, medians(taken)]));
}

/** Does what `interleavedFigures` does, for measurements that each give one figure. */
export async function interleaved(
  runs: number,
  measures: Record<string, () => Promise<number>>,
): Promise<Record<string, number>> {
  const listed = Object.entries(measures).map(([name, take]) => [name, async () => [await take()]]);
  const medians = await interleavedFigures(runs, Object.fromEntries(listed));
  return Object.fromEntries(Object.entries(medians).map(([name, [median]]) => [name, median]));
}

/** Rounds to three significant digits. */
export function figure(value: number): number {
  return Number(value.toPrecision(3));
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Runs `work` for each number below `count`, `width` of them at a time. */
export async function mapConcurrently<T>(
  count: number,
  width: number,
  work: (index: number) => Promise<T>,
): Promise<T[]> {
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
