import { Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import { t } from "../messages";

/** Asks a question in a dialog, and returns whether the user pressed the button labelled `yes`. */
export function askToConfirm(question: ReactNode, yes: string): Promise<boolean> {
  return new Promise((resolve) =>
    modals.openConfirmModal({
      title: t.general.sure,
      children: <Text component="div">{question}</Text>,
      labels: { confirm: yes, cancel: t.general.notNow },
      onConfirm: () => resolve(true),
      onClose: () => resolve(false),
    }),
  );
}
