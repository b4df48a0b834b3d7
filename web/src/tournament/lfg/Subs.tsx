import { useQuery } from "@apollo/client/react";
import { Card, NativeSelect, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { AddSubDocument, SubsDocument, type TeamRowFragment } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { useTournament } from "../context";
import { Empty } from "../../ui/Empty";
import { type Fields, Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Person } from "../../ui/Person";

/**
 * Lists the players who stayed on as substitutes after the start. If `teams` is given, an organiser can put them on a
 * team.
 */
export function Subs({ teams }: { teams?: TeamRowFragment[] }): ReactNode {
  const { id, status, maxTeamSize, viewerCanOrganise } = useTournament();
  const skip = maxTeamSize === 1;
  const result = useQuery(SubsDocument, { variables: { id }, skip });
  const [add] = useAction(AddSubDocument);
  // The list is read separately for each reader, so in a full room it may be refused. Only an organiser needs to know.
  if (skip || (result.error && !viewerCanOrganise)) return null;

  const places = teams?.map((team) => ({
    group: team.name,
    items: [
      ...(team.players.length < maxTeamSize ? [{ value: team.id, label: t.lfg.freePlace(team.name) }] : []),
      ...team.players.map((player) => ({ value: `${team.id} ${player.id}`, label: t.lfg.inPlaceOf(player.name) })),
    ],
  }));
  const field = (playerId: string) => (fields: Fields) => {
    const [teamId, replaces] = fields.text("place").split(" ");
    return add({ teamId, playerId, replaces });
  };
  return (
    <Section title={t.lfg.subs}>
      <Loaded result={result} pick={(data) => data.tournament?.subList}>
        {(subs) =>
          subs.length === 0 ? (
            <Empty>{t.lfg.noSubs}</Empty>
          ) : (
            subs.map(({ player, note }) => (
              <Card key={player.id}>
                <Stack gap="xs">
                  <Person player={player} />
                  {note && <Text size="sm">{note}</Text>}
                  {places && viewerCanOrganise && status === "RUNNING" && (
                    <Form isInline submit={t.lfg.field} onSubmit={field(player.id)}>
                      <NativeSelect name="place" aria-label={t.lfg.placeFor(player.name)} data={places} />
                    </Form>
                  )}
                </Stack>
              </Card>
            ))
          )
        }
      </Loaded>
    </Section>
  );
}
