import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";

export const DEVICE_TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A select for the time zone in which a tournament is played. */
export function TimeZoneSelect(props: NativeSelectProps): ReactNode {
  // A stored zone may have a name that this browser doesn't list.
  const zones = new Set(["UTC", String(props.value ?? DEVICE_TIME_ZONE), ...Intl.supportedValuesOf("timeZone")]);
  const data = [...zones].sort().map((value) => ({ value, label: value.replaceAll("_", " ") }));
  return <NativeSelect label={t.general.timeZone} description={t.general.timeZoneHint} data={data} {...props} />;
}
