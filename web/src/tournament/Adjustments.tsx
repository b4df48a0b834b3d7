import { Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { StageAdjustPointsDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { type Fields, Form } from "../ui/Form";
import { PointsChange, readPointsChange } from "../ui/PointsChange";
import { type TableFormProps, teamsOf } from "./Tables";
import { TeamSelect } from "./TeamOrder";

/** Gives a team points or takes some, and lists the adjustments that have been made. */
export function Adjustments({ id, tables, onDone }: TableFormProps): ReactNode {
  const [adjust] = useAction(StageAdjustPointsDocument);
  const standings = tables.flatMap((table) => table.standings);
  const made = standings.flatMap(({ team, adjustments }) => adjustments.map((it) => ({ team, ...it })));

  async function submit(fields: Fields): Promise<void> {
    const points = readPointsChange(fields);
    if (await adjust({ id, teamId: fields.text("team"), points, reason: fields.text("reason") })) onDone();
  }
  return (
    <>
      <Form submit={t.general.save} onSubmit={submit}>
        <TeamSelect name="team" label={t.stage.team} teams={teamsOf(tables)} required />
        <PointsChange />
        {standings.every(({ points }) => points === null) && (
          <Text size="xs" c="dimmed">
            {t.stage.pointIsWin}
          </Text>
        )}
        <TextInput
          name="reason"
          label={t.stage.reason}
          description={t.stage.reasonIsShown}
          maxLength={100}
          required
          withAsterisk={false}
        />
      </Form>
      {made.length > 0 && (
        <ul className="rows">
          {made.map(({ team, points, reason }) => (
            <li key={team.id + reason}>
              <Text flex={1} size="sm">
                <b>{team.name}</b> {t.stage.adjustment(points, reason)}
              </Text>
              <ActionButton
                variant="subtle"
                size="compact-sm"
                aria-label={t.stage.removeAdjustment(team.name, reason)}
                mutation={StageAdjustPointsDocument}
                variables={{ id, teamId: team.id, points: 0, reason }}
              >
                {t.general.remove}
              </ActionButton>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
