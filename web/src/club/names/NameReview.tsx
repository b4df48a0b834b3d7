import { Accordion, Text } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import type { NameLinkFragment } from "../../api/generated";
import { t } from "../../messages";
import { accordionItem } from "../../ui/accordionItem";
import { NameChoices } from "./NameChoices";

type Props = Omit<ComponentProps<typeof NameChoices>, "names"> & { names: NameLinkFragment[] };

/** Shows what a dry run would do with each name, and asks about the unclear ones. */
export function NameReview({ names, ...choosing }: Props): ReactNode {
  const [known, added, unclear] = ["KNOWN", "NEW", "UNCLEAR"].map((kind) => names.filter((it) => it.kind === kind));
  const list = (title: (count: number) => string, links: NameLinkFragment[]) =>
    links.length > 0 && accordionItem(title(links.length), <Text size="sm">{links.map(describe).join(", ")}</Text>);
  return (
    <>
      {known.length + added.length > 0 && (
        <Accordion variant="separated">
          {list(t.names.known, known)}
          {list(t.names.added, added)}
        </Accordion>
      )}
      {unclear.length > 0 && <Text size="sm">{t.names.why}</Text>}
      <NameChoices names={unclear} {...choosing} />
    </>
  );
}

function describe({ name, candidates: [entry] }: NameLinkFragment): string {
  return entry && entry.name !== name ? t.names.standsFor(name, entry.name) : name;
}
