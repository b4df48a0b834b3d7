import { Text, Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { client } from "../api/client";
import { showError, toApiError } from "../api/errors";
import { PlayerBanDocument, PlayerToBanDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { askInDialog } from "../ui/askInDialog";
import { Form } from "../ui/Form";

const messages = t.admin.bans;

/** Names the player who has this id and asks for a reason to ban them. Returns whether they were banned. */
export async function askToBan(id: string): Promise<boolean> {
  try {
    const { data } = await client.query({ query: PlayerToBanDocument, variables: { id }, fetchPolicy: "network-only" });
    if (data?.node && "name" in data.node)
      return askInDialog(messages.ask(data.node.name), (onDone) => <BanForm id={id} onDone={onDone} />);
    showError(messages.unknown);
  } catch (error) {
    showError(toApiError(error).message);
  }
  return false;
}

function BanForm({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const [ban] = useAction(PlayerBanDocument);
  return (
    <Form submit={messages.ban} onSubmit={async ({ text }) => (await ban({ id, reason: text("reason") })) && onDone()}>
      <Text size="sm">{messages.warning}</Text>
      <Textarea name="reason" label={messages.reason} maxLength={500} data-autofocus />
    </Form>
  );
}
