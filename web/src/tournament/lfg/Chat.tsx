import { useQuery } from "@apollo/client/react";
import { Card, Text, TextInput } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { ChatAddedDocument, ChatDocument, type ChatLineFragment, ChatSendDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { useLive } from "../../api/useLive";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";

const KEPT = ["Chat"];

export function Chat({ teamId: id }: { teamId: string }): ReactNode {
  const result = useQuery(ChatDocument, { variables: { id }, fetchPolicy: "no-cache" });
  const [send] = useAction(ChatSendDocument, { skipsRefetch: true });
  return (
    <Section title={t.lfg.chat}>
      <Loaded result={result} pick={({ team }) => (team && "chat" in team ? team.chat?.nodes : null)}>
        {(lines) => <Log id={id} earlier={lines} />}
      </Loaded>
      <Form isInline resetsOnSuccess submit={t.lfg.send} onSubmit={(fields) => send({ id, text: fields.text("text") })}>
        <TextInput name="text" aria-label={t.lfg.message} placeholder={t.lfg.message} autoComplete="off" required />
      </Form>
    </Section>
  );
}

function Log({ id, earlier }: { id: string; earlier: ChatLineFragment[] }): ReactNode {
  const [lines, setLines] = useState(() => earlier.toSorted((a, b) => a.sequence - b.sequence));
  const log = useRef<HTMLDivElement>(null);
  useLive(
    ChatAddedDocument,
    { id },
    {
      after: () => lines.at(-1)?.sequence ?? 0,
      keeps: KEPT,
      // A message is repeated if the subscription resumed before the message had been rendered.
      onData: ({ chatMessageAdded: line }) =>
        setLines((old) => (line.sequence > (old.at(-1)?.sequence ?? 0) ? [...old, line] : old)),
    },
  );
  useEffect(() => void log.current?.scrollTo({ top: log.current.scrollHeight }), [lines]);

  return (
    <Card
      ref={log}
      role="log"
      aria-label={t.lfg.chat}
      tabIndex={0}
      h={220}
      display="block"
      style={{ overflowY: "auto" }}
    >
      {lines.length === 0 && (
        <Text size="sm" c="dimmed">
          {t.lfg.noMessages}
        </Text>
      )}
      {lines.map(({ sequence, author, text }) => (
        <Text key={sequence} size="sm" mb={4} c={author ? undefined : "dimmed"}>
          {author && (
            <b>
              <bdi>{author.name}</bdi>{" "}
            </b>
          )}
          {text}
        </Text>
      ))}
    </Card>
  );
}
