import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import * as operations from "@graphql-codegen/typescript-operations";
import * as graphql from "graphql";
import relayCompiler from "relay-compiler";
import { arrangeBracket, EVENTS, repository, startServer, temporaryDirectory } from "./server.mjs";

const schemaPath = join(repository, "schema.graphql");
const sdl = await readFile(schemaPath, "utf8");

test("The introspected schema is valid, and is the one in schema.graphql", async (t) => {
  const server = await startServer(t);
  const everything = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
    oneOf: true,
  };
  const written = graphql.buildSchema(sdl);
  const printTypes = (schema) =>
    Object.values(graphql.lexicographicSortSchema(schema).getTypeMap())
      .filter((type) => !graphql.isIntrospectionType(type) && !graphql.isSpecifiedScalarType(type))
      .map(graphql.printType);
  // The built-in directives vary with the version of graphql-js.
  const ownDirectives = (schema) =>
    schema
      .getDirectives()
      .filter((directive) => !graphql.isSpecifiedDirective(directive))
      .map(({ name, locations, args }) => ({ name, locations, args: args.map((arg) => `${arg.name}: ${arg.type}`) }));
  for (const options of [{ specifiedByUrl: true }, everything]) {
    const served = graphql.buildClientSchema(await server.ask(graphql.getIntrospectionQuery(options)));
    assert.deepEqual(graphql.validateSchema(served), []);
    assert.deepEqual(printTypes(served), printTypes(written));
    assert.deepEqual(ownDirectives(served), ownDirectives(written));
  }
});

test("graphql-codegen makes types from schema.graphql and an operation", async () => {
  const output = await codegen({
    filename: "types.ts",
    schema: graphql.parse(sdl),
    documents: [{ location: "events.graphql", document: graphql.parse(EVENTS) }],
    config: { strictScalars: true, scalars: { DateTime: "string", Amount: "number", Upload: "Blob" } },
    plugins: [{ typescript: {} }, { operations: {} }],
    pluginMap: { typescript, operations },
  });
  assert.match(output, /export type Tournament = Node & \{/);
  assert.match(output, /export type EventsSubscription = .*sequence: number, kind: TournamentEventKind/);
});

const RELAY_SOURCE = `
graphql\`fragment Cups_cup on Tournament @refetchable(queryName: "CupsRefetchQuery") { name }\`;
graphql\`
  fragment Cups_list on Query
  @argumentDefinitions(count: { type: "Int", defaultValue: 1 }, cursor: { type: "String" })
  @refetchable(queryName: "CupsPageQuery") {
    tournaments(first: $count, after: $cursor) @connection(key: "Cups_tournaments") { edges { node { ...Cups_cup } } }
  }
\`;
`;

test("relay-compiler accepts schema.graphql, and its refetch and paging queries run", async (t) => {
  const cwd = await temporaryDirectory(t);
  const config = { src: "src", schema: "schema.graphql", language: "javascript", eagerEsModules: true };
  await mkdir(join(cwd, "src"));
  await copyFile(schemaPath, join(cwd, "schema.graphql"));
  await writeFile(join(cwd, "src/Cups.js"), RELAY_SOURCE);
  await writeFile(join(cwd, "relay.config.json"), JSON.stringify(config));
  await promisify(execFile)(relayCompiler, ["--noWatchman"], { cwd });
  const compiled = async (name) => {
    const artifact = await readFile(join(cwd, `src/__generated__/${name}.graphql.js`), "utf8");
    return JSON.parse(artifact.match(/"text": (".*")/)[1]);
  };

  const server = await startServer(t);
  const { id } = await arrangeBracket(server);
  await arrangeBracket(server, { name: "Saturday Cup" });
  const { node } = await server.ask(await compiled("CupsRefetchQuery"), { id });
  assert.deepEqual(node, { __typename: "Tournament", id, name: "Friday Cup" });

  const page = async (cursor) => (await server.ask(await compiled("CupsPageQuery"), { cursor })).tournaments;
  const first = await page(null);
  const second = await page(first.pageInfo.endCursor);
  assert.deepEqual(
    [first, second].map(({ edges, pageInfo }) => [edges.map((edge) => edge.node.name), pageInfo.hasNextPage]),
    [[["Saturday Cup"], true], [["Friday Cup"], false]],
  );
});
