// Previews and stores the parts of an import, one request at a time.

import { client } from "../../api/client";
import { type ApiError, toApiError } from "../../api/errors";
import {
  CollectionAddDocument,
  type HandImportChoicesInput,
  HandImportDocument,
  HandPreviewDocument,
  type HandPreviewMutation,
  type WarningFragment,
} from "../../api/generated";
import { t } from "../../messages";
import type { TextError } from "../Lines";
import type { Part } from "./parts";

/** The longest wait for a rate limit that is sat out without asking. */
const MAX_WAIT_SECONDS = 60;

export type Preview = NonNullable<HandPreviewMutation["imported"]>;
export type Remark = WarningFragment & { file?: string };

/** What the parts that have been stored so far came to. */
export interface Tally {
  partsDone: number;
  ids: string[];
  duplicates: number;
  leftOut: Remark[];
  warnings: Remark[];
}

export const NOTHING_STORED: Tally = { partsDone: 0, ids: [], duplicates: 0, leftOut: [], warnings: [] };

/** Whether the server refused the text itself, so that sending it again would not help. */
export function isAboutText({ code, message }: ApiError): boolean {
  return (
    code === "INVALID_INPUT" || code === "ILLEGAL_ACTION" || (code === "LIMIT_EXCEEDED" && !/collection/.test(message))
  );
}

/** An upload needs a name, which typed text doesn't have. */
const named = (file: File) => new File([file], file.name || "hands.txt");

export async function preview(file: File, choices: HandImportChoicesInput): Promise<Preview> {
  const variables = { file: named(file), choices };
  return (await client.mutate({ mutation: HandPreviewDocument, variables, fetchPolicy: "no-cache" })).data!.imported!;
}

/** The part of a refused text that comes before the clause at fault. */
export function textBefore({ text, line = 1, column = 1 }: TextError): string {
  const lines = text.split("\n");
  const start = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  return [...lines.slice(0, line - 1), /^.*[,.;:](?=\s)/.exec(start)?.[0] ?? ""].join("\n").trim();
}

/**
 * Stores the next part, and adds it to the tally. A part with no readable hand is left out. It throws if the part should
 * be tried again later, which is safe with the same `key`.
 */
export async function storeNext(
  parts: Part[],
  tally: Tally,
  options: { key: string; collectionId: string | null; choices: HandImportChoicesInput },
): Promise<Tally> {
  const { file, lineOffset } = parts[tally.partsDone];
  const name = parts.length > 1 ? file.name : undefined;
  const locate = ({ line, message }: WarningFragment) => ({ file: name, line: line + lineOffset, message });
  const next = { ...tally, partsDone: tally.partsDone + 1 };
  try {
    const variables = { ...options, file: named(file), key: `${options.key} ${tally.partsDone}` };
    const { data } = await client.mutate({ mutation: HandImportDocument, variables, fetchPolicy: "no-cache" });
    const { hands, duplicateCount, leftOut, warnings } = data!.imported!;
    const handIds = hands.map(({ id }) => id);
    // An import leaves the hands that were there as they are.
    if (options.collectionId && duplicateCount > 0)
      await client.mutate({ mutation: CollectionAddDocument, variables: { id: options.collectionId, handIds } });
    return {
      ...next,
      ids: tally.ids.concat(handIds),
      duplicates: tally.duplicates + duplicateCount,
      leftOut: tally.leftOut.concat(leftOut.map(locate)),
      warnings: tally.warnings.concat(warnings.map(locate)),
    };
  } catch (error) {
    const refusal = toApiError(error);
    const { line = 1, message, retryAfter = Infinity } = refusal;
    if (refusal.code === "CONFLICT")
      return { ...next, warnings: [...tally.warnings, locate({ line, message: t.hand.import.storedBefore })] };
    if (isAboutText(refusal))
      return { ...next, leftOut: [...tally.leftOut, locate({ line, message: message.replace(/^Line \d+: /, "") })] };
    if (retryAfter > MAX_WAIT_SECONDS) throw error;
    return new Promise((resolve) => setTimeout(() => resolve(tally), retryAfter * 1000));
  }
}
