import { pluralise } from "./general";

export const admin = {
  title: "Server admin",
  forAdmins: "This is for the server's admins. Whoever runs the server can make you one.",
  bans: {
    all: "Bans",
    none: "Nobody is banned.",
    player: "Player's id or profile link",
    find: "Ban…",
    unknown: "No player has that id. Open their profile, and ban them from there.",
    banThis: "Ban this player",
    ask: (name: string) => `Ban ${name}?`,
    warning: "They can't sign in or use their API keys until you lift the ban. What they wrote stays.",
    reason: "Reason, if you want to record one",
    ban: "Ban",
    lift: "Lift",
    liftWarning: (name: string) => `${name} can sign in and use their API keys again.`,
  },
  jobs: {
    all: "Failed jobs",
    none: "No job has failed.",
    attempts: (count: number) => pluralise(count, "attempt"),
    next: (time: string) => `Next attempt: ${time}`,
    givenUp: "Given up",
    details: "Details",
    retry: "Retry",
    retried: "It runs again now. If it fails, it comes back to this list.",
    refresh: "Refresh",
  },
};
