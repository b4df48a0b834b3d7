import { Anchor, Badge, Card, Group, Menu, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { StationRemoveDocument, StationRenameDocument, type StationsQuery } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { askInDialog } from "../ui/askInDialog";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { joinWithDots } from "../ui/format";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { useOpenMatch, useTournament } from "./context";
import { MatchButton } from "./MatchCard";

type Station = NonNullable<StationsQuery["tournament"]>["stations"][number];

/** A station with its match and its queue. */
export function StationCard({ station }: { station: Station }): ReactNode {
  const { id, name, match, calledAt, queue } = station;
  const { viewerCanOrganise } = useTournament();
  const [, open] = useOpenMatch();
  const rename = () => askInDialog(name, (onDone) => <Rename station={station} onDone={onDone} />);
  return (
    <Card>
      <Group gap="xs" mb="xs" wrap="nowrap">
        <Text fw={700} flex={1}>
          {name}
        </Text>
        {calledAt && match?.status === "READY" && <Badge flex="none">{t.station.called}</Badge>}
        {viewerCanOrganise && (
          <OptionsMenu of={name}>
            <Menu.Item onClick={rename}>{t.station.rename}</Menu.Item>
            {!match && (
              <ActionItem mutation={StationRemoveDocument} variables={{ id }}>
                {t.general.remove}
              </ActionItem>
            )}
          </OptionsMenu>
        )}
      </Group>
      {match ? <MatchButton match={match} /> : <Empty>{t.station.free}</Empty>}
      {queue.length > 0 && (
        <Group gap="xs" mt="xs" fz="sm">
          {t.station.queue}
          {queue.map(({ id, label, number }) => (
            <Anchor key={id} component="button" size="sm" py={4} onClick={() => open(id)}>
              {joinWithDots(label, number !== null && t.match.number(number))}
            </Anchor>
          ))}
        </Group>
      )}
    </Card>
  );
}

function Rename({ station: { id, name }, onDone }: { station: Station; onDone: () => void }): ReactNode {
  const [rename] = useAction(StationRenameDocument);
  return (
    <Form
      values={{ name }}
      submit={t.general.save}
      onSubmit={async (fields) => (await rename({ id, name: fields.text("name") })) && onDone()}
    >
      {(bind) => <TextInput {...bind("name")} label={t.station.name} required withAsterisk={false} data-autofocus />}
    </Form>
  );
}
