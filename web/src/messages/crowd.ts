import { counted } from "./general";

export const prediction = {
  notYet: "Predictions open when an elimination bracket is drawn.",
  needsName: "Fill in the bracket, and see how you rank.",
  open: (count: number) =>
    `Tap who wins each match. Picks are secret, and lock when the first match starts. ${counted(count, "prediction")} so far.`,
  yours: (made: number, of: number) => `Your picks: ${made} of ${of}`,
  clear: "Clear",
  clearWarning: "All your picks will go.",
  worth: (points: number) => counted(points, "point"),
  right: "Right",
  wrong: "Wrong",
  leaderboard: "Leaderboard",
  none: "Nobody made a prediction.",
  backs: (name: string) => `Backs ${name}`,
  split: (home: string, forHome: number, away: string, forAway: number) =>
    `The crowd picked ${home} ${forHome}%, ${away} ${forAway}%.`,
  table: { rank: "#", player: "Player", correct: "Right", possible: "Max", points: "Points" },
};

export const reaction = { all: "Reactions" };

export const recap = {
  view: "View Replay",
  yours: "Your Replay",
  needsName: "Give a name to see the replay.",
  download: "Download picture",
  link: "Link to this replay",
};

export const badge = {
  events: "Events",
  titles: "Titles",
  podiums: "Podiums",
  record: "Record",
  all: "Badges",
  none: "No badges yet. They are earned in tournaments.",
  inReach: "Within reach",
  progress: (done: number, of: number) => `${done} of ${of}`,
  headToHead: "Head to head",
};
