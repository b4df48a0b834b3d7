import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const BINARY = process.env.PODIUM_BIN || fileURLToPath(new URL("../../target/debug/podium", import.meta.url));
// Settings such as PODIUM_DATABASE_URL would point the tests at real data.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PODIUM_")));

/** Runs the real `podium` binary, starting with an empty database. */
export class Server {
  #child?: ChildProcess;

  constructor(
    readonly address: string,
    readonly dataDir: string,
  ) {}

  get url() {
    return `http://${this.address}`;
  }

  async start(...flags: string[]) {
    const args = ["serve", "--listen", this.address, "--data-dir", this.dataDir, "--log", "warn", ...flags];
    this.#child = spawn(BINARY, args, { env, stdio: "inherit" });
    await once(this.#child, "spawn");
    const isHealthy = () =>
      fetch(`${this.url}/healthz`).then(
        (response) => response.ok,
        () => false,
      );
    await expect.poll(isHealthy, { intervals: [50] }).toBe(true);
  }

  async stop(signal: NodeJS.Signals = "SIGKILL") {
    if (this.#child?.kill(signal)) await once(this.#child, "exit");
  }

  /** Runs a mutation with one field and returns that field's value. Tests use it to set up their data. */
  async run(token: string | null, field: string) {
    return this.ask(token, `mutation { ${field} }`);
  }

  async ask(token: string | null, query: string) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${this.url}/graphql`, { method: "POST", headers, body: JSON.stringify({ query }) });
    const { data, errors } = await response.json();
    expect(errors, query).toBeUndefined();
    return data[Object.keys(data)[0]];
  }

  async guest(name: string): Promise<string> {
    return (await this.run(null, `guestCreate(name: ${JSON.stringify(name)}) { token }`)).token;
  }

  /** Creates an account, makes it an admin of the server, and returns its token. */
  async admin(username: string): Promise<string> {
    const field = `accountCreate(username: "${username}", password: "seven plums on a ladder") { token }`;
    const { token } = await this.run(null, field);
    execFileSync(BINARY, ["admin", "grant", username, "--data-dir", this.dataDir], { env });
    return token;
  }

  /** Creates a tournament with these teams, and returns its id. */
  async tournament(token: string, input: string, teams: string[] = []): Promise<string> {
    const { id } = (await this.run(token, `tournamentCreate(input: { ${input} }) { tournament { id } }`)).tournament;
    const list = teams.map((name) => `{ name: ${JSON.stringify(name)} }`);
    if (list.length > 0)
      await this.run(token, `tournamentAddTeams(tournamentId: "${id}", teams: [${list}]) { __typename }`);
    return id;
  }

  /** Creates a club, and returns its id and the ids of the players in its directory. */
  async club(token: string, names: string[]): Promise<[string, string[]]> {
    const { id } = (await this.run(token, `clubCreate(name: "River Rats") { club { id } }`)).club;
    const players = [];
    for (const name of names) {
      const field = `directoryEntryCreate(clubId: "${id}", input: { name: "${name}" }) { entry { player { id } } }`;
      players.push((await this.run(token, field)).entry.player.id);
    }
    return [id, players];
  }

  /** Creates a poker tournament, buys these players in for 50.00 each, starts it, and returns its id. */
  async poker(token: string, [club, players]: [string, string[]], terms = ""): Promise<string> {
    const input = `clubId: "${club}", name: "Friday night", buyIn: { cost: 5000, rake: 500, chips: 10000 }, ${terms}`;
    const { id } = (await this.run(token, `pokerTournamentCreate(input: { ${input} }) { tournament { id } }`))
      .tournament;
    for (const player of players)
      await this.run(token, `pokerBuyIn(tournamentId: "${id}", playerId: "${player}") { __typename }`);
    await this.run(token, `pokerStart(tournamentId: "${id}") { __typename }`);
    return id;
  }

  async game([south, north]: string[]): Promise<string> {
    const { id } = (await this.run(south, "gameCreate { game { id } }")).game;
    await this.run(north, `gameJoin(gameId: "${id}") { __typename }`);
    return id;
  }

  /** Plays the first legal pit until the game ends, and returns the board after each move. */
  async playOut(id: string, tokens: string[]): Promise<number[][]> {
    const state = "{ turn legalMoves moves { board } }";
    let game = await this.ask(null, `{ game(id: "${id}") ${state} }`);
    while (game.turn !== null)
      game = (
        await this.run(tokens[game.turn], `gameMove(gameId: "${id}", pit: ${game.legalMoves[0]}) { game ${state} }`)
      ).game;
    return game.moves.map((move: { board: number[] }) => move.board);
  }
}

/** Finds a free port below the ephemeral range, so that no outgoing connection takes it while the server restarts. */
export async function freeAddress(): Promise<string> {
  const probe = createServer().listen(randomInt(20_000, 32_000), "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch {
    return freeAddress();
  }
  const { port } = probe.address() as { port: number };
  await once(probe.close(), "close");
  return `127.0.0.1:${port}`;
}
