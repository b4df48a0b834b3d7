import { useQuery } from "@apollo/client/react";
import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { PokerTemplateSaveDocument, TemplateNamesDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { askToConfirm } from "../../ui/askToConfirm";
import { type Fields, Form, showSavedToast } from "../../ui/Form";
import type { Desk } from "../context";

const messages = t.desk.templates;

export function SaveTemplate({ desk }: { desk: Desk }): ReactNode {
  const [save] = useAction(PokerTemplateSaveDocument);
  const saved = useQuery(TemplateNamesDocument, { variables: { id: desk.club.id } }).data?.club?.pokerTemplates;
  async function submit({ text }: Fields): Promise<unknown> {
    const name = text("template").trim();
    const isTaken = saved?.some((it) => it.name.toLowerCase() === name.toLowerCase());
    if (isTaken && !(await askToConfirm(messages.replaceWarning(name), messages.replace))) return;
    return save({ id: desk.id, name }).then(showSavedToast);
  }
  return (
    <Form submit={messages.save} onSubmit={submit} resetsOnSuccess>
      <TextInput name="template" label={messages.label} description={messages.hint} required withAsterisk={false} />
    </Form>
  );
}
