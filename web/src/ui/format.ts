const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function formatDateTime(time: string): string {
  return dateTimeFormat.format(new Date(time));
}

export function formatDate(time: string): string {
  return dateFormat.format(new Date(time));
}

/** Formats a date and time in the given time zone. */
export function formatDateTimeIn(timeZone: string, time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short", timeZone });
}

/** Formats a duration as `4:05` or `1:04:05`. */
export function formatDuration(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (part: number) => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/** Formats a time as the value of a `datetime-local` input. */
export function toDateTimeInput(time: string | null | undefined): string {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Joins the parts with " · ", leaving out any that are empty or false. */
export function joinWithDots(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}
