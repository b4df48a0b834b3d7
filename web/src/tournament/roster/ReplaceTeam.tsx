import { Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { TeamReplaceDocument, type TeamRowFragment } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { readTeams } from "./typedTeam";
import { TypedTeams } from "./TypedTeams";

export function ReplaceTeam({ team, onDone }: { team: TeamRowFragment; onDone: () => void }): ReactNode {
  const [replace] = useAction(TeamReplaceDocument);
  const [line, setLine] = useState("");
  const typed = readTeams(line);
  return (
    <Form submit={t.team.replace} onSubmit={async () => (await replace({ id: team.id, team: typed[0] })) && onDone()}>
      <Text size="sm">{t.team.replaceWarning(team.name)}</Text>
      <TextInput
        label={t.team.typed.one}
        description={t.team.typed.oneHint}
        required
        withAsterisk={false}
        pattern=".*\S.*"
        data-autofocus
        value={line}
        onChange={(event) => setLine(event.target.value)}
      />
      <TypedTeams typed={typed} others={[]} />
    </Form>
  );
}
