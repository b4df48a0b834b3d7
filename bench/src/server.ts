// Runs the programs that are measured, each in a process of its own.

import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const BENCH = fileURLToPath(new URL("..", import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? join(BENCH, "../target");

/** A program and its arguments. */
export type Command = string[];

export const release = (name: string): Command => [join(TARGET, "release", name)];
export const node = (peer: string): Command => [process.execPath, join(BENCH, `dist/peers/${peer}.js`)];
export const python = (name: string): Command => [join(BENCH, ".venv/bin/python"), join(BENCH, `python/${name}.py`)];

mkdirSync(TARGET, { recursive: true });
const scratch = mkdtempSync(join(TARGET, "bench-"));
const running = new Set<ChildProcess>();
["SIGHUP", "SIGINT", "SIGTERM"].forEach((signal) => process.on(signal, () => process.exit(1)));
process.on("exit", () => {
  running.forEach((child) => child.kill("SIGKILL"));
  rmSync(scratch, { recursive: true, force: true });
});

/** Makes a folder that is deleted when the benchmarks end. It is on the build's disk, because /tmp may be in memory. */
export function folder(): string {
  return mkdtempSync(join(scratch, "data-"));
}

/** Runs a program to its end, and returns what it printed. */
export async function output([program, ...args]: Command): Promise<string> {
  const run = promisify(execFile)(program, args, { maxBuffer: 1 << 26 });
  running.add(run.child);
  return (await run).stdout;
}

export class Server {
  private constructor(
    private readonly child: ChildProcess,
    readonly pid: number,
    readonly address: string,
  ) {}

  /** Picks a free port, runs the command that `command` returns for it, and waits until the port is open. */
  static async start(command: (port: string) => Command): Promise<Server> {
    const port = await freePort();
    const [program, ...args] = command(String(port));
    // Settings such as PODIUM_DATABASE_URL would point a run at real data.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("PODIUM_"));
    const env = { ...Object.fromEntries(inherited), NODE_ENV: "production" };
    const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "inherit"] });
    await once(child, "spawn");
    running.add(child);
    while (!(await isOpen(port))) {
      if (child.exitCode !== null) throw new Error(`${program} ended with status ${child.exitCode}`);
      await sleep(50);
    }
    return new Server(child, child.pid as number, `127.0.0.1:${port}`);
  }

  async stop(): Promise<void> {
    this.child.kill();
    await once(this.child, "exit");
    running.delete(this.child);
  }
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

function isOpen(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
