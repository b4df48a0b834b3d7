import { Text } from "@mantine/core";
import type { ReactNode } from "react";

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text component="div" c="dimmed" ta="center" p="lg" className="empty">
      {children}
    </Text>
  );
}
