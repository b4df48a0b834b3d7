// The benchmark of reading a bracket's page after each write. The cost of the writes alone is subtracted.

import { deepStrictEqual, strictEqual } from "node:assert";
import { join } from "node:path";
import pg from "pg";
import { post } from "../graphql.js";
import { costOf, mapConcurrently, parentOf } from "../measure.js";
import { BENCH, Server } from "../server.js";
import type { Benchmark } from "./benchmark.js";
import { type Backend, PAGE, type Page, podium, samplePage } from "./bracket-page.js";

/** The URL of the throwaway PostgreSQL server that `bench/run` starts. */
export const POSTGRES = process.env.PODIUM_TEST_POSTGRES ?? "";
const READS = 400;

/** The tables for PostGraphile. The COMMENT statements make it name its fields as Podium does. */
const TABLES = `
  DROP SCHEMA IF EXISTS cup CASCADE; CREATE SCHEMA cup; SET search_path = cup;
  CREATE TABLE tournaments (id text PRIMARY KEY, name text NOT NULL, status text NOT NULL);
  CREATE TABLE teams (id text PRIMARY KEY, name text NOT NULL, seed int NOT NULL);
  CREATE TABLE players (n serial PRIMARY KEY, name text NOT NULL, team text CONSTRAINT team REFERENCES teams);
  CREATE TABLE matches (
    n serial PRIMARY KEY, id text NOT NULL UNIQUE, tournament text CONSTRAINT tournament REFERENCES tournaments,
    section text, round int, position int, status text, "homeScore" int, "awayScore" int,
    home_id text CONSTRAINT home REFERENCES teams, away_id text CONSTRAINT away REFERENCES teams,
    winner_id text CONSTRAINT winner REFERENCES teams);
  CREATE INDEX ON players (team); CREATE INDEX ON matches (tournament);
  COMMENT ON CONSTRAINT team ON players IS '@foreignSimpleFieldName players';
  COMMENT ON CONSTRAINT tournament ON matches IS '@foreignSimpleFieldName matches';
  COMMENT ON CONSTRAINT home ON matches IS '@fieldName home';
  COMMENT ON CONSTRAINT away ON matches IS '@fieldName away';
  COMMENT ON CONSTRAINT winner ON matches IS '@fieldName winner';`;

/** Copies the page that Podium served into PostgreSQL, and returns the pid of PostgreSQL's main process. */
async function store(page: Page): Promise<number> {
  const db = new pg.Client(POSTGRES);
  await db.connect();
  await db.query(TABLES);
  const insert = (table: string, rows: object[]) =>
    db.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
      JSON.stringify(rows.map((row, n) => ({ ...row, n }))),
    ]);
  const seated = page.matches.flatMap(({ home, away }) => [home, away]).filter((team) => team !== null);
  const teams = [...new Map(seated.map((team) => [team.id, team])).values()];
  await insert("tournaments", [page]);
  await insert("teams", teams);
  await insert(
    "players",
    teams.flatMap(({ id, players }) => players.map((player) => ({ ...player, team: id }))),
  );
  await insert(
    "matches",
    page.matches.map((it) => ({
      ...it,
      tournament: page.id,
      home_id: it.home?.id,
      away_id: it.away?.id,
      winner_id: it.winner?.id,
    })),
  );
  await db.query("ANALYZE");
  const pid = parentOf((await db.query("SELECT pg_backend_pid() AS pid")).rows[0].pid);
  await db.end();
  return pid;
}

async function postgraphile(page: Page): Promise<Backend> {
  const postgres = await store(page);
  const flags = ["--schema", "cup", "--simple-collections", "only", "--disable-query-log", "--disable-graphiql"];
  const program = join(BENCH, "node_modules/.bin/postgraphile");
  const server = await Server.start((port) => [
    program,
    "--connection",
    POSTGRES,
    "--host",
    "127.0.0.1",
    "--port",
    port,
    ...flags,
  ]);
  const query = PAGE.replace("ID!", "String!").replace("tournament(", "tournamentById(");
  const update = `mutation($id: String!, $homeScore: Int!) {
    updateMatchById(input: { id: $id, matchPatch: { homeScore: $homeScore } }) { match { homeScore } } }`;
  const read = () => post<Page>(server.address, query, { id: page.id });
  deepStrictEqual(await read(), page);
  return {
    pids: [server.pid, postgres],
    write: (homeScore) => post(server.address, update, { id: page.matches[0].id, homeScore }),
    read,
    stop: () => server.stop(),
  };
}

async function perRead(backend: Backend): Promise<number> {
  let score = 2;
  const write = () => backend.write(++score);
  const page = await backend.read();
  const both = async () => {
    await write();
    page.matches[0].homeScore = score;
    strictEqual(JSON.stringify(await backend.read()), JSON.stringify(page));
  };
  const cost = (step: () => Promise<unknown>) => costOf(backend.pids, () => mapConcurrently(READS, 1, step));
  await mapConcurrently(READS / 2, 1, both);
  const seconds = (await cost(both)) - (await cost(write));
  await backend.stop();
  return (seconds * 1e3) / READS;
}

export const read: Benchmark = {
  name: "read",
  unit: "ms",
  target: 0.33,
  baselines: ["PostGraphile"],
  async measures() {
    const page = await samplePage();
    return { Podium: async () => perRead(await podium()), PostGraphile: async () => perRead(await postgraphile(page)) };
  },
};
