export function pluralise(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

export function formatPoints(points: number): string {
  return points.toLocaleString(undefined, { maximumFractionDigits: 2 });
}

/** Formats a change with its sign, such as "+3". */
export function signed(change: number): string {
  return change.toLocaleString(undefined, { signDisplay: "exceptZero" });
}

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** Formats a place, such as "2nd". */
export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ORDINAL_RULES.select(place)] ?? "th"}`;
}

export const general = {
  brand: "Podium",
  pageTitle: (title: string) => `${title} · Podium`,
  mainMenu: "Main",
  ownMenu: "Yours",
  home: "Home",
  loading: "Loading",
  notFound: "Not found",
  missing: "There is nothing here, or it is private.",
  unreachable: "The server can't be reached.",
  offline: "You are offline. Reconnecting…",
  notLive: "This page is not live. Trying again…",
  gone: "This is now private, or it has been deleted.",
  crashed: "This page could not be shown.",
  noFile: "The file could not be fetched.",
  retry: "Try again",
  more: "Show more",
  andMore: (count: number) => `And ${count.toLocaleString()} more.`,
  sure: "Are you sure?",
  deviceTime: "In the time zone of this device.",
  timeZone: "Time zone",
  timeZoneHint: "Where it is played. Its share cards have the date there.",
  notNow: "Not now",
  continue: "Continue",
  cancel: "Cancel",
  close: "Close",
  back: "Back",
  done: "Done",
  edit: "Edit",
  delete: "Delete",
  share: "Share",
  print: "Print",
  fullScreen: "Full screen",
  search: "Search",
  add: "Add",
  remove: "Remove",
  save: "Save",
  saved: "Saved.",
  copy: "Copy",
  copied: "Copied",
  amountHint: (decimals: number) => (decimals > 0 ? `A number with at most ${decimals} decimals` : "A whole number"),
  /** Words for those names in the server's messages that don't read well when they are merely split into words. */
  schemaNames: new Map([
    ["minTeamSize", "smallest team size"],
    ["maxTeamSize", "largest team size"],
    ["maxTeams", "limit on teams"],
    ["opensAt", "opening time"],
    ["closesAt", "closing time"],
    ["registrationClosesAt", "closing time of registration"],
    ["startsAt", "starting time"],
    ["bestOf", "number of games"],
    ["roundBestOf", "lengths of rounds"],
    ["advancing", "number of teams that go on"],
    ["hitmanIds", "hitmen"],
    ["cost", "the price"],
    ["playFor", "the amount to play for"],
    ["payoutUnit", "the rounding of prizes"],
    ["maxPlayers", "the limit on players"],
    ["maxReentries", "the limit on re-entries"],
    ["at", "a closing time"],
    ["fromLevel", "a sale's first level"],
    ["idempotencyKey", "request's key"],
    ["accountCreate", "“Create account”"],
    ["guestCreate", "playing as a guest"],
    ["lfgJoin", "the Looking tab"],
    ["teamLeave", "“Leave the team”"],
    ["teamKick", "“Remove”"],
  ]),
  playback: {
    first: "First",
    previous: "Previous",
    play: "Play",
    pause: "Pause",
    next: "Next",
    last: "Last",
    speed: "Speed",
    times: (speed: number) => `${speed}×`,
  },
  optionsFor: (name: string) => `Options for ${name}`,
  versus: (first: string, second: string) => `${first} vs ${second}`,
  score: (...figures: number[]) => figures.join("–"),
};
