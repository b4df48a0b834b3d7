// Menu items for trusting another player and keeping a private note on them. Both last from one tournament to the next.

import { useQuery } from "@apollo/client/react";
import { Menu, NativeSelect, Textarea } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import {
  ClubsAndTrustDocument,
  type MemberFragment,
  NoteDeleteDocument,
  NoteDocument,
  NoteUpdateDocument,
  type Sentiment,
  TrustDocument,
  UntrustDocument,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { usePolledQuery } from "../../api/usePolledQuery";
import { t } from "../../messages";
import { ActionButton } from "../../ui/ActionButton";
import { selectOptions, type Fields, Form } from "../../ui/Form";
import { ActionItem } from "../../ui/OptionsMenu";

type Player = MemberFragment["player"];

const NO_NOTE: NonNullable<Player["viewerNote"]> = { sentiment: "POSITIVE", text: null };

export function TrustItem({ playerId }: { playerId: string }): ReactNode {
  const trusted = useQuery(ClubsAndTrustDocument).data?.viewer?.trustedPlayers.nodes;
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

function NoteForm({ player }: { player: Player }): ReactNode {
  const playerId = player.id;
  const [update] = useAction(NoteUpdateDocument);
  const node = usePolledQuery(NoteDocument, { id: playerId })?.node;
  const { viewerNote } = node && "viewerNote" in node ? node : player;
  async function submit({ changed, text }: Fields): Promise<void> {
    const sentiment = text("sentiment") as Sentiment;
    // A new note is saved with the sentiment that is showing, even if the user did not change it.
    const input = { ...(!viewerNote && { sentiment }), ...changed({ sentiment, text: text("text") || null }) };
    if (await update({ playerId, input })) modals.closeAll();
  }
  return (
    <Form values={viewerNote ?? NO_NOTE} submit={t.general.save} onSubmit={submit}>
      {(bind) => (
        <>
          <NativeSelect {...bind("sentiment")} label={t.lfg.impression} data={selectOptions(t.lfg.sentiment)} />
          <Textarea {...bind("text")} label={t.lfg.privateNote} description={t.lfg.onlyYou} />
          {viewerNote && (
            <ActionButton
              variant="default"
              mutation={NoteDeleteDocument}
              variables={{ playerId }}
              onDone={() => modals.closeAll()}
            >
              {t.general.remove}
            </ActionButton>
          )}
        </>
      )}
    </Form>
  );
}
