import { useQuery } from "@apollo/client/react";
import { Group, Stack, Switch, Table, Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import type { ReactNode } from "react";
import { LeagueDocument, LeaguePublishDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { More } from "../ui/LoadMore";
import { useClub } from "./context";

const COLUMNS = ["played", "wins", "knockouts", "points"] as const;

/**
 * Combines a date input's value with a time of day in this device's time zone. Returns null if the date is blank or
 * only partly typed.
 */
function at(day: string, time: string): string | null {
  return /^[12]\d{3}-/.test(day) ? new Date(`${day}T${time}`).toISOString() : null;
}

export function LeagueTab(): ReactNode {
  const [[from, setFrom], [until, setUntil]] = [useInputState(""), useInputState("")];
  const [{ id, viewerRole }, [publish]] = [useClub(), useAction(LeaguePublishDocument)];
  const variables = { id, from: at(from, "00:00"), until: at(until, "24:00") };
  const [result, words] = [useQuery(LeagueDocument, { variables }), t.club.league];
  const club = (result.data ?? result.previousData)?.club;
  const figure = { ta: "right", className: "figures", w: "1%" } as const;
  return (
    <Stack maw={720}>
      <Group grow>
        <TextInput type="date" label={words.from} value={from} onChange={setFrom} />
        <TextInput type="date" label={words.until} value={until} onChange={setUntil} />
      </Group>
      {viewerRole === "ADMIN" && club && (
        <Switch
          label={words.publish}
          description={words.publishHint}
          checked={club.publishesLeague}
          onChange={() => publish({ id, isPublished: !club.publishesLeague })}
        />
      )}
      {club?.pokerLeaderboard.isPartial && (
        <Text size="sm" c="dimmed">
          {viewerRole || club.publishesLeague ? words.withoutPrivate : words.partial}
        </Text>
      )}
      <Loaded result={result} pick={(data) => data.club?.pokerLeaderboard}>
        {({ nodes, pageInfo }) =>
          nodes.length === 0 ? (
            <Empty>{words.none}</Empty>
          ) : (
            <>
              <Table aria-label={t.club.tabs.league} horizontalSpacing={6}>
                <Table.Thead>
                  <Table.Tr>
                    <Table.Th {...figure}>{words.rank}</Table.Th>
                    <Table.Th>{words.player}</Table.Th>
                    {COLUMNS.map((column) => (
                      <Table.Th key={column} {...figure}>
                        {words[column]}
                      </Table.Th>
                    ))}
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {nodes.map((row) => (
                    <Table.Tr key={row.player.id}>
                      <Table.Td {...figure}>{row.rank}</Table.Td>
                      <Table.Th scope="row">{row.player.name}</Table.Th>
                      {COLUMNS.map((column) => (
                        <Table.Td key={column} {...figure}>
                          {row[column]}
                        </Table.Td>
                      ))}
                    </Table.Tr>
                  ))}
                </Table.Tbody>
              </Table>
              <More page={pageInfo} result={result} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
