import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useRef, useState } from "react";
import { askForName } from "../account/askForName";
import { askForProof } from "../account/reauthenticate";
import { randomKey } from "../ui/randomKey";
import { client, refresh } from "./client";
import { complain, type Problem, problemOf } from "./errors";
import { getToken } from "./token";

export interface ActionOptions<Variables> {
  /** It is a way of signing in, so it needs no token. */
  signsIn?: boolean;
  /** A subscription shows its result, so nothing is read again. */
  isLive?: boolean;
  /** Says whether what it was to do has been done. A conflict or a lost answer is then no error. */
  isDone?: (variables: Variables) => Promise<boolean>;
  /** Deals with a refusal, and gives the variables to try again with or null. Undefined has it shown. */
  recover?: (problem: Problem, variables: Variables) => Promise<Variables | null> | undefined;
}

/** Its result is undefined if it failed, and then the user has been told why. */
export type Action<Data, Variables> = (variables: Variables) => Promise<Data | undefined>;

/**
 * A mutation, and whether it is under way. A visitor is asked for a name first.
 * One that declares `$idempotencyKey` is given the same key for the same variables until it has worked, so a retry is safe.
 */
export function useAction<Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  { signsIn, isLive, isDone, recover }: ActionOptions<Variables> = {},
): [Action<Data, Variables>, boolean] {
  const [isBusy, setBusy] = useState(false);
  const keys = useRef(new Map<string, string>());

  async function attempt(variables: Variables): Promise<Data | undefined> {
    const intent = JSON.stringify(variables);
    const idempotencyKey = keys.current.get(intent) ?? randomKey();
    keys.current.set(intent, idempotencyKey);
    try {
      const request = { mutation: mutation as never, variables: { idempotencyKey, ...variables } };
      const { data } = await client.mutate<Data, OperationVariables>(request);
      if (!isLive && !signsIn) await refresh();
      keys.current.delete(intent);
      return data as Data;
    } catch (error) {
      const problem = problemOf(error);
      if (problem.code === "PROOF_REQUIRED") return (await askForProof()) ? attempt(variables) : undefined;
      // A conflict means that the screen is behind.
      if (problem.code === "CONFLICT") void refresh();
      const mayBeDone = problem.code === "CONFLICT" || problem.code === undefined;
      if (mayBeDone && (await isDone?.(variables).catch(() => false))) return undefined;
      const next = await recover?.(problem, variables);
      if (next === undefined) complain(problem.message);
      return next ? attempt(next) : undefined;
    }
  }

  async function run(variables: Variables): Promise<Data | undefined> {
    if (!signsIn && !getToken() && !(await askForName())) return undefined;
    setBusy(true);
    return attempt(variables).finally(() => setBusy(false));
  }

  return [run, isBusy];
}
