import { Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { UnclearName } from "../../api/errors";
import type { NameChoiceInput } from "../../api/generated";
import { t } from "../../messages";
import { askInDialog } from "../../ui/askInDialog";
import { Form } from "../../ui/Form";
import { NameChoices } from "./NameChoices";

/** Closes the question, while it is open. */
let dismiss: (() => void) | undefined;

// Every open dialog hears Escape at the window. This listener is there first, so it can keep the key from also closing
// the dialog in which the names were typed.
window.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !dismiss) return;
    event.stopImmediatePropagation();
    dismiss();
  },
  { capture: true },
);

/** Asks who each unclear name is. It resolves to null if the user closes the dialog. */
export async function askAboutNames(names: UnclearName[]): Promise<NameChoiceInput[] | null> {
  let answer: NameChoiceInput[] | null = null;
  await askInDialog(t.names.title, (onDone) => {
    dismiss = onDone;
    const onAnswer = (choices: NameChoiceInput[]) => {
      answer = choices;
      onDone();
    };
    return <Questions names={names} onAnswer={onAnswer} />;
  });
  dismiss = undefined;
  return answer;
}

function Questions(props: { names: UnclearName[]; onAnswer: (choices: NameChoiceInput[]) => void }): ReactNode {
  const [choices, setChoices] = useState<NameChoiceInput[]>([]);
  return (
    <Form submit={t.general.continue} onSubmit={async () => props.onAnswer(choices)}>
      <Text size="sm">{t.names.why}</Text>
      <NameChoices names={props.names} choices={choices} onChange={setChoices} />
    </Form>
  );
}
