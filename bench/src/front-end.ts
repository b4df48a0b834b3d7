// The operations of Podium's own front end. They are read from its sources, so that the benchmarks follow the app.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type ASTNode, type FieldNode, type FragmentDefinitionNode, Kind, parse, print, visit } from "graphql";
import { BENCH } from "./server.js";

const SOURCES = join(BENCH, "../web/src");
const TYPENAME: FieldNode = { kind: Kind.FIELD, name: { kind: Kind.NAME, value: "__typename" } };

const definitions = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".graphql"))
  .flatMap((path) => parse(readFileSync(join(SOURCES, path), "utf8")).definitions);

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

export class Operation {
  /** The document as the front end sends it, with its fragments. */
  readonly query: string;
  private readonly declared: string[];

  constructor(readonly name: string) {
    const operation = definitions
      .filter((it) => it.kind === Kind.OPERATION_DEFINITION)
      .find((it) => it.name?.value === name);
    if (!operation) throw new Error(`the front end has no operation ${name}`);
    this.query = [operation, ...fragmentsOf(operation)].map((it) => print(withTypenames(it))).join("\n\n");
    this.declared = (operation.variableDefinitions ?? []).map(({ variable }) => variable.name.value);
  }

  /** Returns the JSON object of a request, with those of `values` that the operation declares as variables. */
  request(values: Record<string, unknown>): { operationName: string; query: string; variables: object } {
    const variables = Object.fromEntries(this.declared.map((name) => [name, values[name]]));
    return { operationName: this.name, query: this.query, variables };
  }
}
