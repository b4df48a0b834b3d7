import { pluralise, signed } from "./general";

export const stage = {
  amend: "Put right…",
  team: "Team",
  chooseTeam: "Choose a team",
  addTeam: "Add a team",
  leaveOut: (name: string) => `Leave out ${name}`,

  swap: "Swap two teams",
  tapFirst: "Tap one team, and then the other.",
  tapSecond: (name: string) => `Now tap the team to swap with ${name}.`,
  swapWarning: (first: string, second: string) => `${first} and ${second} trade places.`,
  swapThem: "Swap",
  goToMatch: "Go to the match",

  adjust: "Give or take points",
  change: "Change",
  directions: { give: "Give", take: "Take away" },
  points: "Points",
  pointIsWin: "This table has no points, so a point counts as a win.",
  reason: "Reason",
  reasonIsShown: "Everyone sees it in the table. It replaces this team's points for the same reason.",
  adjustment: (points: number, reason: string) => `${signed(points)}: ${reason}`,
  removeAdjustment: (name: string, reason: string) => `Remove “${reason}” from ${name}`,

  sitOut: "Sit out a round",
  sitOutHint: "Leave it blank for the first round that has not begun.",
  pairedAgain: (round: number) =>
    `Round ${round} is paired again, so any of its matches may change, and any swaps in it are undone.`,
  sitThemOut: "Sit out",
  sitsOut: (name: string, round: number) => `${name} sits out round ${round}`,
  playAfterAll: "Play after all",

  rule: "Rule on a tie",
  rulingHint: "List the teams that are level, the best first. This counts only where no earlier tie-breaker decides.",
  noRulings: "A ruling is not among this stage's tie-breakers. To separate two teams, give one of them points.",
  reasonForLog: "Reason, for the log",

  reset: "Reset the stage",
  resetWarning: "The stage is drawn again from the same seeding, without its ruling, adjusted points and absences.",
  undoStart: "Undo its start",
  undoStartWarning: "The stage goes back to its seeding, which you can then change.",
  wipes: (count: number, names: string[]) =>
    `This wipes ${pluralise(count, "match", "matches")}: ${names.join("; ")}` +
    (count > names.length ? `; and ${(count - names.length).toLocaleString()} more.` : "."),
  seedingIsCorrected: (name: string) => `A correction has changed the seeding of ${name}`,
  seedAgain: "Seed again",
  seedAgainWarning: (name: string) => `${name} is drawn again from the corrected seeding.`,

  print: "Print…",
  printBracket: "The bracket",
  printMatches: "The matches",
  printTables: "The tables",
  printSlips: "Score slips",
  slipsHint: "There is a slip for each match that can be played now.",
  winnerOf: (number: number) => `Winner of ${number}`,
  loserOf: (number: number) => `Loser of ${number}`,
  game: (number: number) => `Game ${number}`,
  score: "Score",
  signature: "Signature",
};
