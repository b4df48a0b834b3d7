import { Stack } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";

export const DOUBLE_TAP_MS = 300;

/**
 * One screen of a flow with several steps. Give each step its own `key`.
 *
 * A step takes the focus when it appears, because the button that had the focus is gone. It ignores taps for a moment,
 * so that the second half of a double tap presses nothing.
 */
export function Step({ children }: { children: ReactNode }): ReactNode {
  const [isNew, setNew] = useState(true);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    (box.current?.querySelector<HTMLElement>("[data-autofocus]") ?? box.current)?.focus({ preventScroll: true });
    const timer = setTimeout(() => setNew(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Stack ref={box} tabIndex={-1} gap="sm" style={{ outline: "none", pointerEvents: isNew ? "none" : undefined }}>
      {children}
    </Stack>
  );
}
