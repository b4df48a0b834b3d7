import { Accordion } from "@mantine/core";
import type { ReactNode } from "react";
import { ApiKeys } from "../account/ApiKeys";
import { t } from "../messages";
import { accordionItem } from "../ui/accordionItem";
import { Webhooks } from "./Webhooks";

/** The webhooks and API keys of a tournament, a poker tournament or a club. Each list is read when it is opened. */
export function Integrations({ id }: { id: string }): ReactNode {
  return (
    <Accordion variant="separated" keepMounted={false}>
      {accordionItem(t.webhook.all, <Webhooks id={id} />)}
      {accordionItem(t.account.keys.all, <ApiKeys targetId={id} />)}
    </Accordion>
  );
}
