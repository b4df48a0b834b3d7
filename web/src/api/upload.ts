import { ApolloLink } from "@apollo/client";
import { print } from "graphql";
import { defer } from "rxjs";
import { API_URL } from "../page";
import { authorization } from "./token";

/** Sends an operation whose `$file` is a file, and which may have `$moreFiles`, as a multipart request. */
export const upload = new ApolloLink(({ query, variables }) =>
  defer(async () => {
    const body = new FormData();
    const more: File[] = variables.moreFiles ?? [];
    const blanks = { file: null, moreFiles: more.map(() => null) };
    const paths = ["variables.file", ...more.map((_, index) => `variables.moreFiles.${index}`)];
    body.set("operations", JSON.stringify({ query: print(query), variables: { ...variables, ...blanks } }));
    body.set("map", JSON.stringify(Object.fromEntries(paths.map((path, index) => [index, [path]]))));
    [variables.file, ...more].forEach((file, index) => body.set(String(index), file));
    return (await fetch(API_URL, { method: "POST", headers: authorization(), body })).json();
  }),
);
