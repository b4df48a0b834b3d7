import { Box, Card, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  action?: ReactNode;
  /** Set for a banner that only informs and needs no action. It has no coloured border. */
  isQuiet?: boolean;
  children?: ReactNode;
}

/** A card with a title and an optional action. A screen reader announces the title when it changes. */
export function Banner({ title, action, isQuiet, children }: Props): ReactNode {
  return (
    <Card bd={`1px solid ${isQuiet ? "transparent" : "var(--accent)"}`} mih={72} style={{ justifyContent: "center" }}>
      <Group justify="space-between" gap="xs">
        <Box flex="1 1 8rem">
          <Text fw={700} role="status">
            {title}
          </Text>
          <Text size="sm" c="dimmed" component="div">
            {children}
          </Text>
        </Box>
        {action && <Group gap="xs">{action}</Group>}
      </Group>
    </Card>
  );
}
