import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useRef, useState } from "react";
import { askForName } from "../account/askForName";
import { reauthenticate } from "../account/reauthenticate";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { randomKey } from "../ui/randomKey";
import { client, refreshScreen } from "./client";
import { showError, type ApiError, toApiError } from "./errors";
import { getToken } from "./token";

export interface ActionOptions<Variables> {
  /** Set for a mutation that signs in. It needs no token, and no queries are refetched after it. */
  signsIn?: boolean;
  /** Set if the queries on the screen need no refetch afterwards, as when a subscription delivers the result. */
  skipsRefetch?: boolean;
  /** Checks whether the mutation has already taken effect. If so, a conflict or a lost response shows no error. */
  isAlreadyDone?: (variables: Variables) => Promise<boolean>;
  /**
   * Handles an error. It resolves to the variables to retry with, or to null to stop without a message. If it returns
   * undefined, the error is handled as usual. It is not called for a refusal to wipe other matches.
   */
  recover?: (apiError: ApiError, variables: Variables) => Promise<Variables | null> | undefined;
}

/**
 * Runs a mutation. The result is undefined if the user cancelled or the mutation failed, and in that case any error has
 * already been shown or handled.
 */
export type Action<Data, Variables> = (variables: Variables) => Promise<Data | undefined>;

/**
 * Returns a function that runs `mutation`, and whether it is running. A visitor is asked for a name first, and the
 * screen is brought up to date afterwards.
 *
 * A mutation that declares `$idempotencyKey` gets the same key for the same variables until it succeeds, so a retry is
 * safe. If a mutation that declares `$reset` would wipe other matches, or one that declares `$ifRevision` finds its
 * match changed, the user is told so and asked whether to go on.
 */
export function useAction<Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  { signsIn, skipsRefetch, isAlreadyDone, recover }: ActionOptions<Variables> = {},
): [Action<Data, Variables>, boolean] {
  const [isBusy, setBusy] = useState(false);
  const idempotencyKeys = useRef(new Map<string, string>());

  async function attempt(variables: Variables): Promise<Data | undefined> {
    const variablesJson = JSON.stringify(variables);
    const idempotencyKey = idempotencyKeys.current.get(variablesJson) ?? randomKey();
    idempotencyKeys.current.set(variablesJson, idempotencyKey);
    try {
      const request = { mutation: mutation as never, variables: { idempotencyKey, ...variables } };
      const { data } = await client.mutate<Data, OperationVariables>(request);
      if (!skipsRefetch && !signsIn) await refreshScreen();
      idempotencyKeys.current.delete(variablesJson);
      return data as Data;
    } catch (error) {
      const apiError = toApiError(error);
      if (apiError.code === "PROOF_REQUIRED") return (await reauthenticate()) ? attempt(variables) : undefined;
      // A conflict means that the data on the screen is out of date.
      if (apiError.code === "CONFLICT") void refreshScreen();
      const mayBeDone = apiError.code === "CONFLICT" || apiError.code === undefined;
      if (mayBeDone && (await isAlreadyDone?.(variables).catch(() => false))) return undefined;
      const recovered = apiError.matchIds ? undefined : recover?.(apiError, variables);
      const next = await (recovered ?? offerToGoOn(mutation, apiError, variables));
      if (next === undefined) showError(apiError.message);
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

/** Asks whether to override a refusal. It returns undefined if the refusal is not one that can be overridden. */
function offerToGoOn<Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  { message, matchIds, revision }: ApiError,
  variables: Variables,
): Promise<Variables | null> | undefined {
  const declares = (name: string) =>
    mutation.definitions.some(
      (it) => "operation" in it && it.variableDefinitions?.some(({ variable }) => variable.name.value === name),
    );
  // The server's message names the matches that would be wiped, or gives the present result.
  const ask = async (yes: string, changes: object) =>
    (await askToConfirm(message, yes)) ? { ...variables, ...changes } : null;
  if (matchIds && declares("reset")) return ask(t.match.resetThem, { reset: true });
  if (revision !== undefined && declares("ifRevision")) return ask(t.match.goOnAnyway, { ifRevision: revision });
  return undefined;
}
