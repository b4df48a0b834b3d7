import { Checkbox, Fieldset, Group, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { StationMode, TournamentUpdateInput, TournamentVisibility } from "../api/generated";
import { t } from "../messages";
import { type Bind, choices, type Fields } from "../ui/Form";
import { localTime } from "../ui/format";
import { OWN_TIME_ZONE, TimeZoneSelect } from "../ui/TimeZoneSelect";
import type { Tournament } from "./context";

const isEntering = (of?: Tournament) => !of || of.status === "REGISTRATION";

/** A tournament's settings as the form shows them, or those that a new one starts with. */
export function settingsOf(of?: Tournament) {
  const usual = {
    minTeamSize: 1,
    maxTeamSize: 1,
    lfgEnabled: true,
    selfReporting: false,
    visibility: "PUBLIC",
    stationMode: "MANUAL",
    timeZone: OWN_TIME_ZONE,
  };
  return { ...usual, ...of, checkIn: localTime(of?.checkIn?.opensAt), startsAt: localTime(of?.startsAt) };
}

interface Props {
  of?: Tournament;
  bind: Bind<ReturnType<typeof settingsOf>>;
  children?: ReactNode;
}

/** The inputs that a new tournament and an old one share. `children` go after the name. */
export function Settings({ of, bind, children }: Props): ReactNode {
  const words = t.tournament.settings;
  return (
    <>
      <TextInput {...bind("name")} label={words.name} required withAsterisk={false} />
      {children}
      {isEntering(of) && (
        <Fieldset legend={words.entering}>
          <Stack gap="sm">
            <Group grow align="end">
              <TextInput
                {...bind("minTeamSize")}
                type="number"
                min={1}
                label={words.minTeamSize}
                required
                withAsterisk={false}
              />
              <TextInput
                {...bind("maxTeamSize")}
                type="number"
                min={1}
                label={words.maxTeamSize}
                required
                withAsterisk={false}
              />
            </Group>
            <TextInput {...bind("maxTeams")} type="number" min={2} label={words.maxTeams} />
            <TextInput
              {...bind("checkIn")}
              type="datetime-local"
              label={words.checkIn}
              description={words.checkInHint}
            />
            <Checkbox {...bind("lfgEnabled")} label={words.lfgEnabled} />
          </Stack>
        </Fieldset>
      )}
      <Textarea {...bind("description")} label={words.description} rows={3} />
      <TextInput {...bind("startsAt")} type="datetime-local" label={words.startsAt} description={t.common.deviceTime} />
      <TimeZoneSelect {...bind("timeZone")} />
      <NativeSelect {...bind("visibility")} label={words.visibility} data={choices(t.tournament.visibility)} />
      <NativeSelect {...bind("stationMode")} label={words.stationMode} data={choices(t.tournament.stationMode)} />
      <Checkbox {...bind("selfReporting")} label={words.selfReporting} />
    </>
  );
}

export function readSettings(fields: Fields, of?: Tournament) {
  const opensAt = fields.time("checkIn");
  const entering = {
    minTeamSize: Number(fields.text("minTeamSize")),
    maxTeamSize: Number(fields.text("maxTeamSize")),
    maxTeams: fields.number("maxTeams"),
    checkIn: opensAt ? { opensAt } : null,
    lfgEnabled: fields.has("lfgEnabled"),
  };
  return {
    ...(isEntering(of) && entering),
    name: fields.text("name"),
    description: fields.text("description") || null,
    startsAt: fields.time("startsAt"),
    timeZone: fields.text("timeZone"),
    visibility: fields.text("visibility") as TournamentVisibility,
    stationMode: fields.text("stationMode") as StationMode,
    selfReporting: fields.has("selfReporting"),
  } satisfies TournamentUpdateInput;
}
