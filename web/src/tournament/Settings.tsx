import { Checkbox, Fieldset, Group, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { StationMode, TournamentUpdateInput, TournamentVisibility } from "../api/generated";
import { t } from "../messages";
import { type Bind, selectOptions, type Fields } from "../ui/Form";
import { toDateTimeInput } from "../ui/format";
import { DEVICE_TIME_ZONE, TimeZoneSelect } from "../ui/TimeZoneSelect";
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
    timeZone: DEVICE_TIME_ZONE,
  };
  return { ...usual, ...of, checkIn: toDateTimeInput(of?.checkIn?.opensAt), startsAt: toDateTimeInput(of?.startsAt) };
}

interface Props {
  of?: Tournament;
  bind: Bind<ReturnType<typeof settingsOf>>;
  children?: ReactNode;
}

/** The inputs that a new tournament and an old one share. `children` go after the name. */
export function Settings({ of, bind, children }: Props): ReactNode {
  const messages = t.tournament.settings;
  return (
    <>
      <TextInput {...bind("name")} label={messages.name} required withAsterisk={false} />
      {children}
      {isEntering(of) && (
        <Fieldset legend={messages.entering}>
          <Stack gap="sm">
            <Group grow align="end">
              <TextInput
                {...bind("minTeamSize")}
                type="number"
                min={1}
                label={messages.minTeamSize}
                required
                withAsterisk={false}
              />
              <TextInput
                {...bind("maxTeamSize")}
                type="number"
                min={1}
                label={messages.maxTeamSize}
                required
                withAsterisk={false}
              />
            </Group>
            <TextInput {...bind("maxTeams")} type="number" min={2} label={messages.maxTeams} />
            <TextInput
              {...bind("checkIn")}
              type="datetime-local"
              label={messages.checkIn}
              description={messages.checkInHint}
            />
            <Checkbox {...bind("lfgEnabled")} label={messages.lfgEnabled} />
          </Stack>
        </Fieldset>
      )}
      <Textarea {...bind("description")} label={messages.description} rows={3} />
      <TextInput
        {...bind("startsAt")}
        type="datetime-local"
        label={messages.startsAt}
        description={t.general.deviceTime}
      />
      <TimeZoneSelect {...bind("timeZone")} />
      <NativeSelect {...bind("visibility")} label={messages.visibility} data={selectOptions(t.tournament.visibility)} />
      <NativeSelect
        {...bind("stationMode")}
        label={messages.stationMode}
        data={selectOptions(t.tournament.stationMode)}
      />
      <Checkbox {...bind("selfReporting")} label={messages.selfReporting} />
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
