import { Table as Grid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { StandingFragment } from "../api/generated";
import { t } from "../messages";
import { useTournament } from "./context";

export function Table({ label, standings }: { label: string; standings: StandingFragment[] }): ReactNode {
  const own = useTournament().viewerTeam?.id;
  const words = t.tournament.table;
  const hasDraws = standings.some(({ draws }) => draws > 0);
  const hasPoints = standings.some(({ points }) => points !== null);
  const figure = { ta: "right", className: "figures", w: "1%" } as const;
  return (
    <Grid aria-label={label}>
      <Grid.Thead>
        <Grid.Tr>
          <Grid.Th {...figure}>{words.position}</Grid.Th>
          <Grid.Th>{words.team}</Grid.Th>
          <Grid.Th {...figure}>{hasDraws ? words.recordWithDraws : words.record}</Grid.Th>
          <Grid.Th {...figure}>{words.difference}</Grid.Th>
          {hasPoints && <Grid.Th {...figure}>{words.points}</Grid.Th>}
        </Grid.Tr>
      </Grid.Thead>
      <Grid.Tbody>
        {standings.map(({ team, position, wins, losses, draws, scoreDifference, points, decidedBy }) => (
          <Grid.Tr key={team.id} c={team.id === own ? "var(--accent)" : undefined}>
            <Grid.Td {...figure}>{position}</Grid.Td>
            <Grid.Th scope="row" fw={600}>
              {team.name}
              {decidedBy && wins + losses + draws > 0 && (
                <Text size="xs" c="dimmed">
                  {words.decidedBy[decidedBy]}
                </Text>
              )}
            </Grid.Th>
            <Grid.Td {...figure}>
              {hasDraws ? t.common.score(wins, losses, draws) : t.common.score(wins, losses)}
            </Grid.Td>
            <Grid.Td {...figure}>{scoreDifference.toLocaleString(undefined, { signDisplay: "exceptZero" })}</Grid.Td>
            {hasPoints && <Grid.Td {...figure}>{points}</Grid.Td>}
          </Grid.Tr>
        ))}
      </Grid.Tbody>
    </Grid>
  );
}
