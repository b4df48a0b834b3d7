// The rules alone. Each program times its own work, and prints `seconds` for one piece and its `answer`.

import { deepStrictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, folder, node, output, python, release } from "../server.js";
import type { Row } from "./benchmark.js";

const PODIUM = release("podium-bench");

/** Every answer must be `expected`, or else the same as the first. */
function agreeing(scale: number, commands: Record<string, Command>, expected?: unknown): ReturnType<Row["measures"]> {
  const measure = (command: Command) => async () => {
    const { seconds, answer } = JSON.parse(await output(command));
    deepStrictEqual(answer, (expected ??= answer));
    return seconds * scale;
  };
  return Promise.resolve(Object.fromEntries(Object.entries(commands).map(([name, command]) => [name, measure(command)])));
}

export const bracket: Row = {
  name: "bracket",
  unit: "ms",
  target: 0.01,
  rivals: ["brackets-manager"],
  measures() {
    const commands = { Podium: [...PODIUM, "bracket", "1024"], "brackets-manager": [...node("brackets"), "1024"] };
    return agreeing(1e3, commands, { played: 2046, top: [1, 2] });
  },
};

export const hand: Row = {
  name: "hand",
  unit: "µs",
  target: 0.05,
  rivals: ["pokerkit"],
  async measures() {
    const hands = join(folder(), "hands.json");
    writeFileSync(hands, await output([...python("hands"), "deal", "1000"]));
    return agreeing(1e6, { Podium: [...PODIUM, "hand", hands], pokerkit: [...python("hands"), "replay", hands] });
  },
};

export const equity: Row = {
  name: "equity",
  unit: "ms",
  target: 0.2,
  rivals: ["eval7", "phevaluator"],
  measures() {
    const hands = ["AsKs", "QhQd"];
    const peer = (name: string) => [...python("equity"), name, ...hands];
    return agreeing(1e3, { Podium: [...PODIUM, "equity", ...hands], eval7: peer("eval7"), phevaluator: peer("phevaluator") });
  },
};
