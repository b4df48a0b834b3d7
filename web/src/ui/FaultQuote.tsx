import { Code, Mark } from "@mantine/core";
import type { ReactNode } from "react";

const MAX_QUOTE_LENGTH = 200;
const CONTEXT_LENGTH = 60;

export type CutText = [before: string, words: string, after: string];

/** Cuts a text around the words at fault, which the server gives as a column from 1 and a number of characters. */
export function cutAtFault(text: string, column = 1, length = Infinity): CutText {
  const characters = [...text];
  const part = (start: number, end?: number) => characters.slice(start, end).join("");
  return [part(0, column - 1), part(column - 1, column - 1 + length), part(column - 1 + length)];
}

/** Quotes a text with the words at fault marked. */
export function FaultQuote({ parts: [before, words, after] }: { parts: CutText }): ReactNode {
  return (
    <Code>
      {before.length > CONTEXT_LENGTH ? before.slice(-CONTEXT_LENGTH).replace(/^\S*/, "…") : before}
      <Mark>{words.slice(0, MAX_QUOTE_LENGTH)}</Mark>
      {after.slice(0, CONTEXT_LENGTH)}
    </Code>
  );
}
