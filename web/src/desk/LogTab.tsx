import { useQuery } from "@apollo/client/react";
import { Anchor, Box, Group, Stack, Text } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import { DeskLogDocument, type LogPageFragment } from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { showSeats, UndoButton } from "./announce";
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
  const [, open] = useTask();
  if (page.nodes.length === 0) return <Empty>{t.desk.log.none}</Empty>;
  return (
    <>
      <ol className="rows">
        {page.nodes.map(({ id, summary, occurredAt, actor, isUndoable, undoneBy, receipt, seats, hands }) => (
          <li key={id}>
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
                {receipt && (
                  <Anchor
                    component="button"
                    inherit
                    py={4}
                    onClick={() => open({ kind: "receipt", actionId: id, receipt })}
                  >
                    {t.desk.receipt.title(receipt.number)}
                  </Anchor>
                )}
                {seats.length > 1 && (
                  <Anchor component="button" inherit py={4} onClick={() => showSeats(seats)}>
                    {t.desk.tables.newSeats}
                  </Anchor>
                )}
                {hands.map((hand) => (
                  <Anchor key={hand.id} component={Link} inherit py={4} to={`/hands/${hand.id}`}>
                    {t.hand.watch}
                  </Anchor>
                ))}
              </Group>
            </Box>
            {isUndoable && desk.viewerCanManage && (
              // Rows move as other staff act, so the confirmation names the action that was tapped.
              <UndoButton actionId={id} aria-label={t.desk.undoThis(summary)} confirm={summary} flex="none" px="sm" />
            )}
          </li>
        ))}
      </ol>
      <LoadMore page={page.pageInfo} result={result} />
    </>
  );
}
