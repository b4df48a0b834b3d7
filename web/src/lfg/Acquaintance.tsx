// What a player keeps about another, from one tournament to the next.

import { useQuery } from "@apollo/client/react";
import { Menu, NativeSelect, Textarea } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import {
  AcquaintancesDocument,
  type MemberFragment,
  NoteDeleteDocument,
  NoteSetDocument,
  type Sentiment,
  TrustDocument,
  UntrustDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { choices, type Fields, Form } from "../ui/Form";
import { ActionItem } from "../ui/Options";

type Player = MemberFragment["player"];

export function TrustItem({ playerId }: { playerId: string }): ReactNode {
  const trusted = useQuery(AcquaintancesDocument).data?.viewer?.trustedPlayers.nodes;
  return trusted?.some(({ id }) => id === playerId) ? (
    <ActionItem mutation={UntrustDocument} variables={{ playerId }}>
      {t.lfg.untrust}
    </ActionItem>
  ) : (
    <ActionItem mutation={TrustDocument} variables={{ playerId }}>
      {t.lfg.trust}
    </ActionItem>
  );
}

export function NoteItem({ player }: { player: Player }): ReactNode {
  return (
    <Menu.Item
      onClick={() => modals.open({ title: t.lfg.noteOn(player.name), children: <NoteForm player={player} /> })}
    >
      {t.lfg.privateNote}
    </Menu.Item>
  );
}

function NoteForm({ player: { id: playerId, viewerNote } }: { player: Player }): ReactNode {
  const [set] = useAction(NoteSetDocument);
  async function submit(fields: Fields): Promise<void> {
    if (await set({ playerId, sentiment: fields.text("sentiment") as Sentiment, text: fields.text("text") || null }))
      modals.closeAll();
  }
  return (
    <Form submit={t.common.save} onSubmit={submit}>
      <NativeSelect
        name="sentiment"
        label={t.lfg.impression}
        data={choices(t.lfg.sentiment)}
        defaultValue={viewerNote?.sentiment}
      />
      <Textarea
        name="text"
        label={t.lfg.privateNote}
        description={t.lfg.onlyYou}
        defaultValue={viewerNote?.text ?? ""}
      />
      {viewerNote && (
        <ActionButton
          variant="default"
          mutation={NoteDeleteDocument}
          variables={{ playerId }}
          onDone={() => modals.closeAll()}
        >
          {t.common.remove}
        </ActionButton>
      )}
    </Form>
  );
}
