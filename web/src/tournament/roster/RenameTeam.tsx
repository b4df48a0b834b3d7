import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { TeamRenameDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { Form } from "../../ui/Form";

export function RenameTeam({ team }: { team: { id: string; name: string } }): ReactNode {
  const [rename] = useAction(TeamRenameDocument);
  return (
    <Form
      isInline
      values={team}
      submit={t.team.rename}
      onSubmit={({ changed, text }) => rename({ id: team.id, ...changed({ name: text("name") }) })}
    >
      {(bind) => <TextInput {...bind("name")} label={t.team.name} required withAsterisk={false} />}
    </Form>
  );
}
