import { useQuery } from "@apollo/client/react";
import { Box, Button, Group, Menu, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type StagePlanFragment, StagePlansDocument } from "../../api/generated";
import { t } from "../../messages";
import { askToConfirm } from "../../ui/askToConfirm";
import { joinWithDots } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { OptionsMenu } from "../../ui/OptionsMenu";
import { useTournament } from "../context";
import { isStarted, MAX_STAGES, newPlan, toPlan } from "./plan";
import { StageForm } from "./StageForm";
import { useSavePlans } from "./useSavePlans";

const messages = t.tournament.plan;

/** Lists a tournament's stages, and lets an organiser add, change and remove them. */
export function Stages(): ReactNode {
  const result = useQuery(StagePlansDocument, { variables: { id: useTournament().id } });
  return (
    <Loaded result={result} pick={(data) => data.tournament?.stages}>
      {(stages) => <List stages={stages} />}
    </Loaded>
  );
}

function List({ stages }: { stages: StagePlanFragment[] }): ReactNode {
  const [save] = useSavePlans();
  /** The position of the stage in the dialog. A new stage has the position after the last. */
  const [editing, setEditing] = useState<number>();
  const plans = stages.map(toPlan);
  const close = () => setEditing(undefined);
  async function remove(index: number): Promise<void> {
    if (await askToConfirm(messages.removeWarning(stages[index].name), t.general.remove))
      await save(plans.toSpliced(index, 1));
  }
  return (
    <Stack>
      {stages.map((stage, index) => (
        <Group key={stage.id} wrap="nowrap" gap="xs">
          <Box flex={1} miw={0}>
            <Text fw={600}>{stage.name}</Text>
            <Text size="sm" c="dimmed">
              {summaryOf(stage)}
            </Text>
          </Box>
          <Button variant="default" aria-label={messages.edit(stage.name)} onClick={() => setEditing(index)}>
            {t.general.edit}
          </Button>
          {stages.length > 1 && !isStarted(stage) && (
            <OptionsMenu of={stage.name}>
              <Menu.Item onClick={() => remove(index)}>{t.general.remove}</Menu.Item>
            </OptionsMenu>
          )}
        </Group>
      ))}
      {stages.length < MAX_STAGES && (
        <Button variant="default" onClick={() => setEditing(stages.length)}>
          {messages.add}
        </Button>
      )}
      {editing !== undefined && (
        <Modal opened onClose={close} title={stages[editing]?.name ?? messages.add}>
          <StageForm
            stored={plans[editing] ?? newPlan("SINGLE_ELIMINATION")}
            isStarted={editing < stages.length && isStarted(stages[editing])}
            asksAdvancing={editing + 1 < stages.length && !isStarted(stages[editing + 1])}
            onSubmit={async (plan) => (await save(plans.toSpliced(editing, 1, plan))) && close()}
          />
        </Modal>
      )}
    </Stack>
  );
}

function summaryOf({ name, format, groupCount, bestOf, advancing }: StagePlanFragment): string {
  const hasGroups = groupCount !== null && groupCount > 1;
  return joinWithDots(
    name !== t.tournament.format[format] && t.tournament.format[format],
    hasGroups && messages.groupCount(groupCount),
    messages.bestOf(bestOf),
    advancing !== null && messages.goOn(advancing, hasGroups),
  );
}
