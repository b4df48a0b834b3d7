import { useQuery } from "@apollo/client/react";
import { Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { StageDecisionsDocument, StageSetRulingDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { type Fields, Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Adjustments } from "./Adjustments";
import type { Team } from "./findTeam";
import { type TableFormProps, teamsOf } from "./Tables";
import { TeamOrder } from "./TeamOrder";

/** Sets the order of teams that are level. A stage that takes no ruling gets the form for points instead. */
export function Ruling(props: TableFormProps): ReactNode {
  const { id, tables, onDone } = props;
  const result = useQuery(StageDecisionsDocument, { variables: { id } });
  const [rule] = useAction(StageSetRulingDocument);
  const [changed, change] = useState<Team[]>();

  async function submit(fields: Fields, teams: Team[]): Promise<void> {
    if (await rule({ id, teamIds: teams.map((team) => team.id), reason: fields.text("reason") || null })) onDone();
  }
  return (
    <Loaded result={result} pick={({ stage }) => (stage && "ruling" in stage ? stage : null)}>
      {({ ruling, tieBreakers }) =>
        tieBreakers.includes("RULING") ? (
          <>
            <Text size="sm">{t.stage.rulingHint}</Text>
            <TeamOrder teams={changed ?? ruling} candidates={teamsOf(tables)} onChange={change} />
            <Form submit={t.general.save} onSubmit={(fields) => submit(fields, changed ?? ruling)}>
              <TextInput name="reason" label={t.stage.reasonForLog} maxLength={500} />
            </Form>
          </>
        ) : (
          <>
            <Text size="sm">{t.stage.noRulings}</Text>
            <Adjustments {...props} />
          </>
        )
      }
    </Loaded>
  );
}
