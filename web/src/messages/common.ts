export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

export const common = {
  brand: "Podium",
  pageTitle: (title: string) => `${title} · Podium`,
  mainMenu: "Main",
  home: "Home",
  loading: "Loading",
  notFound: "Not found",
  missing: "There is nothing here, or it is private.",
  unreachable: "The server can't be reached.",
  offline: "You are offline. Reconnecting…",
  crashed: "This page could not be shown.",
  noFile: "The file could not be fetched.",
  retry: "Try again",
  more: "Show more",
  sure: "Are you sure?",
  notNow: "Not now",
  continue: "Continue",
  cancel: "Cancel",
  close: "Close",
  add: "Add",
  remove: "Remove",
  save: "Save",
  saved: "Saved.",
  copy: "Copy",
  copied: "Copied",
  optionsFor: (name: string) => `Options for ${name}`,
  versus: (first: string, second: string) => `${first} vs ${second}`,
  score: (...figures: number[]) => figures.join("–"),
};
