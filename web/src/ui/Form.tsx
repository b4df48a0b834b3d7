import { Button, Stack } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { type ChangeEvent, type ReactNode, type SubmitEvent, useState } from "react";
import { complain } from "../api/errors";
import { t } from "../messages";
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
  /** Whether the user has made a bound input differ from the form's `values`. */
  isChanged(name: string): boolean;
  /** The part of a mutation's input that the user changed. Each of its keys must be the name of a bound input. */
  changed<Input extends object>(input: Input): Partial<Input>;
}

type Value = string | boolean | string[];
type InputChange = ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>;

type Binding<Stored> = { name: string } & ([Stored] extends [boolean]
  ? { checked: boolean; onChange: (event: InputChange) => void }
  : [Stored] extends [string[]]
    ? { value: string[]; onChange: (list: string[]) => void }
    : { value: string; onChange: (event: InputChange) => void });

/** Gives the props that tie an input to one of the form's `values`. A boolean is for a checkbox, and null is blank. */
export type Bind<Values> = <Name extends keyof Values & string>(name: Name) => Binding<Values[Name]>;

interface Props<Values> {
  /** What is stored now. A bound input shows its value, and follows it, until the user changes that input. */
  values?: Values;
  /** The label of its button. */
  submit: string;
  /** The label of a second button. The fields have `other` if that was pressed. */
  other?: string;
  /** Gives something truthy if it worked. The inputs then follow `values` again. */
  onSubmit: (fields: Fields) => Promise<unknown>;
  /** Whether it is emptied after that. */
  clears?: boolean;
  /** Whether the button goes beside its one input. */
  isInline?: boolean;
  children?: ReactNode | ((bind: Bind<Values>) => ReactNode);
}

/** To edit something that is stored, give `values`, bind each input, and send `fields.changed(input)`. */
export function Form<Values extends object>(props: Props<Values>): ReactNode {
  const { values, submit, other, onSubmit, clears, isInline, children } = props;
  const [isBusy, setBusy] = useState(false);
  const { edits, bind, forget } = useEdits(values);
  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // A dialog's form is inside its opener's, as React sees it.
    event.stopPropagation();
    if (isBusy) return;
    const form = event.currentTarget;
    setBusy(true);
    const fields = read(new FormData(form, event.nativeEvent.submitter), edits);
    const hasWorked = await onSubmit(fields).finally(() => setBusy(false));
    if (hasWorked) forget(edits);
    if (hasWorked && clears) form.reset();
  }
  return (
    <form onSubmit={send} onInvalidCapture={(event) => explainIfHidden(event.target as HTMLInputElement)}>
      <Stack gap="sm" className={isInline ? "inline-form" : undefined}>
        {typeof children === "function" ? children(bind) : children}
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

type Edits = [name: string, value: Value][];

/** Holds only what the user has changed, so that everything else is always drawn from the latest `values`. */
function useEdits<Values>(values?: Values): { edits: Edits; bind: Bind<Values>; forget: (saved: Edits) => void } {
  const [all, setAll] = useState<Edits>([]);
  function stored(name: string): Value {
    const value = values?.[name as keyof Values] ?? "";
    return typeof value === "boolean" || Array.isArray(value) ? value : String(value);
  }
  // An edit is over once it equals what is stored, whether the user undid it or the server took it.
  const edits = all.filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(stored(name)));
  if (edits.length < all.length) setAll(edits);

  function bind(name: string): unknown {
    const value = edits.find(([it]) => it === name)?.[1] ?? stored(name);
    const set = (next: Value) => setAll((now) => [...now.filter(([it]) => it !== name), [name, next]]);
    if (Array.isArray(value)) return { name, value, onChange: set };
    return typeof value === "boolean"
      ? { name, checked: value, onChange: () => set(!value) }
      : { name, value, onChange: (event: InputChange) => set(event.target.value) };
  }
  // What was typed while the request was on its way stays.
  const forget = (saved: Edits) => setAll((now) => now.filter((edit) => !saved.includes(edit)));
  return { edits, bind: bind as Bind<Values>, forget };
}

/** A browser says nothing about an input that is folded away. */
function explainIfHidden({ offsetParent, labels, title, validationMessage }: HTMLInputElement): void {
  if (!offsetParent) complain(`${labels?.[0]?.textContent}: ${title || validationMessage}`);
}

function read(data: FormData, edits: Edits): Fields {
  const text = (name: string) => String(data.get(name) ?? "");
  const isChanged = (name: string) => edits.some(([it]) => it === name);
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
    isChanged,
    changed: (input) => Object.fromEntries(Object.entries(input).filter(([name]) => isChanged(name))) as typeof input,
  };
}

/** Passes on an action's result, and says "Saved" if it worked. */
export function saySaved<Result>(result: Result): Result {
  if (result) notifications.show({ message: t.common.saved });
  return result;
}

/** The choices of a select, from a catalogue's labels for an enum. */
export function choices(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
