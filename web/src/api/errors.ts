import { CombinedGraphQLErrors } from "@apollo/client";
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
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function showError(message: string): void {
  notifications.show({ color: "red", message });
}
