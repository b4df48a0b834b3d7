import { Stack } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";

const DOUBLE_TAP_MS = 300;

/**
 * One screen of a flow; give each a key. It takes the focus, which the last one's button had. At first it takes no taps, so that
 * the second half of a double tap presses nothing.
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
