import { SegmentedControl } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { t } from "../messages";
import type { Stage } from "./context";

/** Shows one of `stages`: the last, until another is chosen. */
export function StagePicker({
  stages,
  children,
}: {
  stages: Stage[];
  children: (stage: Stage) => ReactNode;
}): ReactNode {
  const [chosen, choose] = useState<string>();
  // A correction may take the last stage back to its seeding, and it then has to be started again.
  const awaitsStart = stages.at(-1)?.status === "READY";
  useDidUpdate(() => void (awaitsStart && choose(undefined)), [awaitsStart]);
  const stage = stages.find(({ id }) => id === chosen) ?? stages.at(-1);
  if (!stage) return null;
  return (
    <>
      {stages.length > 1 && (
        <SegmentedControl
          aria-label={t.tournament.stage}
          maw={560}
          data={stages.map(({ id, name }) => ({ value: id, label: name }))}
          value={stage.id}
          onChange={choose}
        />
      )}
      {children(stage)}
    </>
  );
}
