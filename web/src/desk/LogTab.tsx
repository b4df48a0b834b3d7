import { useQuery } from "@apollo/client/react";
import { Anchor, Box, Group, Stack, Text } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../account/session";
import { DeskLogDocument, type LogPageFragment } from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { describe, showSeats, UndoButton, voidWarning } from "./announce";
import { type Desk, useDesk } from "./context";
import { useTask } from "./task";

export function LogTab(): ReactNode {
  const desk = useDesk();
  const result = useQuery(DeskLogDocument, { variables: { id: desk.id } });
  return (
    <Stack maw={720}>
      <Loaded result={result} pick={(data) => data.pokerTournament?.actions}>
        {(page) => <Log desk={desk} page={page} result={result} />}
      </Loaded>
    </Stack>
  );
}

interface Props {
  desk: Desk;
  page: LogPageFragment;
  result: ComponentProps<typeof LoadMore>["result"];
}

export function Log({ desk, page, result }: Props): ReactNode {
  if (page.nodes.length === 0) return <Empty>{t.desk.log.none}</Empty>;
  return (
    <>
      <ol className="rows">
        {page.nodes.map((action) => (
          <Line key={action.id} desk={desk} action={action} />
        ))}
      </ol>
      <LoadMore page={page.pageInfo} result={result} />
    </>
  );
}

function Line({ desk, action }: { desk: Desk; action: LogPageFragment["nodes"][number] }): ReactNode {
  const { id: actionId, occurredAt, actor, isUndoable, undoneBy, receipt, seats, busts, hands } = action;
  const [, open] = useTask();
  const viewerId = useViewer()?.player.id;
  const summary = describe(action);
  const involvesViewer = busts?.some((it) => [it.player, ...it.currentHitmen].some(({ id }) => id === viewerId));
  const link = (label: string, onClick: () => void) => (
    <Anchor component="button" inherit py={4} onClick={onClick}>
      {label}
    </Anchor>
  );
  return (
    <li>
      <Box flex={1} miw={0}>
        <Text size="sm" td={undoneBy ? "line-through" : undefined}>
          {summary}
        </Text>
        <Group gap="xs" fz="xs" c="dimmed" style={{ rowGap: 0 }}>
          {joinWithDots(
            new Date(occurredAt).toLocaleTimeString(undefined, { timeStyle: "short" }),
            actor && t.desk.log.by(actor.name),
            undoneBy && t.desk.undone,
          )}
          {receipt && link(t.desk.receipt.title(receipt.number), () => open({ kind: "receipt", actionId, receipt }))}
          {seats.length > 1 && link(t.desk.tables.newSeats, () => showSeats(seats))}
          {busts &&
            isUndoable &&
            desk.viewerCanManage &&
            link(t.desk.amend.open, () => open({ kind: "amend", actionId }))}
          {busts &&
            !undoneBy &&
            (desk.viewerCanManage || involvesViewer) &&
            link(t.desk.hands.open, () => open({ kind: "hands", actionId }))}
          {hands.map((hand) => (
            <Anchor key={hand.id} component={Link} inherit py={4} to={`/hands/${hand.id}`}>
              {t.hand.watch}
            </Anchor>
          ))}
        </Group>
      </Box>
      {isUndoable && desk.viewerCanManage && (
        // Rows move as other staff act, so the confirmation names the action that was tapped.
        <UndoButton
          actionId={actionId}
          aria-label={t.desk.undoThis(summary)}
          confirm={receipt ? `${summary}. ${voidWarning(desk, receipt)}` : summary}
          flex="none"
          px="sm"
        />
      )}
    </li>
  );
}
