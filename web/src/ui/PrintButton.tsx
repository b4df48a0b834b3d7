import { Button, type ButtonProps } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { t } from "../messages";

/** Prints `sheet`, and nothing else of the page. */
export function PrintButton({ sheet, children, ...button }: { sheet: ReactNode } & ButtonProps): ReactNode {
  const [isPrinting, setPrinting] = useState(false);
  // The sheet is removed at the user's next input. On a phone, `print` returns before the page is laid out, and
  // `afterprint` fires too early.
  useWindowEvent("pointerdown", () => setPrinting(false));
  useWindowEvent("keydown", () => setPrinting(false));
  function start(): void {
    flushSync(() => setPrinting(true));
    print();
  }
  return (
    <>
      <Button variant="default" leftSection={<Printer size={16} />} {...button} onClick={start}>
        {children ?? t.general.print}
      </Button>
      {isPrinting && createPortal(<div className="printed">{sheet}</div>, document.body)}
    </>
  );
}
