// The benchmarks of the rules alone, without a server. Each program times its own work, and prints JSON with the
// `seconds` that one piece of work took and its `answer`.

import { deepStrictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, folder, node, output, python, release } from "../server.js";
import type { Benchmark } from "./benchmark.js";

const PODIUM = release("podium-bench");

/** Measures each command, and checks that its answer is `expected` or, without that, the same as the first answer. */
function measureCommands(
  scale: number,
  commands: Record<string, Command>,
  expected?: unknown,
): ReturnType<Benchmark["measures"]> {
  const measure = (command: Command) => async () => {
    const { seconds, answer } = JSON.parse(await output(command));
    deepStrictEqual(answer, (expected ??= answer));
    return seconds * scale;
  };
  return Promise.resolve(
    Object.fromEntries(Object.entries(commands).map(([name, command]) => [name, measure(command)])),
  );
}

export const bracket: Benchmark = {
  name: "bracket",
  unit: "ms",
  target: 0.01,
  baselines: ["brackets-manager"],
  measures() {
    const commands = { Podium: [...PODIUM, "bracket", "1024"], "brackets-manager": [...node("brackets"), "1024"] };
    return measureCommands(1e3, commands, { played: 2046, top: [1, 2] });
  },
};

export const hand: Benchmark = {
  name: "hand",
  unit: "µs",
  target: 0.05,
  baselines: ["pokerkit"],
  async measures() {
    const hands = join(folder(), "hands.json");
    writeFileSync(hands, await output([...python("hands"), "deal", "1000"]));
    return measureCommands(1e6, {
      Podium: [...PODIUM, "hand", hands],
      pokerkit: [...python("hands"), "replay", hands],
    });
  },
};

export const equity: Benchmark = {
  name: "equity",
  unit: "ms",
  target: 0.2,
  baselines: ["eval7", "phevaluator"],
  measures() {
    const hands = ["AsKs", "QhQd"];
    const peer = (name: string) => [...python("equity"), name, ...hands];
    return measureCommands(1e3, {
      Podium: [...PODIUM, "equity", ...hands],
      eval7: peer("eval7"),
      phevaluator: peer("phevaluator"),
    });
  },
};
