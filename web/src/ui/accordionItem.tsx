import { Accordion } from "@mantine/core";
import type { ReactNode } from "react";

/** Returns one collapsible section of an `Accordion`. The titles in one accordion must all differ. */
export function accordionItem(title: string, content: ReactNode): ReactNode {
  return (
    <Accordion.Item value={encodeURIComponent(title)}>
      <Accordion.Control>{title}</Accordion.Control>
      <Accordion.Panel>{content}</Accordion.Panel>
    </Accordion.Item>
  );
}
