import { ApolloLink, type OperationVariables } from "@apollo/client";
import { print } from "graphql";
import { defer } from "rxjs";
import { API_URL } from "../page";
import { authorization } from "./token";

/** Finds the files that are variables or items of a list variable, each with its path in the request. */
export function filesIn(variables: OperationVariables): [path: string, file: File][] {
  return Object.entries(variables)
    .flatMap(([name, value]): [string, unknown][] =>
      Array.isArray(value)
        ? value.map((item, index) => [`variables.${name}.${index}`, item])
        : [[`variables.${name}`, value]],
    )
    .filter((entry): entry is [string, File] => entry[1] instanceof File);
}

/** Sends an operation that has files among its variables as a multipart request. */
export const upload = new ApolloLink(({ query, variables }) =>
  defer(async () => {
    const body = new FormData();
    const files = filesIn(variables);
    const blankFile = (_: string, value: unknown) => (value instanceof File ? null : value);
    body.set("operations", JSON.stringify({ query: print(query), variables }, blankFile));
    body.set("map", JSON.stringify(Object.fromEntries(files.map(([path], index) => [index, [path]]))));
    files.forEach(([, file], index) => body.set(String(index), file));
    return (await fetch(API_URL, { method: "POST", headers: authorization(), body })).json();
  }),
);
