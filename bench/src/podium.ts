// Starts and calls a release build of Podium.

import { post, postFields } from "./graphql.js";
import { range } from "./measure.js";
import { folder, release, Server } from "./server.js";

const FIELDS_PER_REQUEST = 50;

export interface Tournament {
  id: string;
  /** The ids of the matches, in an order in which they can be played. */
  matches: string[];
}

export class Podium {
  private constructor(
    readonly server: Server,
    readonly dataDir: string,
  ) {}

  /** Starts a server that has its default settings, except that rate limits are off. */
  static start(dataDir = folder(), more: string[] = []): Promise<Podium> {
    return Podium.startWithLimits(dataDir, ["--rate-limit", "off", ...more]);
  }

  /** Starts a server that has its default settings, including its rate limits. */
  static async startWithLimits(dataDir = folder(), more: string[] = []): Promise<Podium> {
    const flags = ["--data-dir", dataDir, "--log", "warn", ...more];
    const server = await Server.start((port) => [
      ...release("podium"),
      "serve",
      "--listen",
      `127.0.0.1:${port}`,
      ...flags,
    ]);
    await post(server.address, "{ __typename }");
    return new Podium(server, dataDir);
  }

  request<T>(token: string | undefined, query: string, variables = {}): Promise<T> {
    return post(this.server.address, query, variables, token);
  }

  /** Runs the mutation `fields` in order, many to a request, and returns their values. */
  async mutateAll<T>(token: string | undefined, fields: string[]): Promise<T[]> {
    const values: T[] = [];
    for (let start = 0; start < fields.length; start += FIELDS_PER_REQUEST) {
      const aliased = fields.slice(start, start + FIELDS_PER_REQUEST).map((field, index) => `f${index}: ${field}`);
      values.push(...(await postFields<T>(this.server.address, `mutation { ${aliased.join(" ")} }`, {}, token)));
    }
    return values;
  }

  /** Creates a guest, and returns their token. */
  async guest(): Promise<string> {
    return (await this.request<{ token: string }>(undefined, `mutation { guestCreate(name: "Guest") { token } }`))
      .token;
  }

  /** Starts a game of Kalah, and returns its id. */
  async game([south, north]: string[]): Promise<string> {
    const { game } = await this.request<{ game: { id: string } }>(south, "mutation { gameCreate { game { id } } }");
    await this.request(north, "mutation($id: ID!) { gameJoin(gameId: $id) { game { id } } }", game);
    return game.id;
  }

  /** Starts a double elimination for `size` teams of two players, with no reset of the grand final. */
  async startTournament(token: string, size: number, settings = {}): Promise<Tournament> {
    const input = {
      name: "Winter Cup",
      stages: [{ format: "DOUBLE_ELIMINATION", grandFinalReset: false }],
      ...settings,
    };
    const create = "mutation($input: TournamentInput!) { tournamentCreate(input: $input) { tournament { id } } }";
    const { id } = (await this.request<{ tournament: { id: string } }>(token, create, { input })).tournament;
    const teams = range(size).map((index) => ({ name: `Team ${index}`, playerNames: [`Ada ${index}`, `Bo ${index}`] }));
    const add = `mutation($id: ID!, $teams: [TeamInput!]!) {
      tournamentAddTeams(tournamentId: $id, teams: $teams) { tournament { id } } }`;
    await this.request(token, add, { id, teams });
    const start = "mutation($id: ID!) { tournamentStart(tournamentId: $id) { tournament { matches { id number } } } }";
    type Started = { tournament: { matches: { id: string; number: number }[] } };
    const { matches } = (await this.request<Started>(token, start, { id })).tournament;
    return { id, matches: matches.sort((a, b) => a.number - b.number).map((match) => match.id) };
  }

  /** Reports or corrects a win for the home team. */
  async report(token: string, id: string, homeScore = 2): Promise<void> {
    const report = `mutation($id: ID!, $homeScore: Int!) {
      matchReport(matchId: $id, result: { homeScore: $homeScore, awayScore: 1 }) {
        match { homeScore winner { name } } } }`;
    const { match } = await this.request<{ match: { homeScore: number } }>(token, report, { id, homeScore });
    if (match.homeScore !== homeScore) throw new Error(`a result came back as ${JSON.stringify(match)}`);
  }
}
