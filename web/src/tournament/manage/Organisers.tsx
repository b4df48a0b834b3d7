import { useQuery } from "@apollo/client/react";
import { Group, NativeSelect, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { showError } from "../../api/errors";
import {
  AddOrganiserDocument,
  OrganisersDocument,
  PossibleOrganisersDocument,
  RemoveOrganiserDocument,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { type Fields, Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { ActionItem, OptionsMenu } from "../../ui/OptionsMenu";
import { Person } from "../../ui/Person";
import { useTournament } from "../context";

const messages = t.tournament.organisers;

export function Organisers(): ReactNode {
  const { id } = useTournament();
  return (
    <Loaded result={useQuery(OrganisersDocument, { variables: { id } })} pick={(data) => data.tournament?.organisers}>
      {(organisers) => (
        <Stack>
          <Text size="sm" c="dimmed">
            {messages.hint}
          </Text>
          {organisers.map((player, index) => (
            <Group key={player.id} justify="space-between" wrap="nowrap">
              <Person player={player} />
              {/* The first is the creator, who can't be removed. */}
              {index > 0 && (
                <OptionsMenu of={player.name}>
                  <ActionItem
                    mutation={RemoveOrganiserDocument}
                    variables={{ id, playerId: player.id }}
                    confirm={messages.removeWarning(player.name)}
                  >
                    {t.general.remove}
                  </ActionItem>
                </OptionsMenu>
              )}
            </Group>
          ))}
          <AddOrganiser organiserIds={organisers.map((player) => player.id)} />
        </Stack>
      )}
    </Loaded>
  );
}

/** Takes one of the tournament's players, or anyone else by the link to their profile. */
function AddOrganiser({ organiserIds }: { organiserIds: string[] }): ReactNode {
  const { id } = useTournament();
  const [add] = useAction(AddOrganiserDocument);
  const teams = useQuery(PossibleOrganisersDocument, { variables: { id }, fetchPolicy: "no-cache" }).data?.tournament
    ?.teams;
  // A name that has a claim link was typed in, and nobody can sign in as it.
  const candidates = (teams ?? [])
    .flatMap(({ players, claims }) => players.filter((player) => !claims?.some((it) => it.player.id === player.id)))
    .filter((player) => !organiserIds.includes(player.id));
  async function addByLink(fields: Fields): Promise<unknown> {
    const playerId = /\/players\/([^/?#\s]+)/.exec(fields.text("link"))?.[1];
    return playerId ? add({ id, playerId }) : showError(messages.notAProfile);
  }
  return (
    <>
      {candidates.length > 0 && (
        <Form isInline submit={t.general.add} onSubmit={(fields) => add({ id, playerId: fields.text("playerId") })}>
          <NativeSelect
            name="playerId"
            label={messages.player}
            required
            withAsterisk={false}
            data={[{ value: "", label: "" }, ...candidates.map((player) => ({ value: player.id, label: player.name }))]}
          />
        </Form>
      )}
      <Form isInline resetsOnSuccess submit={t.general.add} onSubmit={addByLink}>
        <TextInput
          name="link"
          label={messages.profile}
          description={messages.profileHint}
          required
          withAsterisk={false}
        />
      </Form>
    </>
  );
}
