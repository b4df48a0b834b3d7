import { useQuery } from "@apollo/client/react";
import { Checkbox, Group, NativeSelect, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { useHasToken } from "../api/connection";
import { ClubsDocument, type StageFormat, type StageInput, TournamentCreateDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { joinSeason, SeasonOffer } from "../season/SeasonOffer";
import { selectOptions, type Fields, Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { readSettings, Settings, settingsOf } from "./Settings";

export function CreatePage(): ReactNode {
  const [create] = useAction(TournamentCreateDocument, { skipsRefetch: true });
  const [format, setFormat] = useState("SINGLE_ELIMINATION");
  const [playOff, setPlayOff] = useState("");
  const [search] = useSearchParams();
  const [chosenClubId, setClubId] = useState(search.get("club"));
  const navigate = useNavigate();
  const memberships = useQuery(ClubsDocument, { skip: !useHasToken() }).data?.viewer?.clubs ?? [];
  const clubs = memberships
    .filter(({ role }) => role !== "MEMBER")
    .map(({ club }) => ({ value: club.id, label: club.name }));
  const clubId = clubs.find(({ value }) => value === chosenClubId)?.value;
  const messages = t.tournament.settings;
  const hasTable = format === "ROUND_ROBIN" || format === "SWISS";

  async function submit(fields: Fields): Promise<void> {
    const bestOf = fields.number("bestOf");
    const first: StageInput = {
      format: format as StageFormat,
      bestOf,
      groups: fields.number("groups"),
      rounds: fields.number("rounds"),
      advancing: fields.number("advancing"),
      thirdPlaceMatch: fields.has("thirdPlaceMatch"),
      allowsDraws: fields.has("allowsDraws"),
    };
    const stages = hasTable && playOff ? [first, { format: playOff as StageFormat, bestOf }] : [first];
    const data = await create({
      input: {
        ...readSettings(fields),
        stages,
        clubId,
        playedHere: fields.has("playedHere") ? {} : null,
      },
    });
    const id = data?.tournamentCreate?.tournament.id;
    if (!id) return;
    await joinSeason(fields, id);
    void navigate(`/tournaments/${id}`, { replace: true });
  }

  const formats = selectOptions(t.tournament.format);
  const playOffs = [
    { value: "", label: messages.noPlayOff },
    ...formats.filter(({ value }) => value.endsWith("ELIMINATION")),
  ];
  return (
    <Page title={t.tournament.new} isNarrow>
      <Form values={settingsOf()} submit={t.tournament.create} onSubmit={submit}>
        {(bind) => (
          <Settings bind={bind}>
            <Group wrap="nowrap">
              <NativeSelect
                flex={1}
                label={messages.format}
                data={formats}
                value={format}
                onChange={(event) => setFormat(event.target.value)}
              />
              <NativeSelect name="bestOf" label={messages.bestOf} data={["1", "3", "5", "7"]} />
            </Group>
            {format === "SINGLE_ELIMINATION" && <Checkbox name="thirdPlaceMatch" label={messages.thirdPlaceMatch} />}
            {format === "ROUND_ROBIN" && (
              <TextInput name="groups" type="number" min={1} label={messages.groups} defaultValue={1} />
            )}
            {format === "SWISS" && (
              <TextInput
                name="rounds"
                type="number"
                min={1}
                label={messages.rounds}
                description={messages.roundsHint}
              />
            )}
            {hasTable && <Checkbox name="allowsDraws" label={messages.allowsDraws} />}
            {hasTable && (
              <NativeSelect
                label={messages.playOff}
                data={playOffs}
                value={playOff}
                onChange={(event) => setPlayOff(event.target.value)}
              />
            )}
            {hasTable && playOff && (
              <TextInput name="advancing" type="number" min={1} label={messages.advancing} defaultValue={2} />
            )}
            <Checkbox name="playedHere" label={messages.playedHere} description={messages.playedHereHint} />
            {clubs.length > 0 && (
              <NativeSelect
                value={clubId ?? ""}
                onChange={(event) => setClubId(event.target.value)}
                label={messages.club}
                description={messages.clubHint}
                data={[{ value: "", label: messages.noClub }, ...clubs]}
              />
            )}
            {clubId && <SeasonOffer clubId={clubId} />}
          </Settings>
        )}
      </Form>
    </Page>
  );
}
