import { Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { StandingFragment } from "../api/generated";
import { t } from "../messages";
import { numberCell } from "../ui/numberCell";
import { useTournament } from "./context";

export function StandingsTable({ label, standings }: { label: string; standings: StandingFragment[] }): ReactNode {
  const own = useTournament().viewerTeam?.id;
  const messages = t.tournament.table;
  const hasDraws = standings.some(({ draws }) => draws > 0);
  const hasPoints = standings.some(({ points }) => points !== null);
  return (
    <Table aria-label={label}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th {...numberCell}>{messages.position}</Table.Th>
          <Table.Th>{messages.team}</Table.Th>
          <Table.Th {...numberCell}>{hasDraws ? messages.recordWithDraws : messages.record}</Table.Th>
          <Table.Th {...numberCell}>{messages.difference}</Table.Th>
          {hasPoints && <Table.Th {...numberCell}>{messages.points}</Table.Th>}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {standings.map(({ team, position, wins, losses, draws, scoreDifference, points, decidedBy }) => (
          <Table.Tr key={team.id} c={team.id === own ? "var(--accent)" : undefined}>
            <Table.Td {...numberCell}>{position}</Table.Td>
            <Table.Th scope="row" fw={600}>
              {team.name}
              {decidedBy && wins + losses + draws > 0 && (
                <Text size="xs" c="dimmed">
                  {messages.decidedBy[decidedBy]}
                </Text>
              )}
            </Table.Th>
            <Table.Td {...numberCell}>
              {hasDraws ? t.general.score(wins, losses, draws) : t.general.score(wins, losses)}
            </Table.Td>
            <Table.Td {...numberCell}>
              {scoreDifference.toLocaleString(undefined, { signDisplay: "exceptZero" })}
            </Table.Td>
            {hasPoints && <Table.Td {...numberCell}>{points}</Table.Td>}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
