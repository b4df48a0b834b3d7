import { Stack, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { client } from "../../api/client";
import { LinkNamesDocument, type NameChoiceInput, type NameLinkFragment } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { Empty } from "../../ui/Empty";
import { Form } from "../../ui/Form";
import { ErrorAlert, Loading } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { useClub } from "../context";
import { choicesFor } from "./NameChoices";
import { NameReview } from "./NameReview";

const messages = t.names.link;

export function LinkNamesTab(): ReactNode {
  const { id, isAdmin } = useClub();
  if (!isAdmin) return <Empty>{t.club.forAdmins}</Empty>;
  return (
    <Stack maw={560}>
      <Section title={messages.title}>
        <Text size="sm" c="dimmed">
          {messages.hint}
        </Text>
        <LinkNames id={id} />
      </Section>
    </Stack>
  );
}

function LinkNames({ id }: { id: string }): ReactNode {
  const [link] = useAction(LinkNamesDocument, { skipsRefetch: true });
  const [preview, setPreview] = useState<{ names?: NameLinkFragment[]; error?: unknown }>({});
  const [choices, setChoices] = useState<NameChoiceInput[]>([]);
  const runDryRun = () =>
    client.mutate({ mutation: LinkNamesDocument, variables: { id, dryRun: true } }).then(
      ({ data }) => setPreview({ names: data?.report?.names }),
      (error: unknown) => setPreview({ error }),
    );
  const runFirst = useEffectEvent(runDryRun);
  useEffect(() => void runFirst(), []);

  const { names, error } = preview;
  if (error) return <ErrorAlert error={error} retry={runDryRun} />;
  if (!names) return <Loading />;
  if (names.length === 0) return <Empty>{messages.nothing}</Empty>;

  async function submit(): Promise<void> {
    const variables = { id, dryRun: false, names: choicesFor(names!, choices) };
    let total = 0;
    // The server links a limited number of places in one call.
    for (;;) {
      const report = (await link(variables))?.report;
      if (!report) return;
      total += report.linkedCount;
      if (report.remainingCount === 0 || report.linkedCount === 0) break;
    }
    notifications.show({ message: messages.done(total) });
    await runDryRun();
  }
  return (
    <Form submit={messages.submit} onSubmit={submit}>
      <NameReview names={names} choices={choices} onChange={setChoices} isOptional />
      <Text size="sm">{messages.warning}</Text>
    </Form>
  );
}
