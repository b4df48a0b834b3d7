import { Button, Group, Menu, Modal, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type MatchCardFragment, StageResetDocument } from "../api/generated";
import { t } from "../messages";
import { useActionHandler } from "../ui/ActionButton";
import { Absences } from "./Absences";
import { Adjustments } from "./Adjustments";
import { isElimination, type Stage } from "./context";
import { Printing } from "./Printing";
import { Ruling } from "./Ruling";
import { Tables } from "./Tables";
import { useUndoStart } from "./useUndoStart";
import { withWipedMatches } from "./wiping";

type Tool = "adjust" | "sitOut" | "rule" | "print";

interface Props {
  stage: Stage;
  matches: MatchCardFragment[];
  onSwap: () => void;
}

/** The organiser's buttons for a stage that has started, and the dialogs that they open. */
export function StageTools({ stage, matches, onSwap }: Props): ReactNode {
  const { id, format, status } = stage;
  const [tool, setTool] = useState<Tool>();
  const close = () => setTool(undefined);
  const [reset] = useActionHandler({
    mutation: StageResetDocument,
    variables: { id },
    confirm: withWipedMatches(t.stage.resetWarning, matches),
    children: t.stage.reset,
  });
  const [undoStart] = useUndoStart(id, matches, t.stage.undoStart);
  // In a round robin of one group, every team meets every other wherever it is placed.
  const canSwap = status === "RUNNING" && (format !== "ROUND_ROBIN" || matches.some(({ group }) => group === 2));
  const item = (name: Tool) => <Menu.Item onClick={() => setTool(name)}>{t.stage[name]}</Menu.Item>;

  return (
    <Group gap="xs">
      <Menu position="bottom-start">
        <Menu.Target>
          <Button variant="default">{t.stage.amend}</Button>
        </Menu.Target>
        <Menu.Dropdown>
          {canSwap && <Menu.Item onClick={onSwap}>{t.stage.swap}</Menu.Item>}
          {!isElimination(stage) && item("adjust")}
          {format === "SWISS" && status === "RUNNING" && item("sitOut")}
          {!isElimination(stage) && item("rule")}
          <Menu.Item onClick={reset}>{t.stage.reset}</Menu.Item>
          <Menu.Item onClick={undoStart}>{t.stage.undoStart}</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Button variant="default" onClick={() => setTool("print")}>
        {t.stage.print}
      </Button>
      <Modal opened={tool !== undefined} onClose={close} title={tool && t.stage[tool]}>
        <Stack>
          {tool === "print" && <Printing stage={stage} matches={matches} />}
          {tool && tool !== "print" && (
            <Tables stage={stage}>
              {(tables) => {
                const Content = { adjust: Adjustments, sitOut: Absences, rule: Ruling }[tool];
                return <Content id={id} matches={matches} tables={tables} onDone={close} />;
              }}
            </Tables>
          )}
        </Stack>
      </Modal>
    </Group>
  );
}
