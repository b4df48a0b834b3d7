import { useQuery } from "@apollo/client/react";
import { Button, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { SeedingDocument, StageStartDocument } from "../api/generated";
import { hasStarted } from "../api/hasStarted";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { type Stage, useTournament } from "./context";
import type { Team } from "./findTeam";
import { Tables, teamsOf } from "./Tables";
import { TeamOrder } from "./TeamOrder";

/** A later stage's teams, for the organiser to review and change before starting it. */
export function Seeding({ stage }: { stage: Stage }): ReactNode {
  const result = useQuery(SeedingDocument, { variables: { id: stage.id } });
  const { viewerCanOrganise, stages } = useTournament();
  const previous = stages[stages.findIndex(({ id }) => id === stage.id) - 1];
  const [moves, setMoves] = useState<{ from: string; teams: Team[] }>();
  return (
    <Loaded result={result} pick={({ stage }) => (stage && "seeding" in stage ? stage.seeding : null)}>
      {(proposed) => {
        // If a corrected result changes the proposed seeding, the organiser's own order is dropped, because it may
        // include a team that no longer advances.
        const shownSeeding = proposed.map(({ id }) => id);
        const changed = moves?.from === shownSeeding.join() ? moves.teams : undefined;
        const teams = changed ?? proposed;
        const change = (teams?: Team[]) => setMoves(teams && { from: shownSeeding.join(), teams });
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
              {viewerCanOrganise && previous ? (
                <Tables stage={previous}>
                  {(tables) => (
                    <TeamOrder
                      teams={teams}
                      candidates={teamsOf(tables).filter(({ departure }) => !departure)}
                      onChange={change}
                    />
                  )}
                </Tables>
              ) : (
                <TeamOrder teams={teams} />
              )}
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
