// The operations of Podium's own front end. They are read from its sources, so that the benchmarks follow the app.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ASTNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  parse,
  print,
  visit,
} from "graphql";
import { BENCH } from "./server.js";

const SOURCES = join(BENCH, "../web/src");
const TYPENAME: FieldNode = { kind: Kind.FIELD, name: { kind: Kind.NAME, value: "__typename" } };

/** Removes the fields that are marked `@client`, which Apollo Client answers from its cache and never sends. */
function withoutClientFields(document: DocumentNode): DocumentNode {
  return visit(document, {
    Field: ({ directives }) => (directives?.some(({ name }) => name.value === "client") ? null : undefined),
  });
}

const definitions = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".graphql"))
  .flatMap((path) => withoutClientFields(parse(readFileSync(join(SOURCES, path), "utf8"))).definitions);

/** Returns the fragments that `node` uses, directly or through other fragments. */
function fragmentsOf(node: ASTNode, found = new Set<FragmentDefinitionNode>()): Set<FragmentDefinitionNode> {
  visit(node, {
    FragmentSpread({ name }) {
      const fragment = definitions
        .filter((it) => it.kind === Kind.FRAGMENT_DEFINITION)
        .find((it) => it.name.value === name.value);
      if (!fragment) throw new Error(`the front end has no fragment ${name.value}`);
      if (!found.has(fragment)) fragmentsOf(fragment, found.add(fragment));
    },
  });
  return found;
}

/** Selects `__typename` in every object below the root, as the front end's Apollo Client does. */
function withTypenames(node: ASTNode): ASTNode {
  return visit(node, {
    SelectionSet: {
      leave(set, _key, parent) {
        const isRoot = (parent as ASTNode).kind === Kind.OPERATION_DEFINITION;
        const hasTypename = set.selections.some((it) => it.kind === Kind.FIELD && it.name.value === "__typename");
        return isRoot || hasTypename ? set : { ...set, selections: [...set.selections, TYPENAME] };
      },
    },
  });
}

/** Returns an operation's document with its fragments, and the names of its variables. */
function load(name: string): { query: string; declared: string[] } {
  const operation = definitions
    .filter((it) => it.kind === Kind.OPERATION_DEFINITION)
    .find((it) => it.name?.value === name);
  if (!operation) throw new Error(`the front end has no operation ${name}`);
  return {
    query: [operation, ...fragmentsOf(operation)].map((it) => print(withTypenames(it))).join("\n\n"),
    declared: (operation.variableDefinitions ?? []).map(({ variable }) => variable.name.value),
  };
}

const loaded = new Map<string, ReturnType<typeof load>>();

/** Returns the request that the front end sends for an operation, with those of `values` that it declares. */
export function frontEndRequest(operationName: string, values: Record<string, unknown>) {
  const operation = loaded.get(operationName) ?? load(operationName);
  loaded.set(operationName, operation);
  const variables = Object.fromEntries(operation.declared.map((name) => [name, values[name]]));
  return { operationName, query: operation.query, variables };
}
