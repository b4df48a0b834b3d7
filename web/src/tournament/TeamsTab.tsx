import { useQuery } from "@apollo/client/react";
import { Anchor, Badge, Card, Group, Stack, Text, Textarea } from "@mantine/core";
import { Fragment, type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import {
  AddTeamsDocument,
  ReorderSeedsDocument,
  ShuffleSeedsDocument,
  type TeamRowFragment,
  TeamsDocument,
  TeamsImportDocument,
  TournamentStartDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { ImportButton } from "../import/ImportButton";
import { Subs } from "./lfg/Subs";
import { hasStarted } from "../api/hasStarted";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { useTournament } from "./context";
import { moveItem, SeedInput } from "./SeedInput";
import { FOUND, TeamFinder } from "./TeamFinder";
import { TeamMenu } from "./TeamMenu";
import { Windowed } from "./Windowed";

export function TeamsTab(): ReactNode {
  const { id, status, viewerCanOrganise } = useTournament();
  const [reorder] = useAction(ReorderSeedsDocument);
  const [add] = useAction(AddTeamsDocument);
  const [foundId, setFoundId] = useState<string>();
  const canSeed = viewerCanOrganise && status === "REGISTRATION";
  return (
    <Loaded result={useQuery(TeamsDocument, { variables: { id } })} pick={(data) => data.tournament?.teams}>
      {(teams) => (
        <Stack maw={720} gap="lg">
          <Section
            title={t.tournament.teamCount(teams.length)}
            aside={canSeed && teams.length > 1 && <StartButtons teams={teams} />}
          >
            {teams.length === 0 && <Empty>{t.team.none}</Empty>}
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
          {canSeed && (
            <Form
              resetsOnSuccess
              submit={t.team.add}
              onSubmit={(fields) => add({ id, teams: fields.lines("teams").map(readTeam) })}
            >
              <Textarea
                name="teams"
                label={t.team.toAdd}
                description={t.team.toAddHint}
                rows={4}
                required
                withAsterisk={false}
              />
            </Form>
          )}
          {canSeed && (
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

/** Parses a line such as `Owls` or `Owls: Ada, Bo`. */
function readTeam(line: string): { name: string; playerNames?: string[] } {
  const [, name, players] = /^(.*?)(?::\s(.*))?$/.exec(line.trim()) ?? [];
  return { name, playerNames: players?.split(",").filter((player) => player.trim()) };
}

function StartButtons({ teams }: { teams: TeamRowFragment[] }): ReactNode {
  const { id } = useTournament();
  const navigate = useNavigate();
  const leftOut = teams.filter((team) => team.wouldBeLeftOut).length;
  return (
    <Group gap="xs">
      <ActionButton variant="default" mutation={ShuffleSeedsDocument} variables={{ id }}>
        {t.team.shuffle}
      </ActionButton>
      <ActionButton
        mutation={TournamentStartDocument}
        options={{ isAlreadyDone: () => hasStarted(id) }}
        variables={{ id }}
        confirm={t.tournament.startWarning(teams.length - leftOut, leftOut)}
        onDone={() => navigate("..")}
      >
        {t.tournament.start}
      </ActionButton>
    </Group>
  );
}

function Team({ team, isBeforeStart }: { team: TeamRowFragment; isBeforeStart: boolean }): ReactNode {
  return (
    <Group flex={1} miw={0} justify="space-between" gap={4}>
      <div>
        <Text fw={600}>{team.name}</Text>
        <Text size="sm" c="dimmed">
          {team.players.map((player, index) => (
            <Fragment key={player.id}>
              {index > 0 && ", "}
              <Anchor component={Link} to={`/players/${player.id}`} inherit c="dimmed">
                {player.name}
              </Anchor>
            </Fragment>
          ))}
        </Text>
      </div>
      {team.departure && <Badge color="red">{t.team.departure[team.departure]}</Badge>}
      {isBeforeStart && team.wouldBeLeftOut && <Badge color="gray">{t.team.leftOut[team.wouldBeLeftOut]}</Badge>}
      {isBeforeStart && !team.wouldBeLeftOut && team.checkedInAt && <Badge color="green">{t.team.checkedIn}</Badge>}
    </Group>
  );
}
