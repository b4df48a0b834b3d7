import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import * as graphql from "graphql";
import { repository } from "./server.mjs";

/**
 * Every field, argument, input field, enum value and union member, by its coordinate, such as `Query.game(id:)`.
 * @param {graphql.GraphQLSchema} schema
 * @returns {Map<string, { parent?: string, kind?: string, type?: graphql.GraphQLType, input?: graphql.GraphQLInputField }>}
 */
function elements(schema) {
  const found = new Map();
  for (const type of Object.values(schema.getTypeMap())) {
    const parent = type.name;
    found.set(parent, { kind: type.constructor.name });
    for (const { name } of [type.getValues?.(), type.getTypes?.(), type.getInterfaces?.()].flatMap((it) => it ?? [])) {
      found.set(`${parent}.${name}`, { parent });
    }
    for (const field of Object.values(type.getFields?.() ?? {})) {
      const coordinate = `${parent}.${field.name}`;
      found.set(coordinate, { parent, type: field.type, input: graphql.isInputObjectType(type) ? field : undefined });
      for (const input of field.args ?? []) {
        found.set(`${coordinate}(${input.name}:)`, { parent: coordinate, type: input.type, input });
      }
    }
  }
  return found;
}

/**
 * Whether every value of one type is a value of another. They are from different schemas, so names are compared.
 * @param {graphql.GraphQLType} narrow
 * @param {graphql.GraphQLType} wide
 * @returns {boolean}
 */
function fits(narrow, wide) {
  if (graphql.isNonNullType(narrow)) return fits(narrow.ofType, graphql.getNullableType(wide));
  if (graphql.isListType(narrow)) return graphql.isListType(wide) && fits(narrow.ofType, wide.ofType);
  return String(narrow) === String(wide);
}

/**
 * The coordinates of the changes that can break a client, and that the changelog doesn't have in backticks.
 * The `findBreakingChanges` of graphql-js 16 gives only prose, and lets a changed default pass.
 * @param {string} released
 * @param {string} current
 * @param {string} changelog
 * @returns {string[]}
 */
function unnamedBreaks(released, current, changelog) {
  const [before, after] = [released, current].map((sdl) => elements(graphql.buildSchema(sdl)));
  const changed = [...before].filter(([coordinate, { parent, kind, type, input }]) => {
    const now = after.get(coordinate);
    // What went with its parent needs no mention of its own.
    if (!now) return !parent || after.has(parent);
    if (!input || !now.input) return kind !== now.kind || (type && !fits(now.type, type));
    const hasOtherDefault = JSON.stringify(input.defaultValue) !== JSON.stringify(now.input.defaultValue);
    return !fits(type, now.type) || (input.defaultValue !== undefined && hasOtherDefault);
  });
  const newlyRequired = [...after].filter(
    ([coordinate, { parent, input }]) =>
      !before.has(coordinate) && before.has(parent) && input && graphql.isRequiredInputField(input),
  );
  return [...changed, ...newlyRequired].map(([coordinate]) => coordinate).filter((it) => !changelog.includes(`\`${it}\``));
}

test("The changelog names every change that breaks a release's schema", () => {
  const [current, changelog] = ["schema.graphql", "CHANGELOG.md"].map((name) => readFileSync(join(repository, name), "utf8"));
  const schemaOf = (release) => join(repository, "tests/releases", release, "schema.graphql.gz");
  const releases = readdirSync(join(repository, "tests/releases")).filter((it) => existsSync(schemaOf(it)));
  assert.notDeepEqual(releases, []);
  for (const release of releases) {
    const heading = changelog.split("\n").find((line) => line.startsWith("## ") && line.includes(release));
    assert.ok(heading, `CHANGELOG.md has no heading for ${release}`);
    const since = changelog.slice(0, changelog.indexOf(heading));
    const unnamed = unnamedBreaks(gunzipSync(readFileSync(schemaOf(release))).toString(), current, since);
    assert.deepEqual(unnamed, [], `Since ${release}, CHANGELOG.md must name in backticks: ${unnamed.join(", ")}`);
  }
});

test("Each kind of breaking change is found, and no addition is", () => {
  const released = `
    type Query { kept(a: Int!): [Int], gone(a: Int): Int, nullable: Int!, list: Int, args(a: Int, b: Int, c: Int = 1): Int }
    type Gone { a: Int }
    type A { a: Int }
    union Either = Gone | A
    enum Size { SMALL LARGE }
    input Input { a: Int, b: Int }`;
  const current = `
    type Query { kept(a: Int, new: Int! = 1): [Int!]!, nullable: Int, list: [Int], args(b: Int!, c: Int = 2, d: Int!): Int }
    type New { a(required: Int!): Int }
    type A { a: Int, new: Int }
    union Either = A | New
    enum Size { SMALL HUGE }
    input Input { a: String, c: Int!, new: Int }`;
  const breaks = [
    ...["Either.Gone", "Gone", "Input.a", "Input.b", "Input.c"],
    ...["Query.args(a:)", "Query.args(b:)", "Query.args(c:)", "Query.args(d:)"],
    ...["Query.gone", "Query.list", "Query.nullable", "Size.LARGE"],
  ];
  assert.deepEqual(unnamedBreaks(released, current, "Gone, and `Other.gone`").sort(), breaks);
  assert.deepEqual(unnamedBreaks(released, current, breaks.map((it) => `\`${it}\``).join()), []);
});
