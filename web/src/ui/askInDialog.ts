import { modals } from "@mantine/modals";
import type { ReactNode } from "react";

/** Opens a dialog, and resolves to true when its content calls `onDone`, or to false if the user closes it first. */
export function askInDialog(title: string, content: (onDone: () => void) => ReactNode): Promise<boolean> {
  return new Promise((resolve) => {
    const onDone = () => {
      resolve(true);
      modals.close(id);
    };
    const id = modals.open({ title, children: content(onDone), onClose: () => resolve(false) });
  });
}
