import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { type DocumentNode, getOperationAST } from "graphql";
import { useRef, useState } from "react";
import { askForName } from "../account/askForName";
import { reauthenticate } from "../account/reauthenticate";
import { askAboutNames } from "../club/names/askAboutNames";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { randomKey } from "../ui/randomKey";
import { client, refreshScreen } from "./client";
import { showError, type ApiError, toApiError } from "./errors";
import type { NameChoiceInput } from "./generated";
import { getToken } from "./token";

export interface ActionOptions<Variables> {
  /** Set for a mutation that signs in. It needs no token, and no queries are refetched after it. */
  signsIn?: boolean;
  /** Set if the queries on the screen need no refetch afterwards, as when a subscription delivers the result. */
  skipsRefetch?: boolean;
  /**
   * Checks whether the mutation has already taken effect. It is called after a conflict, and after a lost response both
   * at once and before the mutation is sent again. `wasUnanswered` tells the two cases apart.
   */
  isAlreadyDone?: (variables: Variables, wasUnanswered: boolean) => Promise<boolean>;
  /**
   * Handles an error. It resolves to the variables to retry with, or to null to stop without a message. If it returns
   * undefined, the error is handled as usual. It is not called for a refusal to wipe other matches.
   */
  recover?: (apiError: ApiError, variables: Variables) => Promise<Variables | null> | undefined;
}

/**
 * Runs a mutation. The result is undefined if the user cancelled or the mutation failed, and in that case any error has
 * already been shown or handled. It has no fields if the mutation turned out to have taken effect already.
 */
export type Action<Data, Variables> = (variables: Variables) => Promise<Data | undefined>;

/**
 * Returns a function that runs `mutation`, and whether it is running. A visitor is asked for a name first, and the
 * screen is brought up to date afterwards.
 *
 * A mutation that declares `$idempotencyKey` gets the same key for the same variables until it succeeds, so a retry is
 * safe. If a mutation that declares `$reset` would wipe other matches, or one that declares `$ifRevision` finds its
 * match changed, the user is told so and asked whether to go on. One that declares `$names` asks who the unclear names
 * are, and is sent again with the answers.
 */
export function useAction<Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  { signsIn, skipsRefetch, isAlreadyDone, recover }: ActionOptions<Variables> = {},
): [Action<Data, Variables>, boolean] {
  const [isBusy, setBusy] = useState(false);
  /** The requests that have not succeeded yet, by their variables. One that was unanswered may have taken effect. */
  const pending = useRef(new Map<string, { idempotencyKey: string; wasUnanswered?: boolean }>());

  async function attempt(variables: Variables): Promise<Data | undefined> {
    const variablesJson = JSON.stringify(variables);
    const { idempotencyKey, wasUnanswered } = pending.current.get(variablesJson) ?? { idempotencyKey: randomKey() };
    pending.current.set(variablesJson, { idempotencyKey, wasUnanswered });
    async function succeed(data: unknown = {}): Promise<Data> {
      if (!skipsRefetch && !signsIn) await refreshScreen();
      pending.current.delete(variablesJson);
      return data as Data;
    }
    try {
      if (wasUnanswered && (await isAlreadyDone?.(variables, true))) return await succeed();
      const request = { mutation: mutation as never, variables: { idempotencyKey, ...variables } };
      return await succeed((await client.mutate<Data, OperationVariables>(request)).data);
    } catch (error) {
      const apiError = toApiError(error);
      const isUnanswered = apiError.code === undefined;
      if (isUnanswered) pending.current.set(variablesJson, { idempotencyKey, wasUnanswered: true });
      if (wasUnanswered && apiError.code === "NOT_FOUND" && isDeletion(mutation)) return succeed();
      if (apiError.code === "PROOF_REQUIRED") return (await reauthenticate()) ? attempt(variables) : undefined;
      if (apiError.unclearNames && declares(mutation, "names")) {
        const choices = await askAboutNames(apiError.unclearNames);
        return choices ? attempt({ ...variables, names: withChoices(variables.names, choices) }) : undefined;
      }
      // A conflict means that the data on the screen is out of date.
      if (apiError.code === "CONFLICT") void refreshScreen();
      const mayBeDone = apiError.code === "CONFLICT" || isUnanswered;
      if (mayBeDone && (await isAlreadyDone?.(variables, isUnanswered).catch(() => false))) return succeed();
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

/** A mutation is named after its verb, so its name tells whether it makes something go away. */
function isDeletion(mutation: DocumentNode): boolean {
  return /Delete|Remove|Revoke/.test(getOperationAST(mutation)?.name?.value ?? "");
}

function declares(mutation: DocumentNode, name: string): boolean {
  return getOperationAST(mutation)?.variableDefinitions?.some(({ variable }) => variable.name.value === name) ?? false;
}

/** Adds choices to those that a request already has. A new choice for a name replaces the earlier one. */
function withChoices(earlier: NameChoiceInput[] | undefined, choices: NameChoiceInput[]): NameChoiceInput[] {
  return [...(earlier ?? []).filter(({ name }) => !choices.some((it) => it.name === name)), ...choices];
}

/** Asks whether to override a refusal. It returns undefined if the refusal is not one that can be overridden. */
function offerToGoOn<Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  { message, matchIds, revision }: ApiError,
  variables: Variables,
): Promise<Variables | null> | undefined {
  // The server's message names the matches that would be wiped, or gives the present result.
  const ask = async (yes: string, changes: object) =>
    (await askToConfirm(message, yes)) ? { ...variables, ...changes } : null;
  if (matchIds && declares(mutation, "reset")) return ask(t.match.resetThem, { reset: true });
  if (revision !== undefined && declares(mutation, "ifRevision"))
    return ask(t.match.goOnAnyway, { ifRevision: revision });
  return undefined;
}
