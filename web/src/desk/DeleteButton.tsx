import { Button, Modal, Text, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { showError } from "../api/errors";
import { PokerDeleteDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { type Fields, Form } from "../ui/Form";
import type { Desk } from "./context";

const messages = t.desk.settings;

/** Deletes a poker tournament. A first buy-in while the dialog is open makes it ask for the name. */
export function DeleteButton({ desk }: { desk: Desk }): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  const [remove] = useAction(PokerDeleteDocument, { skipsRefetch: true });
  const navigate = useNavigate();
  const needsName = desk.entrantCount > 0;
  async function submit({ text }: Fields): Promise<void> {
    if (needsName && !isSameName(text("confirmation"), desk.name)) return showError(messages.wrongName(desk.name));
    if (await remove({ id: desk.id })) await navigate(`/clubs/${desk.club.id}`, { replace: true });
  }
  return (
    <>
      <Button variant="default" onClick={open}>
        {messages.delete}
      </Button>
      <Modal opened={isOpen} onClose={close} title={t.general.sure}>
        <Form submit={t.account.deleteForGood} onSubmit={submit}>
          <Text>{messages.deleteWarning(desk.entrantCount)}</Text>
          {needsName && <TextInput name="confirmation" label={messages.typeName(desk.name)} autoComplete="off" />}
        </Form>
      </Modal>
    </>
  );
}

/** Ignores case, accents and punctuation, which a phone's keyboard may change as it types. */
function isSameName(typed: string, name: string): boolean {
  const options = { sensitivity: "base", ignorePunctuation: true } as const;
  return typed.trim() !== "" && typed.trim().localeCompare(name, undefined, options) === 0;
}
