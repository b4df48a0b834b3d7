import { Button, Checkbox, Group, NativeSelect, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { StageFormat } from "../../api/generated";
import { t } from "../../messages";
import { Form, selectOptions } from "../../ui/Form";
import { NumberField } from "./NumberField";
import { hasTable, newPlan, type Plan } from "./plan";
import { RoundLengths } from "./RoundLengths";
import { TieBreakers } from "./TieBreakers";

const { settings, plan: messages } = t.tournament;

interface Props {
  stored: Plan;
  /** Once a stage has started, only its name and the lengths of its matches can change, and who goes on. */
  isStarted: boolean;
  /** Whether another stage follows and has not started. */
  asksAdvancing: boolean;
  onSubmit: (plan: Plan) => Promise<unknown>;
}

interface Editing {
  plan: Plan;
  edit: (changes: Partial<Plan>) => void;
}

/** Edits one stage. It holds only what the user has changed, so the other options follow the server. */
export function StageForm({ stored, isStarted, asksAdvancing, onSubmit }: Props): ReactNode {
  const [edits, setEdits] = useState<Partial<Plan>>({});
  const [showsMore, setShowsMore] = useState(isStarted);
  const plan = { ...stored, ...edits };
  const edit = (changes: Partial<Plan>) => setEdits({ ...edits, ...changes });
  return (
    <Form submit={t.general.save} onSubmit={() => onSubmit(plan)}>
      {isStarted ? <Text size="sm">{messages.hasStarted}</Text> : <Format plan={plan} edit={edit} />}
      {asksAdvancing && (
        <NumberField
          label={plan.format === "ROUND_ROBIN" ? settings.advancing : messages.advancing}
          value={plan.advancing}
          onChange={(advancing) => edit({ advancing })}
        />
      )}
      <NumberField
        label={settings.bestOf}
        max={25}
        placeholder="1"
        value={plan.bestOf}
        onChange={(bestOf) => edit({ bestOf })}
      />
      {showsMore ? (
        <>
          <RoundLengths plan={plan} onChange={(roundBestOf) => edit({ roundBestOf })} />
          {!isStarted && hasTable(plan) && <Table plan={plan} edit={edit} />}
          <TextInput
            label={messages.name}
            description={messages.nameHint}
            value={plan.name ?? ""}
            onChange={(event) => edit({ name: event.target.value })}
          />
        </>
      ) : (
        <Button variant="default" onClick={() => setShowsMore(true)}>
          {messages.more}
        </Button>
      )}
    </Form>
  );
}

function Format({ plan, edit }: Editing): ReactNode {
  const checkbox = (name: "thirdPlaceMatch" | "grandFinalReset" | "allowsDraws", isOnByDefault = false) => (
    <Checkbox
      label={settings[name]}
      checked={plan[name] ?? isOnByDefault}
      onChange={(event) => edit({ [name]: event.target.checked })}
    />
  );
  return (
    <>
      <NativeSelect
        label={settings.format}
        data={selectOptions(t.tournament.format)}
        value={plan.format}
        onChange={(event) => edit(newPlan(event.target.value as StageFormat))}
      />
      {plan.format === "SINGLE_ELIMINATION" && checkbox("thirdPlaceMatch")}
      {plan.format === "DOUBLE_ELIMINATION" && checkbox("grandFinalReset", true)}
      {plan.format === "ROUND_ROBIN" && (
        <NumberField
          label={settings.groups}
          placeholder="1"
          value={plan.groups}
          onChange={(groups) => edit({ groups })}
        />
      )}
      {plan.format === "SWISS" && (
        <NumberField
          label={settings.rounds}
          description={settings.roundsHint}
          value={plan.rounds}
          onChange={(rounds) => edit({ rounds })}
        />
      )}
      {hasTable(plan) && checkbox("allowsDraws")}
    </>
  );
}

/** The options of a round robin or a Swiss stage that most organisers leave alone. */
function Table({ plan, edit }: Editing): ReactNode {
  const { points } = plan;
  return (
    <>
      {plan.format === "ROUND_ROBIN" ? (
        <Checkbox
          label={messages.meetTwice}
          checked={plan.meetings === 2}
          onChange={(event) => edit({ meetings: event.target.checked ? 2 : 1 })}
        />
      ) : (
        <Group grow align="end">
          {(["throughAtWins", "outAtLosses"] as const).map((name) => (
            <NumberField
              key={name}
              label={messages[name]}
              value={plan[name]}
              onChange={(count) => edit({ [name]: count })}
            />
          ))}
        </Group>
      )}
      <Checkbox
        label={messages.awardsPoints}
        checked={Boolean(points)}
        onChange={(event) => edit({ points: event.target.checked ? { win: 3, draw: 1, loss: 0 } : null })}
      />
      {points && (
        <Group grow>
          {(["win", "draw", "loss"] as const).map((result) => (
            <NumberField
              key={result}
              label={messages.points[result]}
              required
              min={0}
              step={0.01}
              value={points[result]}
              onChange={(worth) => edit({ points: { ...points, [result]: worth } })}
            />
          ))}
        </Group>
      )}
      <TieBreakers value={plan.tieBreakers} onChange={(tieBreakers) => edit({ tieBreakers })} />
    </>
  );
}
