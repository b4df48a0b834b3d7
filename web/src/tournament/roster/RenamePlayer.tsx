import { useQuery } from "@apollo/client/react";
import { Menu, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import {
  DirectoryDocument,
  DirectoryEntryUpdateDocument,
  type PersonFragment,
  TeamRenamePlayerDocument,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { type Fields, Form } from "../../ui/Form";
import { useStaffClubId } from "../useStaffClubId";

const NAMESAKES_SEARCHED = 20;
const messages = t.team.players;

interface ItemProps {
  player: PersonFragment;
  /** Whether the player is a typed-in name that belongs to this tournament alone. */
  isTypedIn: boolean;
  /** Called with the id of the player's directory entry, if the name is to be corrected there. */
  onPick: (entryId?: string) => void;
}

/** The menu item that corrects a name. A player who has claimed their name or their entry has none. */
export function RenamePlayerItem({ player, isTypedIn, onPick }: ItemProps): ReactNode {
  const clubId = useStaffClubId();
  const variables = { id: clubId ?? "", search: player.name, first: NAMESAKES_SEARCHED };
  const entries = useQuery(DirectoryDocument, { variables, skip: !clubId || isTypedIn }).data?.club?.directory?.nodes;
  const entry = entries?.find((it) => it.player.id === player.id && !it.isClaimed);
  return (isTypedIn || entry) && <Menu.Item onClick={() => onPick(entry?.id)}>{messages.correctName}</Menu.Item>;
}

interface Props {
  teamId: string;
  player: PersonFragment;
  entryId?: string;
  onDone: () => void;
}

export function RenamePlayer({ teamId, player, entryId, onDone }: Props): ReactNode {
  const [renameInTeam] = useAction(TeamRenamePlayerDocument);
  const [renameInDirectory] = useAction(DirectoryEntryUpdateDocument);
  async function submit({ text }: Fields): Promise<void> {
    const name = text("name");
    const renaming = entryId
      ? renameInDirectory({ id: entryId, input: { name } })
      : renameInTeam({ id: teamId, playerId: player.id, name });
    if (await renaming) onDone();
  }
  return (
    <Form isInline submit={t.general.save} onSubmit={submit}>
      <TextInput
        name="name"
        label={messages.name}
        description={entryId && messages.renamesEntry}
        defaultValue={player.name}
        required
        withAsterisk={false}
      />
    </Form>
  );
}
