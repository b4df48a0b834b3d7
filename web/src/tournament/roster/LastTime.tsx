import { useQuery } from "@apollo/client/react";
import { Button, Checkbox, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  EarlierTeamsDocument,
  type EarlierTeamsQuery,
  RecentBracketsDocument,
  type TeamRowFragment,
} from "../../api/generated";
import { t } from "../../messages";
import { Empty } from "../../ui/Empty";
import { Loaded } from "../../ui/Loaded";
import { useTournament } from "../context";
import { isNameTaken } from "./typedTeam";
import { useAddTeams } from "./useAddTeams";

const messages = t.regulars;

type EarlierTeam = NonNullable<EarlierTeamsQuery["tournament"]>["teams"][number];

interface Props {
  clubId: string;
  /** The teams that are already in. */
  teams: TeamRowFragment[];
  onDone: () => void;
}

/** Offers the teams of the bracket that the club started most recently. */
export function LastTime(props: Props): ReactNode {
  const result = useQuery(RecentBracketsDocument, { variables: { id: props.clubId } });
  return (
    <Loaded result={result} pick={(data) => data.club?.tournaments.nodes}>
      {(brackets) => {
        // The list is in the order of creation, and an imported bracket may have been played long before that.
        const last = brackets
          .filter(({ startedAt, status }) => startedAt && status !== "CANCELLED")
          .sort((a, b) => Date.parse(b.startedAt!) - Date.parse(a.startedAt!))
          .at(0);
        return last ? <EarlierTeams {...props} last={last} /> : <Empty>{messages.noLastTime}</Empty>;
      }}
    </Loaded>
  );
}

function EarlierTeams({ teams, last, onDone }: Props & { last: { id: string; name: string } }): ReactNode {
  const result = useQuery(EarlierTeamsDocument, { variables: { id: last.id } });
  const [addTeams, isBusy] = useAddTeams();
  const { minTeamSize, maxTeamSize } = useTournament();
  const [unticked, setUnticked] = useState<string[]>([]);
  const entered = new Set(teams.flatMap((team) => team.players.map(({ id }) => id)));
  const isIn = (team: TeamRowFragment) => isNameTaken(team, teams) || team.players.some(({ id }) => entered.has(id));

  function fits({ players }: EarlierTeam): boolean {
    const size = players.filter(({ isDeleted }) => !isDeleted).length;
    return size >= minTeamSize && size <= maxTeamSize;
  }
  async function submit(chosen: EarlierTeam[]): Promise<void> {
    const inputs = chosen.map(({ name, avatarUrl, players, claims }) => {
      // A typed-in name belongs to its own tournament, so it is typed again.
      const typedIn = new Set(claims?.map(({ player }) => player.id));
      const present = players.filter(({ isDeleted }) => !isDeleted);
      return {
        name,
        avatarUrl,
        playerIds: present.filter(({ id }) => !typedIn.has(id)).map(({ id }) => id),
        playerNames: present.filter(({ id }) => typedIn.has(id)).map((player) => player.name),
      };
    });
    if (await addTeams(inputs)) onDone();
  }

  return (
    <Loaded result={result} pick={(data) => data.tournament?.teams.filter((team) => !isIn(team))}>
      {(absent) => {
        if (absent.length === 0) return <Empty>{messages.allAreIn(last.name)}</Empty>;
        const offered = absent.filter(fits);
        if (offered.length === 0) return <Empty>{messages.noneFits(last.name)}</Empty>;
        const ticked = offered.filter(({ id }) => !unticked.includes(id));
        return (
          <Stack gap="sm">
            <Text size="sm">{messages.from(last.name)}</Text>
            <Button variant="default" onClick={() => setUnticked(ticked.length > 0 ? offered.map(({ id }) => id) : [])}>
              {ticked.length > 0 ? messages.untickAll : messages.tickAll}
            </Button>
            {offered
              .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
              .map(({ id, name, players }) => {
                const names = players.map((player) => player.name).join(", ");
                return (
                  <Checkbox
                    key={id}
                    size="md"
                    label={name}
                    description={names !== name && names}
                    checked={!unticked.includes(id)}
                    onChange={({ target }) =>
                      setUnticked(target.checked ? unticked.filter((it) => it !== id) : [...unticked, id])
                    }
                  />
                );
              })}
            <Stack pos="sticky" bottom={0} py="xs" bg="var(--mantine-color-body)">
              <Button loading={isBusy} disabled={ticked.length === 0} onClick={() => void submit(ticked)}>
                {messages.add(ticked.length)}
              </Button>
            </Stack>
          </Stack>
        );
      }}
    </Loaded>
  );
}
