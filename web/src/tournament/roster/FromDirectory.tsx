import { Badge, Button, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import type { DirectoryEntryFragment, TeamInput, TeamRowFragment } from "../../api/generated";
import { DirectorySearch } from "../../club/directory/DirectorySearch";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { NameChips } from "../../ui/NameChips";
import { useTournament } from "../context";
import { isNameTaken } from "./typedTeam";
import { useAddTeams } from "./useAddTeams";

const messages = t.regulars;

/** Someone from the directory, or a typed name, which has no player yet. */
interface Picked {
  id: string;
  name: string;
  nickname?: string | null;
  playerId?: string;
}

/** Adds teams by searching the directory or scanning QR codes. A team of one is added as soon as it is picked. */
export function FromDirectory({ clubId, teams }: { clubId: string; teams: TeamRowFragment[] }): ReactNode {
  const { maxTeamSize } = useTournament();
  const [addTeams] = useAddTeams();
  const [picks, setPicks] = useState<Picked[]>([]);
  const [note, setNote] = useState(maxTeamSize > 1 ? messages.pickPlayers : messages.pickPlayer);
  /** The picks that are on their way to the server, so that picking one again doesn't add it twice. */
  const sending = useRef(new Set<string>());
  const isIn = (playerId?: string) => teams.some((team) => team.players.some(({ id }) => id === playerId));

  async function add(name: string, players: Picked[]): Promise<void> {
    if (!(await addTeams([toTeam(name, players)]))) return;
    setPicks([]);
    setNote(messages.added(name));
  }
  async function pick(who: Picked): Promise<void> {
    if (sending.current.has(who.id) || picks.some(({ id }) => id === who.id)) return;
    if (isIn(who.playerId)) return setNote(messages.alreadyIn(who.name));
    if (picks.length >= maxTeamSize) return setNote(messages.isFull(maxTeamSize));
    if (maxTeamSize > 1) return setPicks([...picks, who]);
    sending.current.add(who.id);
    await add(who.playerId ? freeTeamName(who, teams) : who.name, [who]);
    sending.current.delete(who.id);
  }
  const pickEntry = ({ id, name, nickname, player }: DirectoryEntryFragment) =>
    pick({ id, name, nickname, playerId: player.id });
  const usualName = picks.map(({ name }) => name).join(" & ");

  return (
    <Stack gap="sm">
      <Text size="sm" role="status">
        {note}
      </Text>
      <DirectorySearch
        clubId={clubId}
        clearsOnPick
        onPick={pickEntry}
        renderBadge={({ player }) => isIn(player.id) && <Badge color="gray">{messages.isIn}</Badge>}
        renderFooter={(name, clear) => (
          <Button
            variant="default"
            className="wrapping"
            onClick={() => {
              clear();
              void pick({ id: name, name });
            }}
          >
            {messages.addNew(name)}
          </Button>
        )}
      />
      {picks.length > 0 && (
        <Form submit={messages.addTeam} onSubmit={({ text }) => add(text("name").trim() || usualName, picks)}>
          <NameChips people={picks} onRemove={(id) => setPicks(picks.filter((it) => it.id !== id))} />
          <TextInput name="name" label={t.team.name} placeholder={usualName} autoComplete="off" />
        </Form>
      )}
    </Stack>
  );
}

function toTeam(name: string, players: Picked[]): TeamInput {
  const playerIds = players.flatMap(({ playerId }) => playerId ?? []);
  const playerNames = players.filter(({ playerId }) => !playerId).map((player) => player.name);
  return { name, ...(playerIds.length > 0 && { playerIds }), ...(playerNames.length > 0 && { playerNames }) };
}

/** Two players may share a name but two teams may not, so the second gets their nickname or a number. */
function freeTeamName({ name, nickname }: Picked, teams: TeamRowFragment[]): string {
  const numbered = teams.map((_, index) => `${name} ${index + 2}`);
  const names = [name, ...(nickname ? [t.names.candidate(name, nickname)] : []), ...numbered];
  return names.find((it) => !isNameTaken({ name: it }, teams)) ?? name;
}
