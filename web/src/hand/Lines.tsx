import { Alert, List, Text, Textarea, type TextareaProps } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import type { WarningFragment } from "../api/generated";
import { t } from "../messages";
import { cutAtFault, type CutText, FaultQuote } from "../ui/FaultQuote";

const WARNINGS_SHOWN = 50;

/** The reason why the server refused a text, with the text as it was sent. */
export interface TextError {
  text: string;
  message: string;
  line?: number;
  /** Where the words at fault start in that line, counted in characters from 1, and how many they take. */
  column?: number;
  length?: number;
}

/** Cuts the line at fault into what comes before the words at fault, those words, and the rest. */
function cutLine({ text, line = 0, column, length }: TextError): CutText {
  return cutAtFault(text.split("\n")[line - 1] ?? "", column, length);
}

/** A text area for the lines of a hand. If there is an error, the words at fault are quoted above it and selected. */
export function LinesInput({ textError, ...input }: { textError?: TextError } & TextareaProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, line, message } = textError ?? {};
  const [before, words, after] = textError ? cutLine(textError) : ["", "", ""];
  useEffect(() => {
    if (!box.current || text === undefined || !line) return;
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, before.length);
    box.current.focus();
    box.current.setSelectionRange(start, start + words.length);
    box.current.scrollTop = (box.current.scrollHeight * (line - 1)) / lines.length - box.current.clientHeight / 2;
  }, [text, line, before, words]);
  return (
    <>
      {message && (
        <Alert color="red" title={line && !/^line \d/i.test(message) ? t.hand.line(line, message) : message}>
          {words && <FaultQuote parts={[before, words, after]} />}
        </Alert>
      )}
      <Textarea
        ref={box}
        spellCheck={false}
        autoCapitalize="none"
        styles={{ input: { fontFamily: "monospace" } }}
        {...input}
      />
    </>
  );
}

interface WarningsProps {
  warnings: (WarningFragment & { file?: string })[];
  title?: string;
  color?: string;
}

export function Warnings({ warnings, title = t.hand.import.warnings, color = "blue" }: WarningsProps): ReactNode {
  return (
    warnings.length > 0 && (
      <Alert color={color} title={title}>
        <List size="sm" style={{ overflowWrap: "anywhere" }}>
          {warnings.slice(0, WARNINGS_SHOWN).map(({ file, line, message }, index) => (
            <List.Item key={index}>
              {file && `${file}, `}
              {t.hand.line(line, message)}
            </List.Item>
          ))}
        </List>
        {warnings.length > WARNINGS_SHOWN && t.general.andMore(warnings.length - WARNINGS_SHOWN)}
      </Alert>
    )
  );
}

export function Notes({ notes }: { notes: string[] }): ReactNode {
  return (
    notes.length > 0 && (
      <Text size="sm" style={{ overflowWrap: "anywhere" }}>
        <b>{t.hand.notes}</b> {notes.join(" ")}
      </Text>
    )
  );
}
