import { useQuery } from "@apollo/client/react";
import { Group, NativeSelect, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { BracketDocument, type MatchCardFragment } from "../api/generated";
import { t } from "../messages";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { Bracket } from "./Bracket";
import { isElimination, type Stage, useTournament } from "./context";
import { findMatch, type FoundMatch, teamsIn } from "./findTeam";
import { isOpen, MatchButton } from "./MatchCard";
import { SeedAgain } from "./SeedAgain";
import { Seeding } from "./Seeding";
import { StageTools } from "./StageTools";
import { GroupTable, ROW_HEIGHT } from "./StandingsTable";
import { type Swap, SwapBanner, SwapButton, SwapCard, useSwap } from "./Swap";
import { Tables } from "./Tables";
import { Marked, TeamFinder } from "./TeamFinder";
import { MAX_DRAWN_WHOLE, Windowed } from "./Windowed";

/** The height in pixels of a match's card with its gap. */
const CARD_HEIGHT = 94;

export function StageView({ stage }: { stage: Stage }): ReactNode {
  const result = useQuery(BracketDocument, { variables: { id: stage.id } });
  const { viewerCanOrganise, status } = useTournament();
  const found = result.data?.stage;
  const [swap, startSwap] = useSwap(stage, found && "matches" in found ? found.matches : []);
  if (stage.status === "READY") return <Seeding stage={stage} />;
  return (
    <Loaded result={result} pick={({ stage }) => (stage && "matches" in stage ? stage.matches : null)}>
      {(matches) => (
        <>
          {swap && <SwapBanner swap={swap} />}
          {!swap && viewerCanOrganise && status !== "CANCELLED" && (
            <>
              <SeedAgain />
              <StageTools stage={stage} matches={matches} onSwap={startSwap} />
            </>
          )}
          {isElimination(stage) ? (
            <Bracket matches={matches}>{(match) => cardOf(match, swap)}</Bracket>
          ) : (
            <Groups stage={stage} matches={matches} swap={swap} />
          )}
        </>
      )}
    </Loaded>
  );
}

function cardOf(match: MatchCardFragment, swap?: Swap): ReactNode {
  return swap ? <SwapCard match={match} swap={swap} /> : <MatchButton match={match} />;
}

/** Shows each group's standings beside one round of its matches. A Swiss stage is shown as one group. */
function Groups({ stage, matches, swap }: { stage: Stage; matches: MatchCardFragment[]; swap?: Swap }): ReactNode {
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
    <Tables stage={stage}>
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
                    <GroupTable
                      label={name}
                      standings={standings}
                      renderTeam={swap && ((team) => <SwapButton team={team} swap={swap} />)}
                    />
                  </Stack>
                  <Stack flex="1 1 340px" display="grid" gap="xs" className="tiles" style={{ "--tile": "220px" }}>
                    <Windowed items={matchesOf(number)} itemHeight={CARD_HEIGHT} isPinned={isFound}>
                      {(match) => (
                        <Marked key={match.id} isFound={isFound(match)}>
                          {cardOf(match, swap)}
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
    </Tables>
  );
}
