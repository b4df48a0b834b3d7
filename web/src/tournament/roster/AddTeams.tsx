import { Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { TeamRowFragment } from "../../api/generated";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { readTeams } from "./typedTeam";
import { TypedTeams } from "./TypedTeams";
import { useAddTeams } from "./useAddTeams";

/** The form in which an organiser types teams before the start. */
export function AddTeams({ teams }: { teams: TeamRowFragment[] }): ReactNode {
  const [add, isAdding] = useAddTeams();
  const [text, setText] = useState("");
  const typed = readTeams(text);
  async function submit(): Promise<void> {
    if (await add(typed)) setText("");
  }
  return (
    <Form submit={t.team.add} onSubmit={submit}>
      <Textarea
        label={t.team.toAdd}
        description={t.team.toAddHint}
        rows={4}
        required
        withAsterisk={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <TypedTeams typed={typed} others={isAdding ? [] : teams} />
    </Form>
  );
}
