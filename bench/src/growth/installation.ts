// An installation that is set up once and measured many times. Each run has a new server on a copy of the data, so
// that neither the set-up nor an earlier run leaves it warm caches, spare memory or changed data.

import { cpSync, rmSync } from "node:fs";
import { costOf, peakResidentKiB, residentKiB, waitUntilIdle } from "../measure.js";
import { Podium } from "../podium.js";
import { folder } from "../server.js";
import type { Figure } from "./benchmark.js";

/** The last figure of every run. */
export const PEAK_MEMORY: Figure = { label: "Growth of peak memory", unit: "MiB" };

/**
 * Runs `setUp` on a new server, and returns a function that runs `measure` on a copy of what it made. That function
 * gives the figures of `measure`, followed by how far the server's peak memory rose above what it held when idle.
 */
export async function prepareInstallation<T>(
  setUp: (podium: Podium) => Promise<T>,
  measure: (podium: Podium, made: T) => Promise<number[]>,
): Promise<() => Promise<number[]>> {
  const original = await Podium.start();
  const made = await setUp(original);
  await waitUntilIdle([original.server.pid]);
  await original.server.stop();

  return async () => {
    const dataDir = folder();
    cpSync(original.dataDir, dataDir, { recursive: true });
    const podium = await Podium.start(dataDir);
    const { pid } = podium.server;
    await waitUntilIdle([pid]);
    const idleKiB = residentKiB(pid);
    const figures = await measure(podium, made);
    const growthMiB = (peakResidentKiB(pid) - idleKiB) / 1024;
    await podium.server.stop();
    rmSync(dataDir, { recursive: true });
    return [...figures, growthMiB];
  };
}

/**
 * Repeats `work` for two seconds, and returns the server's mean CPU milliseconds for it. Linux counts CPU time in
 * ticks of 10 ms, so one repeat would be too few to measure.
 */
export async function costPerRepeat({ server }: Podium, work: () => Promise<unknown>): Promise<number> {
  let repeats = 0;
  const seconds = await costOf([server.pid], async () => {
    for (const end = performance.now() + 2000; performance.now() < end; repeats++) await work();
  });
  return (seconds * 1e3) / repeats;
}
