import { Checkbox, Fieldset, Group, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { StationMode, TournamentInput, TournamentUpdateInput, TournamentVisibility } from "../api/generated";
import { t } from "../messages";
import { type Bind, selectOptions, type Fields } from "../ui/Form";
import { toDateTimeInput } from "../ui/format";
import { DEVICE_TIME_ZONE, TimeZoneSelect } from "../ui/TimeZoneSelect";
import type { Tournament } from "./context";

/** A setting needs a field in both mutations' inputs and in the `TournamentHeader` fragment, and a label. */
type SettingName = keyof TournamentInput &
  keyof TournamentUpdateInput &
  keyof Tournament &
  keyof typeof t.tournament.settings;
type Checkboxes = Partial<Record<SettingName, boolean>>;

/**
 * The boolean settings, each with its value for a new tournament. A setting that is listed here gets a checkbox at the
 * end of the form, and is sent when a tournament is created or saved.
 */
const CHECKBOXES = {
  selfReporting: false,
} satisfies Checkboxes;

/** Boolean settings that go in the Registration box, which is shown and sent only before the tournament starts. */
const REGISTRATION_CHECKBOXES = {
  lfgEnabled: true,
  isInvitational: false,
} satisfies Checkboxes;

const namesOf = <Name extends string>(checkboxes: Record<Name, boolean>) => Object.keys(checkboxes) as Name[];
const isBeforeStart = (of?: Tournament) => !of || of.status === "REGISTRATION";

/** Returns the form's values for a tournament, or the defaults for a new one. */
export function settingsOf(of?: Tournament) {
  const defaults = {
    ...CHECKBOXES,
    ...REGISTRATION_CHECKBOXES,
    minTeamSize: 1,
    maxTeamSize: 1,
    visibility: "PUBLIC",
    stationMode: "MANUAL",
    timeZone: DEVICE_TIME_ZONE,
  };
  return {
    ...defaults,
    ...of,
    checkIn: toDateTimeInput(of?.checkIn?.opensAt),
    checkInClosesAt: toDateTimeInput(of?.checkIn?.closesAt),
    isCheckInRequired: of?.checkIn?.isRequired ?? true,
    registrationClosesAt: toDateTimeInput(of?.registrationClosesAt),
    startsAt: toDateTimeInput(of?.startsAt),
  };
}

interface Props {
  of?: Tournament;
  bind: Bind<ReturnType<typeof settingsOf>>;
  children?: ReactNode;
}

/** The inputs that the Create page and the Manage tab share. `children` go after the name. */
export function Settings({ of, bind, children }: Props): ReactNode {
  const messages = t.tournament.settings;
  const checkbox = (name: keyof typeof CHECKBOXES | keyof typeof REGISTRATION_CHECKBOXES) => (
    <Checkbox key={name} {...bind(name)} label={messages[name]} />
  );
  return (
    <>
      <TextInput {...bind("name")} label={messages.name} required withAsterisk={false} />
      {children}
      {isBeforeStart(of) && (
        <Fieldset legend={messages.registration}>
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
              {...bind("registrationClosesAt")}
              type="datetime-local"
              label={messages.registrationClosesAt}
              description={messages.registrationClosesHint}
            />
            <TextInput
              {...bind("checkIn")}
              type="datetime-local"
              label={messages.checkIn}
              description={messages.checkInHint}
            />
            {bind("checkIn").value && (
              <>
                <TextInput
                  {...bind("checkInClosesAt")}
                  type="datetime-local"
                  label={messages.checkInClosesAt}
                  description={messages.checkInClosesHint}
                />
                <Checkbox {...bind("isCheckInRequired")} label={messages.isCheckInRequired} />
              </>
            )}
            {namesOf(REGISTRATION_CHECKBOXES).map(checkbox)}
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
      {namesOf(CHECKBOXES).map(checkbox)}
    </>
  );
}

function readCheckboxes<Name extends string>(fields: Fields, checkboxes: Record<Name, boolean>): Record<Name, boolean> {
  return Object.fromEntries(namesOf(checkboxes).map((name) => [name, fields.has(name)])) as Record<Name, boolean>;
}

/** Reads the submitted form as a mutation's input. `of` is the tournament that is being edited, if there is one. */
export function readSettings(fields: Fields, of?: Tournament) {
  const opensAt = fields.time("checkIn");
  const registration = {
    minTeamSize: Number(fields.text("minTeamSize")),
    maxTeamSize: Number(fields.text("maxTeamSize")),
    maxTeams: fields.number("maxTeams"),
    registrationClosesAt: fields.time("registrationClosesAt"),
    checkIn: opensAt
      ? { opensAt, closesAt: fields.time("checkInClosesAt"), isRequired: fields.has("isCheckInRequired") }
      : null,
    ...readCheckboxes(fields, REGISTRATION_CHECKBOXES),
  };
  return {
    ...(isBeforeStart(of) && registration),
    name: fields.text("name"),
    description: fields.text("description") || null,
    startsAt: fields.time("startsAt"),
    timeZone: fields.text("timeZone"),
    visibility: fields.text("visibility") as TournamentVisibility,
    stationMode: fields.text("stationMode") as StationMode,
    ...readCheckboxes(fields, CHECKBOXES),
  } satisfies TournamentUpdateInput;
}

/** Reads only the settings that the user changed. The opening of check-in can be sent alone, but not the rest of it. */
export function readChanges(fields: Fields, of: Tournament): TournamentUpdateInput {
  const settings = readSettings(fields, of);
  const { checkIn, ...changes } = fields.changed(settings);
  if (fields.isChanged("checkInClosesAt") || fields.isChanged("isCheckInRequired"))
    return { ...changes, checkIn: settings.checkIn };
  return checkIn ? { ...changes, checkInOpensAt: checkIn.opensAt } : { ...changes, checkIn };
}
