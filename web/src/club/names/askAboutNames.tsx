import { Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { NameChoiceInput, UnclearNameFragment } from "../../api/generated";
import { t } from "../../messages";
import { askInDialog } from "../../ui/askInDialog";
import { Form } from "../../ui/Form";
import { NameChoices } from "./NameChoices";

/** Asks who each unclear name is. It resolves to null if the user closes the dialog. */
export async function askAboutNames(names: UnclearNameFragment[]): Promise<NameChoiceInput[] | null> {
  let answer: NameChoiceInput[] | null = null;
  await askInDialog(t.names.title, (onDone) => (
    <Questions
      names={names}
      onAnswer={(choices) => {
        answer = choices;
        onDone();
      }}
    />
  ));
  return answer;
}

function Questions(props: { names: UnclearNameFragment[]; onAnswer: (choices: NameChoiceInput[]) => void }): ReactNode {
  const [choices, setChoices] = useState<NameChoiceInput[]>([]);
  return (
    <Form submit={t.general.continue} onSubmit={async () => props.onAnswer(choices)}>
      <Text size="sm">{t.names.why}</Text>
      <NameChoices names={props.names} choices={choices} onChange={setChoices} />
    </Form>
  );
}
