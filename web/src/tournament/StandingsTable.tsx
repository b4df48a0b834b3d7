import { Badge, Table, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { StandingFragment } from "../api/generated";
import { t } from "../messages";
import { numberCell } from "../ui/numberCell";
import { useTournament } from "./context";
import { FOUND, TeamFinder } from "./TeamFinder";
import { Windowed } from "./Windowed";

/** The usual height of a row in pixels. */
export const ROW_HEIGHT = 37;
const SIGNED = new Intl.NumberFormat(undefined, { signDisplay: "exceptZero" });

interface Props {
  label: string;
  standings: StandingFragment[];
}

/** The standings, under a search box if there are many teams. */
export function StandingsTable({ label, standings }: Props): ReactNode {
  const [foundId, setFoundId] = useState<string>();
  return (
    <>
      <TeamFinder teams={standings.map(({ team }) => team)} onFind={setFoundId} />
      <GroupTable label={label} standings={standings} foundId={foundId} />
    </>
  );
}

interface GroupProps extends Props {
  foundId?: string;
  /** Draws a team in place of its name. */
  renderTeam?: (team: StandingFragment["team"]) => ReactNode;
}

/** The table alone, for a page that has several tables and one search box. */
export function GroupTable({ label, standings, foundId, renderTeam }: GroupProps): ReactNode {
  const own = useTournament().viewerTeam?.id;
  const messages = t.tournament.table;
  const hasDraws = standings.some(({ draws }) => draws > 0);
  const hasPoints = standings.some(({ points }) => points !== null);
  return (
    <Table aria-label={label} aria-rowcount={standings.length + 1}>
      <Table.Thead>
        <Table.Tr aria-rowindex={1}>
          <Table.Th {...numberCell}>{messages.position}</Table.Th>
          <Table.Th>{messages.team}</Table.Th>
          <Table.Th {...numberCell}>{hasDraws ? messages.recordWithDraws : messages.record}</Table.Th>
          <Table.Th {...numberCell}>{messages.difference}</Table.Th>
          {hasPoints && <Table.Th {...numberCell}>{messages.points}</Table.Th>}
        </Table.Tr>
      </Table.Thead>
      <Windowed as="tbody" items={standings} itemHeight={ROW_HEIGHT} isPinned={({ team }) => team.id === foundId}>
        {({ team, position, wins, losses, draws, scoreDifference, points, decidedBy, adjustments }, index) => (
          <Table.Tr
            key={team.id}
            aria-rowindex={index + 2}
            c={team.id === own ? "var(--accent)" : undefined}
            {...(team.id === foundId && FOUND)}
          >
            <Table.Td {...numberCell}>{position}</Table.Td>
            <Table.Th scope="row" fw={600}>
              {renderTeam?.(team) ?? team.name}{" "}
              {team.departure && (
                <Badge component="span" size="sm" color="gray">
                  {t.team.departure[team.departure]}
                </Badge>
              )}
              {adjustments.map(({ points, reason }) => (
                <Text key={reason} size="xs" c="dimmed">
                  {t.stage.adjustment(points, reason)}
                </Text>
              ))}
              {decidedBy && wins + losses + draws > 0 && (
                <Text size="xs" c="dimmed">
                  {messages.decidedBy[decidedBy]}
                </Text>
              )}
            </Table.Th>
            <Table.Td {...numberCell}>
              {hasDraws ? t.general.score(wins, losses, draws) : t.general.score(wins, losses)}
            </Table.Td>
            <Table.Td {...numberCell}>{SIGNED.format(scoreDifference)}</Table.Td>
            {hasPoints && <Table.Td {...numberCell}>{points}</Table.Td>}
          </Table.Tr>
        )}
      </Windowed>
    </Table>
  );
}
