import { Input } from "@mantine/core";
import { type ReactNode, useMemo, useState } from "react";
import { serverNow } from "../../api/clock";
import { PokerSetLevelsDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { askToConfirm } from "../../ui/askToConfirm";
import { Form } from "../../ui/Form";
import { announce } from "../announce";
import { useClockState } from "../clock";
import type { Desk } from "../context";
import { useTask } from "../task";
import { LevelsEditor } from "./LevelsEditor";
import { type Row, toLevels, toRows } from "./rows";

const messages = t.desk.levels;
/** The editor has many inputs and shows no seconds, so it follows the clock only this often. */
const TICK_MS = 5000;

export function EditLevels({ desk }: { desk: Desk }): ReactNode {
  const { id, levels, clock, terms } = desk;
  const [, open] = useTask();
  const [set] = useAction(PokerSetLevelsDocument);
  const stored = useMemo(() => toRows(levels), [levels]);
  /** The edited rows, and the stored levels that the first edit was made to. */
  const [draft, setDraft] = useState<{ rows: Row[]; of: string }>();
  const storedText = JSON.stringify(toLevels(stored));
  const { level, seconds: secondsLeft } = useClockState(desk, TICK_MS);

  async function submit(): Promise<void> {
    if (draft && draft.of !== storedText && !(await askToConfirm(messages.changedElsewhere, messages.replace))) return;
    const data = draft ? await set({ id, levels: toLevels(draft.rows) }) : { done: null };
    if (!data) return;
    open(null);
    announce(data);
  }
  const stacks = Math.round(clock.chipsInPlay / terms.buyIn.chips);
  return (
    <Form submit={t.general.save} onSubmit={submit}>
      <Input.Description>{messages.numberingHint}</Input.Description>
      <LevelsEditor
        rows={draft?.rows ?? stored}
        onChange={(rows) => setDraft({ rows, of: draft?.of ?? storedText })}
        stack={terms.buyIn.chips}
        players={stacks > 1 ? stacks : (terms.maxPlayers ?? terms.seatsPerTable)}
        clock={
          desk.status === "RUNNING"
            ? { level: level.number, played: level.seconds - secondsLeft, now: serverNow(clock.readAt) }
            : undefined
        }
      />
    </Form>
  );
}
