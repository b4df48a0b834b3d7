import { ApolloLink } from "@apollo/client";
import { print } from "graphql";
import { defer } from "rxjs";
import { API_URL } from "../page";
import { authorization } from "./token";

/** Sends an operation whose `$file` is a file, as a multipart request. */
export const upload = new ApolloLink(({ query, variables }) =>
  defer(async () => {
    const body = new FormData();
    body.set("operations", JSON.stringify({ query: print(query), variables: { ...variables, file: null } }));
    body.set("map", JSON.stringify({ 0: ["variables.file"] }));
    body.set("0", variables.file);
    return (await fetch(API_URL, { method: "POST", headers: authorization(), body })).json();
  }),
);
