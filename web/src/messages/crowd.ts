import { pluralise } from "./general";

export const prediction = {
  notYet: "Predictions open when an elimination bracket is drawn.",
  needsName: "Fill in the bracket, and see how you rank.",
  open: (count: number) =>
    "Tap who wins each match. Picks are secret, and lock when the first match starts. " +
    `${pluralise(count, "prediction")} so far.`,
  yours: (made: number, of: number) => `Your picks: ${made} of ${of}`,
  clear: "Clear",
  clearWarning: "All your picks will go.",
  worth: (points: number) => pluralise(points, "point"),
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
