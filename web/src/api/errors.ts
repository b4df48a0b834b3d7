import { CombinedGraphQLErrors } from "@apollo/client";
import { upperFirst } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import { t } from "../messages";
import type { ErrorCode, UnclearNameFragment } from "./generated";

/** A name that the server asks about. In a tournament it also says which candidates have a place already. */
export interface UnclearName {
  name: string;
  candidates: (UnclearNameFragment["candidates"][number] & { isEntered?: boolean })[];
}

export interface ApiError {
  message: string;
  /** Missing when the server gave no answer. */
  code?: ErrorCode;
  gameId?: string;
  /** The matches that the refused change would wipe. It is empty if the change would only undo a stage's start. */
  matchIds?: string[];
  /** A match's present revision, if the request was refused because it was made for an earlier one. */
  revision?: number;
  /** The action at the poker desk that is in the way. */
  actionId?: string;
  /** The actions that a refused undo needs undone first, or the sales whose price a refused update would change. */
  actionIds?: string[];
  /** What each player would be owed if those sales were corrected. It is missing if they can't be. */
  balances?: { playerId: string; owed: number }[];
  /** Whether a deal that was refused for its count would go through if the difference were accepted. */
  canAccept?: boolean;
  /** The line at fault in a text that the server refused, counted from 1. */
  line?: number;
  /** The words at fault in that line: the character at which they start, counted from 1, and how many they take. */
  column?: number;
  length?: number;
  /** The typed names that may stand for players of a club's directory. The request needs a choice for each. */
  unclearNames?: UnclearName[];
  /** A typed name whose player is in the tournament already. */
  enteredName?: string;
  /** How many seconds the server asks the client to wait before it tries again. */
  retryAfter?: number;
}

/** Whether the same request may succeed later. */
export function isTransient({ code }: ApiError): boolean {
  return code === undefined || code === "RATE_LIMITED" || code === "UNAVAILABLE";
}

export function toApiError(error: unknown): ApiError {
  if (!CombinedGraphQLErrors.is(error)) return { message: t.general.unreachable };
  const [{ message, extensions }] = error.errors;
  return { ...extensions, message: humaniseMessage(message) };
}

/**
 * Rewrites the schema's names in a server message as words. For example, "`teams[0].playerNames` must…" becomes
 * "Player names of team 1 must…".
 */
export function humaniseMessage(message: string): string {
  const text = message.replace(/`([\w.[\]]+)`/g, (_, path: string) => {
    const steps = path.split(".");
    // The objects that hold a field are left out, unless their number says which one is meant.
    const named = steps.filter((step, index) => index === steps.length - 1 || step.includes("["));
    return named.reverse().map(toWords).join(" of ");
  });
  return upperFirst(text);
}

/** Words one step of a path, such as `hitmanId` or `games[2]`. */
function toWords(step: string): string {
  const [name, index] = step.split(/[[\]]/);
  const words =
    t.general.schemaNames.get(name) ??
    name.replace(/Id(s?)$/, "$1").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return index ? `${words.replace(/s$/, "")} ${Number(index) + 1}` : words;
}

export function showError(message: string): void {
  notifications.show({ color: "red", message });
}
