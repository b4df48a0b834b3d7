import { Badge, Button, Menu, Modal, Stack, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import {
  type ClubEventFragment,
  SeasonAddTournamentDocument,
  SeasonRemoveTournamentDocument,
  SeasonTournamentsDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { EventLink } from "../club/EventLink";
import { t } from "../messages";
import { type Fields, Form } from "../ui/Form";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { Pages } from "../ui/Pages";
import { AddTournaments } from "./AddTournaments";
import { useSeason } from "./context";

const messages = t.season.tournaments;

interface RowProps {
  event: ClubEventFragment;
  weight: number;
}

export function SeasonTournamentsTab(): ReactNode {
  const { id, isStaff } = useSeason();
  const [isAdding, { open, close }] = useDisclosure();
  return (
    <Stack maw={720}>
      {isStaff && (
        <Button onClick={open} maw={400}>
          {messages.add}
        </Button>
      )}
      <Pages
        query={SeasonTournamentsDocument}
        variables={{ id }}
        pick={(data) => data.season?.tournaments}
        empty={messages.none}
      >
        {(tournaments) => (
          <ul className="rows">
            {tournaments.map(({ event, weight }) => (
              <li key={event.id}>
                <EventLink
                  event={event}
                  details={[
                    event.kind === "POKER" && messages.poker,
                    t.tournament.status[event.status],
                    messages.hidden[event.visibility],
                  ]}
                />
                {weight !== 1 && <Badge flex="none">{messages.times(weight)}</Badge>}
                {isStaff && <TournamentMenu event={event} weight={weight} />}
              </li>
            ))}
          </ul>
        )}
      </Pages>
      <Modal opened={isAdding} onClose={close} title={messages.add}>
        <AddTournaments />
      </Modal>
    </Stack>
  );
}

function TournamentMenu({ event, weight }: RowProps): ReactNode {
  const variables = { id: useSeason().id, tournamentId: event.id };
  const [setWeight] = useAction(SeasonAddTournamentDocument);
  const [isWeighing, { open, close }] = useDisclosure();
  const submit = async ({ number }: Fields) => (await setWeight({ ...variables, weight: number("weight") })) && close();
  return (
    <>
      <OptionsMenu of={event.name}>
        <Menu.Item onClick={open}>{messages.setWeight}</Menu.Item>
        <ActionItem
          mutation={SeasonRemoveTournamentDocument}
          variables={variables}
          confirm={messages.removeWarning(event.name)}
        >
          {messages.remove}
        </ActionItem>
      </OptionsMenu>
      {isWeighing && (
        <Modal opened onClose={close} title={event.name}>
          <Form values={{ weight }} submit={t.general.save} onSubmit={submit}>
            {(bind) => (
              <TextInput
                {...bind("weight")}
                label={messages.weight}
                description={messages.weightHint}
                type="number"
                inputMode="decimal"
                min={0}
                max={100}
                step="any"
                required
                withAsterisk={false}
                data-autofocus
              />
            )}
          </Form>
        </Modal>
      )}
    </>
  );
}
