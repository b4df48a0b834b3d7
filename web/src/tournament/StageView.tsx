import { useQuery } from "@apollo/client/react";
import { Button, Group, NativeSelect, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  BracketDocument,
  type MatchCardFragment,
  SeedingDocument,
  StageStartDocument,
  TablesDocument,
} from "../api/generated";
import { hasStarted } from "../api/hasStarted";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { Bracket } from "./Bracket";
import { isElimination, type Stage, useTournament } from "./context";
import { findMatch, type FoundMatch, teamsIn } from "./findTeam";
import { isOpen, MatchButton } from "./MatchCard";
import { moveItem, SeedInput } from "./SeedInput";
import { GroupTable, ROW_HEIGHT } from "./StandingsTable";
import { Marked, TeamFinder } from "./TeamFinder";
import { MAX_DRAWN_WHOLE, Windowed } from "./Windowed";

/** The height in pixels of a match's card with its gap. */
const CARD_HEIGHT = 94;

export function StageView({ stage }: { stage: Stage }): ReactNode {
  const result = useQuery(BracketDocument, { variables: { id: stage.id } });
  if (stage.status === "READY") return <Seeding stage={stage} />;
  return (
    <Loaded result={result} pick={({ stage }) => (stage && "matches" in stage ? stage.matches : null)}>
      {(matches) =>
        isElimination(stage) ? (
          <Bracket matches={matches}>{(match) => <MatchButton match={match} />}</Bracket>
        ) : (
          <Groups stage={stage} matches={matches} />
        )
      }
    </Loaded>
  );
}

/** Shows each group's standings beside one round of its matches. A Swiss stage is shown as one group. */
function Groups({ stage, matches }: { stage: Stage; matches: MatchCardFragment[] }): ReactNode {
  const result = useQuery(TablesDocument, { variables: { id: stage.id } });
  const [chosen, choose] = useState<number>();
  const rounds = [...new Set(matches.map((match) => match.round))].sort((a, b) => a - b);
  const round = rounds.find((it) => it === chosen) ?? matches.find(isOpen)?.round ?? rounds.at(-1);
  const [found, setFound] = useState<FoundMatch>();
  const teams = teamsIn(matches);
  const roundMatches = matches.filter((match) => match.round === round);
  const matchesOf = (group: number) => roundMatches.filter((match) => (match.group ?? group) === group);
  const isFound = (match: MatchCardFragment) => match.id === found?.match.id;

  function find(teamId: string): void {
    const found = findMatch(matches, teamId);
    choose(found.match.round);
    setFound(found);
  }

  return (
    <Loaded
      result={result}
      pick={({ stage: tables }) =>
        tables && "groups" in tables
          ? tables.groups.length > 0
            ? tables.groups
            : [{ number: 1, name: stage.name, standings: tables.standings }]
          : null
      }
    >
      {(groups) => (
        <>
          <TeamFinder teams={teams} onFind={find} result={found?.summary} />
          <NativeSelect
            w={160}
            aria-label={t.match.round}
            data={rounds.map((it) => ({ value: String(it), label: t.match.roundNumber(it) }))}
            value={round}
            onChange={(event) => choose(Number(event.target.value))}
          />
          <Windowed
            items={groups}
            chunkSize={1}
            itemHeight={
              (groups[0].standings.length + 2) * ROW_HEIGHT + matchesOf(groups[0].number).length * CARD_HEIGHT
            }
            isLong={groups.length > 1 && teams.length > MAX_DRAWN_WHOLE}
            isPinned={({ number }) => number === found?.match.group}
          >
            {({ number, name, standings }) => (
              <Section key={number} title={groups.length > 1 ? name : stage.name}>
                <Group align="start" grow preventGrowOverflow={false}>
                  <Stack flex="1 1 340px" miw={0}>
                    <GroupTable label={name} standings={standings} />
                  </Stack>
                  <Stack flex="1 1 340px" display="grid" gap="xs" className="tiles" style={{ "--tile": "220px" }}>
                    <Windowed items={matchesOf(number)} itemHeight={CARD_HEIGHT} isPinned={isFound}>
                      {(match) => (
                        <Marked key={match.id} isFound={isFound(match)}>
                          <MatchButton match={match} />
                        </Marked>
                      )}
                    </Windowed>
                  </Stack>
                </Group>
              </Section>
            )}
          </Windowed>
        </>
      )}
    </Loaded>
  );
}

/** A later stage's teams, for the organiser to review before starting it. */
function Seeding({ stage }: { stage: Stage }): ReactNode {
  const result = useQuery(SeedingDocument, { variables: { id: stage.id } });
  const { viewerCanOrganise } = useTournament();
  const [moves, setMoves] = useState<{ from: string; teams: { id: string; name: string }[] }>();
  return (
    <Loaded result={result} pick={({ stage }) => (stage && "seeding" in stage ? stage.seeding : null)}>
      {(proposed) => {
        // If a corrected result changes the proposed seeding, the organiser's own order is dropped, because it may
        // include a team that no longer advances.
        const shownSeeding = proposed.map(({ id }) => id);
        const changed = moves?.from === shownSeeding.join() ? moves.teams : undefined;
        const teams = changed ?? proposed;
        const change = (teams?: typeof changed) => setMoves(teams && { from: shownSeeding.join(), teams });
        return (
          <Stack maw={560}>
            {moves && !changed && <Banner title={t.tournament.seedingChanged} />}
            <Section
              title={t.tournament.seeding}
              aside={
                changed && (
                  <Button variant="subtle" onClick={() => change(undefined)}>
                    {t.tournament.asProposed}
                  </Button>
                )
              }
            >
              <Windowed items={teams} itemHeight={viewerCanOrganise ? 48 : 37}>
                {(team, index) => (
                  <Group key={team.id} wrap="nowrap">
                    <SeedInput
                      name={team.name}
                      seed={index + 1}
                      count={teams.length}
                      onMove={viewerCanOrganise ? (to) => change(moveItem(teams, index, to - 1)) : undefined}
                    />
                    {team.name}
                  </Group>
                )}
              </Windowed>
            </Section>
            {viewerCanOrganise && (
              <ActionButton
                mutation={StageStartDocument}
                variables={{ id: stage.id, teamIds: changed?.map(({ id }) => id), shownSeeding }}
                options={{ isAlreadyDone: () => hasStarted(stage.id) }}
              >
                {t.tournament.startStage}
              </ActionButton>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
