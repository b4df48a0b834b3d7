import { CombinedGraphQLErrors } from "@apollo/client";
import { upperFirst } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import { t } from "../messages";
import type { ErrorCode } from "./generated";

export interface ApiError {
  message: string;
  /** Missing when the server gave no answer. */
  code?: ErrorCode;
  gameId?: string;
  matchIds?: string[];
  /** The line at fault in a text that the server refused, counted from 1. */
  line?: number;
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
 * Rewrites the schema's names in a server message as words: "`maxTeamSize` must be…" becomes "Max team size must be…".
 */
export function humaniseMessage(message: string): string {
  const toWords = (name: string) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const text = message.replace(/`(?:[^`]*\.)?(\w+)`/g, (_, name) => toWords(name));
  return upperFirst(text);
}

export function showError(message: string): void {
  notifications.show({ color: "red", message });
}
