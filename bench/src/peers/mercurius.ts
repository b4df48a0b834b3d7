// Kalah on Mercurius, in memory, with compiled queries and the part of Podium's schema that is used.

import { randomUUID } from "node:crypto";
import fastify from "fastify";
import mercurius, { type MercuriusContext } from "mercurius";
import { type Position, sow, start } from "../kalah.js";

const schema = `
  type Move { number: Int!, side: Int!, pit: Int!, board: [Int!]! }
  type Game { sequence: Int!, turn: Int }
  type GamePayload { game: Game! }
  type GameEvent { move: Move, game: Game! }
  type Query { game(id: ID!): Game }
  type Mutation { gameCreate: ID!, gameMove(gameId: ID!, pit: Int!, number: Int): GamePayload }
  type Subscription { gameUpdated(gameId: ID!): GameEvent! }`;

const games = new Map<string, Position & { sequence: number }>();

function gameCreate(): string {
  const id = randomUUID();
  games.set(id, { ...start(), sequence: 0 });
  return id;
}

function gameMove(_: unknown, { gameId, pit }: { gameId: string; pit: number }, context: MercuriusContext): object {
  const [before, side] = [games.get(gameId), (context as MercuriusContext & { side: number }).side];
  const after = before && sow(before, side, pit);
  if (!after) throw new Error("That move is illegal.");
  const game = { ...after, sequence: before.sequence + 1 };
  games.set(gameId, game);
  const move = { number: game.sequence, side, pit, board: game.board };
  context.pubsub.publish({ topic: gameId, payload: { gameUpdated: { move, game } } });
  return { game };
}

async function* subscribe(_: unknown, { gameId }: { gameId: string }, { pubsub }: MercuriusContext): AsyncGenerator {
  const events = await pubsub.subscribe(gameId);
  yield { gameUpdated: { game: games.get(gameId) } };
  yield* events;
}

const app = fastify().register(mercurius, {
  schema,
  resolvers: { Mutation: { gameCreate, gameMove }, Subscription: { gameUpdated: { subscribe } } },
  jit: 1,
  subscription: {
    fullWsTransport: true,
    onConnect: ({ payload }) => ({ side: Number(payload.authorization.split(" ")[1]) }),
  },
});
await app.listen({ host: "127.0.0.1", port: Number(process.argv[2]) });
