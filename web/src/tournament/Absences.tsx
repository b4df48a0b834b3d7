import { useQuery } from "@apollo/client/react";
import { Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { StageDecisionsDocument, StageSitOutDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { askToConfirm } from "../ui/askToConfirm";
import { type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { type TableFormProps, teamsOf } from "./Tables";
import { TeamSelect } from "./TeamOrder";
import { isPlayed } from "./wiping";

/** Has a team sit out a Swiss round, and lists the teams that do. */
export function Absences({ id, matches, tables }: TableFormProps): ReactNode {
  const result = useQuery(StageDecisionsDocument, { variables: { id } });
  const [sitOut] = useAction(StageSitOutDocument);
  const teams = teamsOf(tables).filter(({ departure }) => !departure);
  const present = Math.max(...matches.map(({ round }) => round));
  const isUnplayed = !isPlayed(matches.filter(({ round }) => round === present));
  const warningFor = (round: number) => (isUnplayed && round === present ? t.stage.pairedAgain(round) : undefined);

  async function submit(fields: Fields): Promise<unknown> {
    const round = fields.number("round");
    const warning = warningFor(round ?? present);
    if (warning && !(await askToConfirm(warning, t.stage.sitThemOut))) return undefined;
    return sitOut({ id, teamId: fields.text("team"), round, sitsOut: true });
  }
  return (
    <>
      <Form submit={t.stage.sitThemOut} resetsOnSuccess onSubmit={submit}>
        <TeamSelect name="team" label={t.stage.team} teams={teams} required />
        <TextInput
          name="round"
          label={t.match.round}
          description={t.stage.sitOutHint}
          type="number"
          inputMode="numeric"
          min={1}
        />
      </Form>
      <Loaded result={result} pick={({ stage }) => (stage && "absences" in stage ? stage.absences : null)}>
        {(absences) =>
          absences.length > 0 && (
            <ul className="rows">
              {absences.map(({ team, round }) => (
                <li key={`${team.id} ${round}`}>
                  <Text flex={1} size="sm">
                    {t.stage.sitsOut(team.name, round)}
                  </Text>
                  <ActionButton
                    variant="subtle"
                    size="compact-sm"
                    mutation={StageSitOutDocument}
                    variables={{ id, teamId: team.id, round, sitsOut: false }}
                    confirm={warningFor(round)}
                  >
                    {t.stage.playAfterAll}
                  </ActionButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}
