import { Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { PersonFragment } from "../api/generated";
import { t } from "../messages";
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
  const [words, figure] = [t.prediction.table, { ta: "right", className: "figures", w: "1%" } as const];
  return (
    <Table maw={720} horizontalSpacing={6} aria-label={t.prediction.leaderboard}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th {...figure}>{words.rank}</Table.Th>
          <Table.Th>{words.player}</Table.Th>
          <Table.Th {...figure}>{words.correct}</Table.Th>
          <Table.Th {...figure}>{words.possible}</Table.Th>
          <Table.Th {...figure}>{words.points}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map(({ rank, player, champion, correctPicks, possiblePoints, points }) => (
          <Table.Tr key={player.id}>
            <Table.Td {...figure}>{rank}</Table.Td>
            <Table.Td maw={0}>
              <Person player={player} />
              {champion && (
                <Text size="xs" c="dimmed" truncate>
                  {t.prediction.backs(champion.name)}
                </Text>
              )}
            </Table.Td>
            <Table.Td {...figure}>{correctPicks}</Table.Td>
            <Table.Td {...figure}>{possiblePoints}</Table.Td>
            <Table.Td {...figure} fw={700}>
              {points}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
