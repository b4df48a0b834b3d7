import { Checkbox, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { TournamentCopyDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { joinSeason, SeasonOffer } from "../../season/SeasonOffer";
import { type Fields, Form } from "../../ui/Form";
import { useTournament } from "../context";
import { useStaffClubId } from "../useStaffClubId";

const messages = t.tournament.copy;

/** Makes next week's tournament from this one, and opens it. */
export function Copy(): ReactNode {
  const { id, name, startsAt } = useTournament();
  const [copy] = useAction(TournamentCopyDocument, { skipsRefetch: true });
  const clubId = useStaffClubId();
  const navigate = useNavigate();
  async function submit(fields: Fields): Promise<void> {
    const { text, time, has } = fields;
    const input = { name: text("name"), startsAt: time("startsAt") ?? undefined, includeTeams: has("includeTeams") };
    const made = (await copy({ id, input }))?.tournamentCopy;
    if (!made) return;
    await joinSeason(fields, made.tournament.id);
    void navigate(`/tournaments/${made.tournament.id}`);
  }
  return (
    <Form submit={messages.submit} onSubmit={submit}>
      <Text size="sm" c="dimmed">
        {messages.hint}
      </Text>
      <TextInput name="name" label={messages.name} defaultValue={name} required withAsterisk={false} />
      <TextInput
        name="startsAt"
        type="datetime-local"
        label={messages.startsAt}
        description={startsAt && messages.startsAtHint}
      />
      <Checkbox name="includeTeams" label={messages.includeTeams} />
      {clubId && <SeasonOffer clubId={clubId} />}
    </Form>
  );
}
