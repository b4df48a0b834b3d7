import { Button, Stack } from "@mantine/core";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { complain } from "../api/errors";
import { toUnits } from "./amount";

/** What a form holds, by the names of its inputs. */
export interface Fields {
  text(name: string): string;
  /** Null if it is blank. */
  number(name: string): number | null;
  /** In units of ten to the minus `decimals`, from an `AmountInput`. Null if it is blank. */
  amount(name: string, decimals?: number): number | null;
  /** In RFC 3339, from an input for a local date and time. */
  time(name: string): string | null;
  has(name: string): boolean;
  /** The lines that aren't blank. */
  lines(name: string): string[];
}

interface Props {
  /** The label of its button. */
  submit: string;
  /** The label of a second button. The fields have `other` if that was pressed. */
  other?: string;
  /** Gives something truthy if it worked. */
  onSubmit: (fields: Fields) => Promise<unknown>;
  /** Whether it is emptied after that. */
  clears?: boolean;
  /** Whether the button goes beside its one input. */
  isInline?: boolean;
  children?: ReactNode;
}

export function Form({ submit, other, onSubmit, clears, isInline, children }: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);
  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // A dialog's form is inside its opener's, as React sees it.
    event.stopPropagation();
    if (isBusy) return;
    const form = event.currentTarget;
    setBusy(true);
    const hasWorked = await onSubmit(read(new FormData(form, event.nativeEvent.submitter))).finally(() =>
      setBusy(false),
    );
    if (hasWorked && clears) form.reset();
  }
  return (
    <form onSubmit={send} onInvalidCapture={(event) => explainIfHidden(event.target as HTMLInputElement)}>
      <Stack gap="sm" className={isInline ? "inline-form" : undefined}>
        {children}
        <Button type="submit" loading={isBusy}>
          {submit}
        </Button>
        {other && (
          <Button type="submit" name="other" variant="default">
            {other}
          </Button>
        )}
      </Stack>
    </form>
  );
}

/** A browser says nothing about an input that is folded away. */
function explainIfHidden({ offsetParent, labels, title, validationMessage }: HTMLInputElement): void {
  if (!offsetParent) complain(`${labels?.[0]?.textContent}: ${title || validationMessage}`);
}

function read(data: FormData): Fields {
  const text = (name: string) => String(data.get(name) ?? "");
  return {
    text,
    number: (name) => (text(name) ? Number(text(name)) : null),
    amount: (name, decimals = 0) => toUnits(text(name), decimals),
    time: (name) => (text(name) ? new Date(text(name)).toISOString() : null),
    has: (name) => data.has(name),
    lines: (name) =>
      text(name)
        .split("\n")
        .filter((line) => line.trim()),
  };
}

/** The choices of a select, from a catalogue's labels for an enum. */
export function choices(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
