import { Button, Stack } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { type ChangeEvent, type ReactNode, type SubmitEvent, useState } from "react";
import { showError } from "../api/errors";
import { t } from "../messages";
import { toUnits } from "./amount";

/** Reads the values of a submitted form by the names of its inputs. */
export interface Fields {
  text(name: string): string;
  /** Returns null if the input is blank. */
  number(name: string): number | null;
  /** Reads an `AmountInput` as a whole number of the smallest unit, such as cents. Returns null if it is blank. */
  amount(name: string, decimals?: number): number | null;
  /** Reads a `datetime-local` input as an RFC 3339 time. Returns null if it is blank. */
  time(name: string): string | null;
  has(name: string): boolean;
  /** Returns the input's lines, without the blank ones. */
  lines(name: string): string[];
  /** Whether the user has made a bound input differ from the form's `values`. */
  isChanged(name: string): boolean;
  /** Returns the fields of a mutation's input that the user changed. Each key must be the name of a bound input. */
  changed<Input extends object>(input: Input): Partial<Input>;
}

type Value = string | boolean | string[];
type InputChange = ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>;

type Binding<Stored> = { name: string } & ([Stored] extends [boolean]
  ? { checked: boolean; onChange: (event: InputChange) => void }
  : [Stored] extends [string[]]
    ? { value: string[]; onChange: (list: string[]) => void }
    : { value: string; onChange: (event: InputChange) => void });

/**
 * Returns the props that bind an input to one of the form's `values`. A boolean gives the props for a checkbox, and
 * null shows as blank.
 */
export type Bind<Values> = <Name extends keyof Values & string>(name: Name) => Binding<Values[Name]>;

interface Props<Values> {
  /** The stored values. A bound input shows its latest stored value until the user changes that input. */
  values?: Values;
  /** The label of the submit button. */
  submit: string;
  /** The label of a second submit button. `fields.has("secondarySubmit")` is true if that button was pressed. */
  secondarySubmit?: string;
  /** Resolves to a truthy value on success, after which the inputs show the stored `values` again. */
  onSubmit: (fields: Fields) => Promise<unknown>;
  /** Whether the form is emptied after a successful submit. */
  resetsOnSuccess?: boolean;
  /** Whether the button goes beside the form's only input. */
  isInline?: boolean;
  children?: ReactNode | ((bind: Bind<Values>) => ReactNode);
}

/**
 * A form with a submit button. To edit something that is stored, pass `values`, bind each input, and send
 * `fields.changed(input)`.
 */
export function Form<Values extends object>(props: Props<Values>): ReactNode {
  const { values, submit, secondarySubmit, onSubmit, resetsOnSuccess, isInline, children } = props;
  const [isBusy, setBusy] = useState(false);
  const { edits, bind, dropEdits } = useEdits(values);
  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // React bubbles events through portals, so a dialog's form would also submit the form that opened the dialog.
    event.stopPropagation();
    if (isBusy) return;
    const form = event.currentTarget;
    setBusy(true);
    const fields = readFields(new FormData(form, event.nativeEvent.submitter), edits);
    const hasWorked = await onSubmit(fields).finally(() => setBusy(false));
    if (hasWorked) dropEdits(edits);
    if (hasWorked && resetsOnSuccess) form.reset();
  }
  return (
    <form onSubmit={send} onInvalidCapture={(event) => explainIfHidden(event.target as HTMLInputElement)}>
      <Stack gap="sm" className={isInline ? "inline-form" : undefined}>
        {typeof children === "function" ? children(bind) : children}
        <Button type="submit" loading={isBusy}>
          {submit}
        </Button>
        {secondarySubmit && (
          <Button type="submit" name="secondarySubmit" variant="default">
            {secondarySubmit}
          </Button>
        )}
      </Stack>
    </form>
  );
}

type Edits = [name: string, value: Value][];

/** Holds only what the user has changed, so that everything else is always drawn from the latest `values`. */
function useEdits<Values>(values?: Values): { edits: Edits; bind: Bind<Values>; dropEdits: (saved: Edits) => void } {
  const [all, setAll] = useState<Edits>([]);
  function stored(name: string): Value {
    const value = values?.[name as keyof Values] ?? "";
    return typeof value === "boolean" || Array.isArray(value) ? value : String(value);
  }
  // An edit is dropped once it equals the stored value, whether the user undid it or the server saved it.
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
  // Only the submitted edits are dropped. Anything that was typed while the request was in flight stays.
  const dropEdits = (saved: Edits) => setAll((now) => now.filter((edit) => !saved.includes(edit)));
  return { edits, bind: bind as Bind<Values>, dropEdits };
}

/** Shows the validation error of a hidden input, such as one in a collapsed panel, which a browser doesn't report. */
function explainIfHidden({ offsetParent, labels, title, validationMessage }: HTMLInputElement): void {
  if (!offsetParent) showError(`${labels?.[0]?.textContent}: ${title || validationMessage}`);
}

function readFields(data: FormData, edits: Edits): Fields {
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

/** Shows a "Saved" toast if an action succeeded, and returns the action's result. */
export function showSavedToast<Result>(result: Result): Result {
  if (result) notifications.show({ message: t.general.saved });
  return result;
}

/** Turns an enum's labels from `messages` into the options of a select. */
export function selectOptions(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
