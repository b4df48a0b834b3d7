import { useQuery } from "@apollo/client/react";
import { Badge, Card, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { OwnTournamentsDocument, type TournamentCardFragment, TournamentsDocument } from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { joinWithDots, formatDateTime } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Section } from "../ui/Page";

export function PublicTournaments({
  first,
  search,
  isPaged,
}: {
  first: number;
  search?: string;
  isPaged?: boolean;
}): ReactNode {
  const result = useQuery(TournamentsDocument, { variables: { first, search } });
  return (
    <Loaded result={result} pick={(data) => data.tournaments}>
      {({ nodes, pageInfo }) => (
        <>
          {nodes.length === 0 && <Empty>{search ? t.tournament.noneFound : t.tournament.none}</Empty>}
          <TournamentTiles tournaments={nodes} />
          {isPaged && <LoadMore page={pageInfo} result={result} />}
        </>
      )}
    </Loaded>
  );
}

/** Lists the viewer's own tournaments. It renders nothing if there are none. */
export function OwnTournaments(): ReactNode {
  const result = useQuery(OwnTournamentsDocument);
  const own = result.data?.viewer?.tournaments;
  if (!own?.nodes.length) return null;
  return (
    <Section title={t.tournament.yours}>
      <TournamentTiles tournaments={own.nodes} />
      <LoadMore page={own.pageInfo} result={result} />
    </Section>
  );
}

export function TournamentTiles({ tournaments }: { tournaments: TournamentCardFragment[] }): ReactNode {
  return (
    <div className="tiles">
      {tournaments.map((it) => (
        <TournamentTile key={it.id} of={it} to={`/tournaments/${it.id}`} summary={summaryOf(it)}>
          {it.champion && (
            <Text size="sm" truncate>
              {t.tournament.wonBy(it.champion.name)}
            </Text>
          )}
        </TournamentTile>
      ))}
    </div>
  );
}

interface TileProps {
  of: Pick<TournamentCardFragment, "name" | "status">;
  to: string;
  summary: string;
  children?: ReactNode;
}

/** A card that links to a bracket or a poker tournament. */
export function TournamentTile({ of, to, summary, children }: TileProps): ReactNode {
  return (
    <Card component={Link} to={to} className="pressable">
      <Group justify="space-between" wrap="nowrap">
        <Text fw={600} truncate>
          {of.name}
        </Text>
        <StatusBadge of={of} />
      </Group>
      <Text size="sm" c="dimmed" mt={4}>
        {summary}
      </Text>
      {children}
    </Card>
  );
}

export function StatusBadge({ of: { status } }: { of: Pick<TournamentCardFragment, "status"> }): ReactNode {
  const colours = { REGISTRATION: "blue", RUNNING: "green", COMPLETE: "gray", CANCELLED: "red" };
  return (
    <Badge color={colours[status]} flex="none">
      {t.tournament.status[status]}
    </Badge>
  );
}

export function summaryOf({ stages, teamCount, startsAt }: TournamentCardFragment): string {
  return joinWithDots(
    stages.map((stage) => t.tournament.format[stage.format]).join(" → "),
    t.tournament.teamCount(teamCount),
    startsAt && formatDateTime(startsAt),
  );
}
