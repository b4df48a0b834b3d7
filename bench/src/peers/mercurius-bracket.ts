// One tournament on Mercurius, with compiled queries. It is read from a JSON file at the start, and kept in memory.

import { readFileSync } from "node:fs";
import fastify from "fastify";
import mercurius from "mercurius";

const schema = `
  type Player { name: String! }
  type Team { id: ID!, name: String!, seed: Int!, players: [Player!]! }
  type Match {
    id: ID!, section: String!, round: Int!, position: Int!, status: String!
    homeScore: Int, awayScore: Int, home: Team, away: Team, winner: Team
  }
  type Tournament { id: ID!, name: String!, status: String!, matches: [Match!]! }
  type Query { tournament(id: ID!): Tournament }`;

const [port, file] = process.argv.slice(2);
const stored: { id: string } = JSON.parse(readFileSync(file, "utf8"));
const tournament = (_: unknown, { id }: { id: string }) => (id === stored.id ? stored : null);

const app = fastify().register(mercurius, { schema, resolvers: { Query: { tournament } }, jit: 1 });
await app.listen({ host: "127.0.0.1", port: Number(port) });
