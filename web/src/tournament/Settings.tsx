import { Checkbox, Fieldset, Group, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { StationMode, TournamentUpdateInput, TournamentVisibility } from "../api/generated";
import { t } from "../messages";
import { choices, type Fields } from "../ui/Form";
import { localTime } from "../ui/format";
import type { Tournament } from "./context";

const isEntering = (of?: Tournament) => !of || of.status === "REGISTRATION";

/** The inputs that a new tournament and an old one share. `children` go after the name. */
export function Settings({ of, children }: { of?: Tournament; children?: ReactNode }): ReactNode {
  const words = t.tournament.settings;
  return (
    <>
      <TextInput name="name" label={words.name} defaultValue={of?.name} required withAsterisk={false} />
      {children}
      {isEntering(of) && (
        <Fieldset legend={words.entering}>
          <Stack gap="sm">
            <Group grow align="end">
              <TextInput
                name="minTeamSize"
                type="number"
                min={1}
                label={words.minTeamSize}
                defaultValue={of?.minTeamSize ?? 1}
                required
                withAsterisk={false}
              />
              <TextInput
                name="maxTeamSize"
                type="number"
                min={1}
                label={words.maxTeamSize}
                defaultValue={of?.maxTeamSize ?? 1}
                required
                withAsterisk={false}
              />
            </Group>
            <TextInput name="maxTeams" type="number" min={2} label={words.maxTeams} defaultValue={of?.maxTeams ?? ""} />
            <TextInput
              name="checkIn"
              type="datetime-local"
              label={words.checkIn}
              description={words.checkInHint}
              defaultValue={localTime(of?.checkIn?.opensAt)}
            />
            <Checkbox name="lfgEnabled" label={words.lfgEnabled} defaultChecked={of?.lfgEnabled ?? true} />
          </Stack>
        </Fieldset>
      )}
      <Textarea name="description" label={words.description} defaultValue={of?.description ?? ""} rows={3} />
      <TextInput name="startsAt" type="datetime-local" label={words.startsAt} defaultValue={localTime(of?.startsAt)} />
      <NativeSelect
        name="visibility"
        label={words.visibility}
        data={choices(t.tournament.visibility)}
        defaultValue={of?.visibility}
      />
      <NativeSelect
        name="stationMode"
        label={words.stationMode}
        data={choices(t.tournament.stationMode)}
        defaultValue={of?.stationMode}
      />
      <Checkbox name="selfReporting" label={words.selfReporting} defaultChecked={of?.selfReporting} />
    </>
  );
}

export function readSettings(fields: Fields, of?: Tournament) {
  const opensAt = fields.time("checkIn");
  const entering = {
    minTeamSize: Number(fields.text("minTeamSize")),
    maxTeamSize: Number(fields.text("maxTeamSize")),
    maxTeams: fields.number("maxTeams"),
    checkIn: opensAt ? { opensAt, closesAt: of?.checkIn?.closesAt, isRequired: of?.checkIn?.isRequired ?? true } : null,
    lfgEnabled: fields.has("lfgEnabled"),
  };
  return {
    ...(isEntering(of) && entering),
    name: fields.text("name"),
    description: fields.text("description") || null,
    startsAt: fields.time("startsAt"),
    visibility: fields.text("visibility") as TournamentVisibility,
    stationMode: fields.text("stationMode") as StationMode,
    selfReporting: fields.has("selfReporting"),
  } satisfies TournamentUpdateInput;
}
