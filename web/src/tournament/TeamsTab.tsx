import { useQuery } from "@apollo/client/react";
import { Anchor, Badge, Card, Group, Stack, Text } from "@mantine/core";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "react-router";
import { ReorderSeedsDocument, type TeamRowFragment, TeamsDocument, TeamsImportDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { regularPath } from "../club/regular/RegularLink";
import { ImportButton } from "../import/ImportButton";
import { Subs } from "./lfg/Subs";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { useTournament } from "./context";
import { isStarted } from "./plan/plan";
import { AddRegulars } from "./roster/AddRegulars";
import { AddTeams } from "./roster/AddTeams";
import { Latecomers } from "./roster/Latecomers";
import { moveItem, SeedInput } from "./SeedInput";
import { SeedFromSeason } from "./seeds/SeedFromSeason";
import { StartButtons } from "./StartButtons";
import { FOUND, TeamFinder } from "./TeamFinder";
import { TeamMenu } from "./TeamMenu";
import { Windowed } from "./Windowed";

export function TeamsTab(): ReactNode {
  const { id, status, stages, viewerCanOrganise } = useTournament();
  const [reorder] = useAction(ReorderSeedsDocument);
  const [foundId, setFoundId] = useState<string>();
  const canSeed = viewerCanOrganise && status === "REGISTRATION";
  const takesLatecomers = viewerCanOrganise && status === "RUNNING" && !stages.slice(1).some(isStarted);
  return (
    <Loaded result={useQuery(TeamsDocument, { variables: { id } })} pick={(data) => data.tournament?.teams}>
      {(teams) => (
        <Stack maw={720} gap="lg">
          <Section
            title={t.tournament.teamCount(teams.length)}
            aside={canSeed && teams.length > 1 && <StartButtons teams={teams} />}
          >
            {teams.length === 0 && <Empty>{t.team.none}</Empty>}
            {takesLatecomers && <Latecomers teams={teams} />}
            {canSeed && <AddRegulars teams={teams} />}
            {canSeed && teams.length > 1 && <SeedFromSeason teams={teams} />}
            <TeamFinder teams={teams} onFind={setFoundId} />
            <Stack gap={6} role="list">
              <Windowed items={teams} itemHeight={71} isPinned={(team) => team.id === foundId}>
                {(team, index) => (
                  <Card
                    key={team.id}
                    role="listitem"
                    aria-posinset={index + 1}
                    aria-setsize={teams.length}
                    py="xs"
                    {...(team.id === foundId && FOUND)}
                  >
                    <Group wrap="nowrap" gap="sm">
                      <SeedInput
                        name={team.name}
                        seed={index + 1}
                        count={teams.length}
                        onMove={
                          canSeed
                            ? (to) => reorder({ id, teamIds: moveItem(teams, index, to - 1).map(({ id }) => id) })
                            : undefined
                        }
                      />
                      <Team team={team} isBeforeStart={status === "REGISTRATION"} />
                      {viewerCanOrganise && <TeamMenu team={team} />}
                    </Group>
                  </Card>
                )}
              </Windowed>
            </Stack>
          </Section>
          {canSeed && <AddTeams teams={teams} />}
          {(canSeed || takesLatecomers) && (
            <ImportButton id={id} mutation={TeamsImportDocument} count={t.importing.teamCount}>
              {t.importing.teams}
            </ImportButton>
          )}
          {status !== "REGISTRATION" && <Subs teams={teams} />}
        </Stack>
      )}
    </Loaded>
  );
}

function Team({ team, isBeforeStart }: { team: TeamRowFragment; isBeforeStart: boolean }): ReactNode {
  const { clubId } = useTournament();
  const pathOf = (id: string) => (clubId ? regularPath(clubId, id) : `/players/${id}`);
  return (
    <Group flex={1} miw={0} justify="space-between" gap={4}>
      <div>
        <Text fw={600}>{team.name}</Text>
        <Text size="sm" c="dimmed">
          {team.players.map((player, index) => (
            <Fragment key={player.id}>
              {index > 0 && ", "}
              <Anchor component={Link} to={pathOf(player.id)} inherit c="dimmed">
                {player.name}
              </Anchor>
            </Fragment>
          ))}
        </Text>
      </div>
      {team.isLatecomer && !team.departure && <Badge color="gray">{t.team.late.badge}</Badge>}
      {team.departure && <Badge color="red">{t.team.departure[team.departure]}</Badge>}
      {isBeforeStart && team.wouldBeLeftOut && <Badge color="gray">{t.team.leftOut[team.wouldBeLeftOut]}</Badge>}
      {isBeforeStart && !team.wouldBeLeftOut && team.checkedInAt && <Badge color="green">{t.team.checkedIn}</Badge>}
    </Group>
  );
}
