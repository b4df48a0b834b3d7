import { Button, Group, Modal, Stack, Table, Text, UnstyledButton } from "@mantine/core";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { type SeasonRulesFragment, type SeasonStandingsPageFragment, SeasonStandingsDocument } from "../api/generated";
import { t } from "../messages";
import { formatPoints } from "../messages/general";
import { download } from "../ui/files";
import { numberCell } from "../ui/numberCell";
import { PagesAfter } from "../ui/Pages";
import { useSeason } from "./context";
import { StandingDetail } from "./StandingDetail";

export function SeasonTableTab(): ReactNode {
  const season = useSeason();
  return (
    <Stack maw={720} gap="sm">
      <Group gap="xs">
        <Button variant="default" size="xs" onClick={() => download(season.standingsCsvUrl, "standings.csv")}>
          {t.season.csv}
        </Button>
        <Button variant="default" size="xs" component={Link} to="tv">
          {t.season.tv}
        </Button>
      </Group>
      <PagesAfter
        known={season.standings}
        query={SeasonStandingsDocument}
        variables={{ id: season.id }}
        pick={(data) => data.season?.standings}
        empty={t.season.table.none}
      >
        {(rows) => <Standings rows={rows} />}
      </PagesAfter>
      <Text size="sm" c="dimmed">
        {describeRules(season)}
      </Text>
    </Stack>
  );
}

function Standings({ rows }: { rows: SeasonStandingsPageFragment["nodes"] }): ReactNode {
  const [openId, setOpenId] = useState<string>();
  const openAt = rows.findIndex(({ standing }) => standing.player.id === openId);
  const messages = t.club.league;
  return (
    <>
      <Table aria-label={t.season.tabs.table} horizontalSpacing={6} verticalSpacing="xs" highlightOnHover>
        <Table.Thead>
          <Table.Tr>
            <Table.Th {...numberCell}>{messages.rank}</Table.Th>
            <Table.Th>{messages.player}</Table.Th>
            <Table.Th {...numberCell}>{messages.played}</Table.Th>
            <Table.Th {...numberCell}>{messages.points}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ standing: { rank, player, events, points, isQualified } }) => (
            // A tap anywhere in the row opens it. The button is for the keyboard, and its click reaches the row.
            <Table.Tr key={player.id} onClick={() => setOpenId(player.id)} style={{ cursor: "pointer" }}>
              <Table.Td {...numberCell}>{rank}</Table.Td>
              <Table.Th scope="row">
                <UnstyledButton fz="inherit" aria-haspopup="dialog">
                  {player.name} <ChevronRight size={14} style={{ verticalAlign: -2, opacity: 0.6 }} />
                </UnstyledButton>
                {!isQualified && (
                  <Text size="xs" c="dimmed">
                    {t.season.table.notQualified}
                  </Text>
                )}
              </Table.Th>
              <Table.Td {...numberCell}>{events}</Table.Td>
              <Table.Td {...numberCell} fw={700}>
                {formatPoints(points)}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {openAt >= 0 && (
        <Modal opened onClose={() => setOpenId(undefined)} title={rows[openAt].standing.player.name}>
          <StandingDetail standing={rows[openAt].standing} above={rows[openAt - 1]?.cursor} />
        </Modal>
      )}
    </>
  );
}

function describeRules(rules: SeasonRulesFragment): string {
  const { pointsByPlace, pointsFormula, bestResults, attendancePoints, minEvents } = rules;
  const messages = t.season.rules;
  const sentences = [
    pointsByPlace && messages.byPlace(pointsByPlace),
    pointsFormula && messages.byFormula(pointsFormula),
    bestResults && messages.best(bestResults),
    attendancePoints && messages.attendance(attendancePoints),
    minEvents > 1 && messages.minEvents(minEvents),
  ];
  return sentences.filter(Boolean).join(" ");
}
