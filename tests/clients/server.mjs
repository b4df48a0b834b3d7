import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
const binary = process.env.PODIUM_BIN || join(repository, "target/debug/podium");

export const EVENTS = `subscription Events($id: ID!, $after: Int) {
  tournamentUpdated(tournamentId: $id, afterSequence: $after) { sequence kind match { id } score { home away } }
}`;
export const NAME = "query Name($id: ID!) { tournament(id: $id) { id name } }";
export const REPORT = `mutation Report($id: ID!, $home: Int!, $away: Int!) {
  matchReport(matchId: $id, result: { homeScore: $home, awayScore: $away }) { match { id status homeScore } }
}`;

/** A directory that goes when the test ends. */
export async function temporaryDirectory(t) {
  const path = await mkdtemp(join(tmpdir(), "podium-clients-"));
  t.after(() => rm(path, { recursive: true, force: true }));
  return path;
}

/** A server with an empty database, which goes when the test ends. */
export async function startServer(t, ...flags) {
  const server = new Server(await freePort(), flags);
  // Hooks run in order, and the server must stop before its directory is removed.
  t.after(() => server.stop("SIGKILL"));
  server.dataDir = await temporaryDirectory(t);
  await server.start();
  return server;
}

class Server {
  #child;

  constructor(port, flags) {
    this.flags = flags;
    this.address = `127.0.0.1:${port}`;
    this.url = `http://${this.address}/graphql`;
    this.wsUrl = `ws://${this.address}/graphql`;
  }

  async start() {
    // Settings such as PODIUM_DATABASE_URL would point the tests at real data.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PODIUM_")));
    const child = spawn(binary, ["serve", "--listen", this.address, "--data-dir", this.dataDir, ...this.flags], { env });
    let log = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
    await once(child, "spawn").catch((cause) => {
      throw new Error(`Can't run ${binary}. Run "cargo build", or set PODIUM_BIN.`, { cause });
    });
    this.#child = child;

    const deadline = Date.now() + 20_000;
    const isHealthy = () => fetch(`http://${this.address}/healthz`).then((response) => response.ok, () => false);
    while (!(await isHealthy())) {
      assert.ok(this.#isRunning && Date.now() < deadline, `The server did not start:\n${log}`);
      await sleep(20);
    }
  }

  get #isRunning() {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async stop(signal) {
    if (!this.#isRunning) return;
    this.#child.kill(signal);
    const [code] = await once(this.#child, "exit");
    if (signal === "SIGTERM") assert.equal(code, 0, "The server should stop cleanly");
  }

  /** On the same port, with the same data. */
  async restart(signal) {
    assert.ok(this.#isRunning, "The server stopped by itself");
    await this.stop(signal);
    await this.start();
  }

  /** Plain HTTP, so that arranging and checking don't depend on the client under test. */
  async ask(query, variables, headers) {
    const response = await fetch(this.url, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    assert.equal(errors, undefined);
    return data;
  }
}

/** Below the ephemeral range, so that no outgoing connection takes it during a restart. */
export async function freePort() {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

const TEAMS = ["Owls", "Foxes", "Hares", "Wrens", "Moles", "Stoats", "Newts", "Voles"].map((name) => ({ name }));

/** A started single elimination. `matches` has the ids of those that are ready: four, by default. */
export async function arrangeBracket(server, { name = "Friday Cup", teams = TEAMS } = {}) {
  const { guestCreate } = await server.ask('mutation { guestCreate(name: "Olive") { token } }');
  const headers = { authorization: `Bearer ${guestCreate.token}` };
  const ask = (query, variables) => server.ask(query, variables, headers);
  const { tournamentCreate } = await ask(
    `mutation($name: String!) {
      tournamentCreate(input: { name: $name, stages: [{ format: SINGLE_ELIMINATION }] }) { tournament { id } }
    }`,
    { name },
  );
  const { id } = tournamentCreate.tournament;
  const { tournamentStart } = await ask(
    `mutation($id: ID!, $teams: [TeamInput!]!) {
      tournamentAddTeams(tournamentId: $id, teams: $teams) { __typename }
      tournamentStart(tournamentId: $id) { tournament { sequence matches(status: READY) { id } } }
    }`,
    { id, teams },
  );
  const { sequence, matches } = tournamentStart.tournament;
  const report = (match, home, away) => ask(REPORT, { id: match, home, away });
  return { id, sequence, matches: matches.map((match) => match.id), headers, ask, report };
}
