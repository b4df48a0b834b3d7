import { useQuery } from "@apollo/client/react";
import { Button, Menu, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import {
  ClaimsDocument,
  type PersonFragment,
  TeamAddPlayerDocument,
  TeamRemovePlayerDocument,
  TeamRenamePlayerDocument,
  type TeamRowFragment,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { DirectorySearch } from "../../club/directory/DirectorySearch";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { ActionItem, OptionsMenu } from "../../ui/OptionsMenu";
import { useTournament } from "../context";
import { useStaffClubId } from "../useStaffClubId";
import { readStoredTeams } from "./readStoredTeams";
import { RenameTeam } from "./RenameTeam";

const messages = t.team.players;

/** Lets an organiser change a team's name and its players. */
export function Players({ team }: { team: TeamRowFragment }): ReactNode {
  const { maxTeamSize } = useTournament();
  const { id, players } = team;
  const isClubStaff = useStaffClubId() !== undefined;
  const links = useQuery(ClaimsDocument, { variables: { id } }).data?.team;
  const isTypedIn = ({ id }: PersonFragment) =>
    links && "claims" in links && links.claims?.some((it) => it.player.id === id);
  const [task, setTask] = useState<{ kind: "replace" | "rename"; player: PersonFragment }>();
  const finish = () => setTask(undefined);
  if (task)
    return (
      <Stack>
        {task.kind === "replace" ? (
          <NewPlayer team={team} replaces={task.player} onDone={finish} />
        ) : (
          <RenamePlayer teamId={id} player={task.player} onDone={finish} />
        )}
        <Button variant="default" onClick={finish}>
          {t.general.back}
        </Button>
      </Stack>
    );
  return (
    <Stack>
      <RenameTeam team={team} />
      <ul className="rows">
        {players.map((player) => (
          <li key={player.id}>
            <Text flex={1} miw={0} style={{ overflowWrap: "anywhere" }}>
              {player.name}
            </Text>
            <OptionsMenu of={player.name}>
              <Menu.Item onClick={() => setTask({ kind: "replace", player })}>{messages.replace}</Menu.Item>
              {(isClubStaff || isTypedIn(player)) && (
                <Menu.Item onClick={() => setTask({ kind: "rename", player })}>{messages.correctName}</Menu.Item>
              )}
              {players.length > 1 && (
                <ActionItem
                  mutation={TeamRemovePlayerDocument}
                  variables={{ id, playerId: player.id }}
                  confirm={messages.removeWarning(player.name)}
                >
                  {t.general.remove}
                </ActionItem>
              )}
            </OptionsMenu>
          </li>
        ))}
      </ul>
      {players.length < maxTeamSize ? (
        <NewPlayer team={team} />
      ) : (
        <Text size="sm" c="dimmed">
          {messages.isFull}
        </Text>
      )}
    </Stack>
  );
}

interface NewPlayerProps {
  team: TeamRowFragment;
  replaces?: PersonFragment;
  onDone?: () => void;
}

/** Takes a walk-in's name. The staff of the tournament's club can pick someone from its directory instead. */
function NewPlayer({ team, replaces, onDone }: NewPlayerProps): ReactNode {
  const { id } = useTournament();
  const clubId = useStaffClubId();
  /** The team's players at the first attempt to add one, so that a namesake is not taken for the new player. */
  const earlier = useRef<PersonFragment[]>(undefined);
  const [run] = useAction(TeamAddPlayerDocument, {
    async isAlreadyDone({ name, playerId }, wasUnanswered) {
      if (!wasUnanswered) return false;
      const players = (await readStoredTeams(id)).find((it) => it.id === team.id)?.players ?? [];
      const added = players.filter((player) => !earlier.current?.some((it) => it.id === player.id));
      return added.some((it) => it.id === playerId || it.name === name?.trim());
    },
  });
  async function add(who: { name: string } | { playerId: string }): Promise<unknown> {
    earlier.current ??= team.players;
    const data = await run({ id: team.id, replaces: replaces?.id, ...who });
    if (!data) return undefined;
    earlier.current = undefined;
    onDone?.();
    return data;
  }
  return (
    <>
      <Form
        isInline
        resetsOnSuccess
        submit={replaces ? messages.replace : t.general.add}
        onSubmit={(fields) => add({ name: fields.text("name") })}
      >
        <TextInput
          name="name"
          label={replaces ? messages.inPlaceOf(replaces.name) : messages.new}
          required
          withAsterisk={false}
        />
      </Form>
      {clubId && (
        <>
          <Text size="sm">{messages.fromDirectory}</Text>
          <DirectorySearch clubId={clubId} onPick={(entry) => add({ playerId: entry.player.id })} />
        </>
      )}
    </>
  );
}

function RenamePlayer(props: { teamId: string; player: PersonFragment; onDone: () => void }): ReactNode {
  const { teamId, player, onDone } = props;
  const isClubStaff = useStaffClubId() !== undefined;
  const [rename] = useAction(TeamRenamePlayerDocument);
  return (
    <Form
      isInline
      submit={t.general.save}
      onSubmit={async ({ text }) => (await rename({ id: teamId, playerId: player.id, name: text("name") })) && onDone()}
    >
      <TextInput
        name="name"
        label={messages.name}
        description={isClubStaff && messages.movesPlace}
        defaultValue={player.name}
        required
        withAsterisk={false}
      />
    </Form>
  );
}
