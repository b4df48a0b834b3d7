import { Alert, Code, List, Textarea, type TextareaProps } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import type { WarningFragment } from "../api/generated";
import { t } from "../messages";

const WARNINGS_SHOWN = 50;
const MAX_QUOTE_LENGTH = 200;

/** The reason why the server refused a text, with the text as it was sent. */
export interface TextError {
  text: string;
  message: string;
  line?: number;
}

/** A text area for the lines of a hand. If there is an error, the line at fault is quoted above it and selected. */
export function LinesInput({ textError, ...input }: { textError?: TextError } & TextareaProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, line, message } = textError ?? {};
  useEffect(() => {
    if (!box.current || text === undefined || !line) return;
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
    box.current.focus();
    box.current.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.current.scrollTop = (box.current.scrollHeight * (line - 1)) / lines.length - box.current.clientHeight / 2;
  }, [text, line]);
  const quote = line && text?.split("\n")[line - 1]?.slice(0, MAX_QUOTE_LENGTH);
  return (
    <>
      {message && (
        <Alert color="red" title={line && !/^line \d/i.test(message) ? t.hand.line(line, message) : message}>
          {quote && <Code>{quote}</Code>}
        </Alert>
      )}
      <Textarea
        ref={box}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        styles={{ input: { fontFamily: "monospace" } }}
        {...input}
      />
    </>
  );
}

export function Warnings({ warnings }: { warnings: WarningFragment[] }): ReactNode {
  return (
    warnings.length > 0 && (
      <Alert color="blue" title={t.hand.import.warnings}>
        <List size="sm">
          {warnings.slice(0, WARNINGS_SHOWN).map(({ line, message }, index) => (
            <List.Item key={index}>{t.hand.line(line, message)}</List.Item>
          ))}
        </List>
        {warnings.length > WARNINGS_SHOWN && t.general.andMore(warnings.length - WARNINGS_SHOWN)}
      </Alert>
    )
  );
}
