import { Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import { t } from "../messages";

/** Asks a question in a dialog, and returns whether the user pressed the button labelled `yes`. */
export function askToConfirm(question: string, yes: string): Promise<boolean> {
  return new Promise((resolve) =>
    modals.openConfirmModal({
      title: t.general.sure,
      children: <Text>{question}</Text>,
      labels: { confirm: yes, cancel: t.general.notNow },
      onConfirm: () => resolve(true),
      onClose: () => resolve(false),
    }),
  );
}
