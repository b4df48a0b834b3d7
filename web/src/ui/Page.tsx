import { Group, Stack, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { t } from "../messages";

interface Props {
  title: string;
  /** What goes beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Page({ title, aside, isNarrow, children }: Props & { isNarrow?: boolean }): ReactNode {
  useDocumentTitle(t.general.pageTitle(title));
  return (
    <Stack gap="lg" maw={isNarrow ? 560 : undefined} mx="auto">
      <Group justify="space-between" gap="xs">
        <Title order={1}>{title}</Title>
        {aside}
      </Group>
      {children}
    </Stack>
  );
}

export function Section({ title, aside, children }: Props): ReactNode {
  return (
    <Stack component="section" gap="sm" miw={0}>
      <Group justify="space-between" gap="xs">
        <Title order={2}>{title}</Title>
        {aside}
      </Group>
      {children}
    </Stack>
  );
}
