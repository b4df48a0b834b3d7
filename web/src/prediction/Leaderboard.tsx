import { Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { PersonFragment } from "../api/generated";
import { t } from "../messages";
import { numberCell } from "../ui/numberCell";
import { Person } from "../ui/Person";

interface Row {
  rank: number | null;
  points: number;
  correctPicks: number;
  possiblePoints: number;
  player: PersonFragment;
  champion: { name: string } | null;
}

export function Leaderboard({ rows }: { rows: Row[] }): ReactNode {
  const messages = t.prediction.table;
  return (
    <Table maw={720} horizontalSpacing={6} aria-label={t.prediction.leaderboard}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th {...numberCell}>{messages.rank}</Table.Th>
          <Table.Th>{messages.player}</Table.Th>
          <Table.Th {...numberCell}>{messages.correct}</Table.Th>
          <Table.Th {...numberCell}>{messages.possible}</Table.Th>
          <Table.Th {...numberCell}>{messages.points}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map(({ rank, player, champion, correctPicks, possiblePoints, points }) => (
          <Table.Tr key={player.id}>
            <Table.Td {...numberCell}>{rank}</Table.Td>
            <Table.Td maw={0}>
              <Person player={player} />
              {champion && (
                <Text size="xs" c="dimmed" truncate>
                  {t.prediction.backs(champion.name)}
                </Text>
              )}
            </Table.Td>
            <Table.Td {...numberCell}>{correctPicks}</Table.Td>
            <Table.Td {...numberCell}>{possiblePoints}</Table.Td>
            <Table.Td {...numberCell} fw={700}>
              {points}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
