import { CombinedGraphQLErrors } from "@apollo/client";
import { notifications } from "@mantine/notifications";
import { t } from "../messages";
import type { ErrorCode } from "./generated";

export interface Problem {
  message: string;
  /** Missing when the server gave no answer. */
  code?: ErrorCode;
  gameId?: string;
  matchIds?: string[];
}

export function problemOf(error: unknown): Problem {
  if (!CombinedGraphQLErrors.is(error)) return { message: t.common.unreachable };
  const [{ message, extensions }] = error.errors;
  return { ...extensions, message };
}

export function complain(message: string): void {
  notifications.show({ color: "red", message });
}
