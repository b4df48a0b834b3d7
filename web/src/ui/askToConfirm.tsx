import { Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import { t } from "../messages";

/** Asks a question in a dialog, and returns whether the user pressed the button labelled `yes`. */
export function ask(question: string, yes: string): Promise<boolean> {
  return new Promise((answer) =>
    modals.openConfirmModal({
      title: t.common.sure,
      children: <Text>{question}</Text>,
      labels: { confirm: yes, cancel: t.common.notNow },
      onConfirm: () => answer(true),
      onClose: () => answer(false),
    }),
  );
}
