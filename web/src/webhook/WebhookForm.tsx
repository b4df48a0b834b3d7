import { Accordion, Checkbox, NativeSelect, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  WebhookCreateDocument,
  type WebhookEvent,
  type WebhookFormat,
  type WebhookFragment,
  WebhookUpdateDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { type Fields, Form, selectOptions } from "../ui/Form";
import { showSecret } from "../ui/showSecret";
import { eventsOf, type Target, USUAL_EVENTS } from "./target";

const DISCORD_URL = /^https:\/\/(\w+\.)?discord(app)?\.com\//i;
const urlProps = { type: "url", label: t.webhook.url, required: true, withAsterisk: false, "data-autofocus": true };

interface Props {
  target: Target;
  onDone: () => void;
}

export function NewWebhookForm({ target, onDone }: Props): ReactNode {
  const [create] = useAction(WebhookCreateDocument);
  const [format, setFormat] = useState<WebhookFormat>("STANDARD");
  const [events, setEvents] = useState<string[]>(eventsOf(target).filter((event) => USUAL_EVENTS.includes(event)));
  async function submit({ text }: Fields): Promise<void> {
    const scope = target.kind === "Club" ? { clubId: target.id } : { tournamentId: target.id };
    const data = await create({ input: { ...scope, url: text("url"), format, events: events as WebhookEvent[] } });
    if (!data?.webhookCreate) return;
    onDone();
    // Discord checks no signature, so its webhooks have no use for the secret.
    if (format === "STANDARD") showSecret(data.webhookCreate.secret, t.webhook.secretHint);
  }
  return (
    <Form submit={t.general.add} onSubmit={submit}>
      <TextInput
        {...urlProps}
        name="url"
        onChange={(event) => DISCORD_URL.test(event.target.value) && setFormat("DISCORD")}
      />
      <NativeSelect
        label={t.webhook.receiver}
        data={selectOptions(t.webhook.format)}
        value={format}
        onChange={(event) => setFormat(event.target.value as WebhookFormat)}
      />
      <EventPicker target={target} value={events} onChange={setEvents} />
    </Form>
  );
}

export function EditWebhookForm({ webhook, target, onDone }: Props & { webhook: WebhookFragment }): ReactNode {
  const [update] = useAction(WebhookUpdateDocument);
  async function submit({ changed, text, has }: Fields): Promise<void> {
    const input = changed({ url: text("url"), events: eventsOf(target).filter(has) });
    if (await update({ id: webhook.id, input })) onDone();
  }
  return (
    <Form values={webhook} submit={t.general.save} onSubmit={submit}>
      {(bind) => (
        <>
          <TextInput {...urlProps} {...bind("url")} />
          <EventPicker target={target} {...bind("events")} />
        </>
      )}
    </Form>
  );
}

interface PickerProps {
  target: Target;
  value: string[];
  onChange: (events: string[]) => void;
}

/** A checkbox for each event, folded away under a count. Each checkbox has its event as its name in the form. */
function EventPicker({ target, value, onChange }: PickerProps): ReactNode {
  const toggle = (event: string) =>
    onChange(value.includes(event) ? value.filter((it) => it !== event) : [...value, event]);
  return (
    <Accordion variant="separated">
      <Accordion.Item value="events">
        <Accordion.Control>{t.webhook.sends(value.length)}</Accordion.Control>
        <Accordion.Panel>
          <Stack gap="sm">
            {eventsOf(target).map((event) => (
              <Checkbox
                key={event}
                name={event}
                label={t.webhook.event[event]}
                checked={value.includes(event)}
                onChange={() => toggle(event)}
              />
            ))}
          </Stack>
        </Accordion.Panel>
      </Accordion.Item>
    </Accordion>
  );
}
