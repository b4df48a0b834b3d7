import { useQuery } from "@apollo/client/react";
import { Group, Stack, Switch, Table, Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import type { ReactNode } from "react";
import { LeagueDocument, LeaguePublishDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { numberCell } from "../ui/numberCell";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { useClub } from "./context";
import { RegularLink } from "./regular/RegularLink";

const COLUMNS = ["played", "wins", "knockouts", "points"] as const;

/**
 * Combines a date input's value with a time of day in this device's time zone. Returns null if the date is blank or
 * only partly typed.
 */
function toTimestamp(day: string, time: string): string | null {
  return /^[12]\d{3}-/.test(day) ? new Date(`${day}T${time}`).toISOString() : null;
}

export function LeagueTab(): ReactNode {
  const [from, setFrom] = useInputState("");
  const [until, setUntil] = useInputState("");
  const { id, viewerRole } = useClub();
  const [publish] = useAction(LeaguePublishDocument);
  const variables = { id, from: toTimestamp(from, "00:00"), until: toTimestamp(until, "24:00") };
  const result = useQuery(LeagueDocument, { variables });
  const messages = t.club.league;
  const club = (result.data ?? result.previousData)?.club;
  return (
    <Stack maw={720}>
      <Group grow>
        <TextInput type="date" label={messages.from} value={from} onChange={setFrom} />
        <TextInput type="date" label={messages.until} value={until} onChange={setUntil} />
      </Group>
      {viewerRole === "ADMIN" && club && (
        <Switch
          label={messages.publish}
          description={messages.publishHint}
          checked={club.publishesLeague}
          onChange={() => publish({ id, isPublished: !club.publishesLeague })}
        />
      )}
      {club?.pokerLeaderboard.isPartial && (
        <Text size="sm" c="dimmed">
          {viewerRole || club.publishesLeague ? messages.withoutPrivate : messages.partial}
        </Text>
      )}
      <Loaded result={result} pick={(data) => data.club?.pokerLeaderboard}>
        {({ nodes, pageInfo, isPartial }) =>
          nodes.length === 0 ? (
            <Empty>{isPartial ? messages.noneShown : messages.none}</Empty>
          ) : (
            <>
              <Table aria-label={t.club.tabs.league} horizontalSpacing={6}>
                <Table.Thead>
                  <Table.Tr>
                    <Table.Th {...numberCell}>{messages.rank}</Table.Th>
                    <Table.Th>{messages.player}</Table.Th>
                    {COLUMNS.map((column) => (
                      <Table.Th key={column} {...numberCell}>
                        {messages[column]}
                      </Table.Th>
                    ))}
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {nodes.map((row) => (
                    <Table.Tr key={row.player.id}>
                      <Table.Td {...numberCell}>{row.rank}</Table.Td>
                      <Table.Th scope="row">
                        <RegularLink clubId={id} player={row.player} />
                      </Table.Th>
                      {COLUMNS.map((column) => (
                        <Table.Td key={column} {...numberCell}>
                          {row[column]}
                        </Table.Td>
                      ))}
                    </Table.Tr>
                  ))}
                </Table.Tbody>
              </Table>
              <LoadMore page={pageInfo} result={result} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
