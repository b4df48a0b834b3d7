import type { MoveFragment } from "../api/generated";
import { pluralise } from "./general";

export const game = {
  play: "Play Mancala",
  rules: "Rules",
  variant: { KALAH: "Kalah", MANGALA: "Mangala" },
  quickMatch: "Quick match",
  unlisted: "Keep my games with a friend or the computer off this page",
  inviteFriend: "Invite a friend",
  playComputer: "Play the computer",
  level: "The computer's level",
  strength: { EASY: "Easy", MEDIUM: "Medium", HARD: "Hard" },
  alreadyPlaying: "You already have a game in progress, and can play one at a time.",
  continueIt: "Continue that game",

  liveNow: "Live now",
  popular: "Popular games",
  noneYet: "No game has been played yet. Start the first.",
  watching: (count: number) => `${count} watching`,
  watched: (count: number) => `${count} watched`,
  all: "Games",
  mine: "Your games",
  recent: "Your last games",
  seeAll: "All your games",
  needsName: "The games that you play are kept here.",
  nonePlayed: "You haven't finished a game yet.",
  opponent: (name: string) => `vs ${name}`,
  against: (name: string) => `Your game against ${name}`,

  waitingTitle: (name: string) => `${name}'s game`,
  waiting: "Waiting for an opponent",
  sendLink: "Send a friend this link",
  invites: (name: string) => `${name} is waiting for an opponent`,
  join: "Join the game",
  cancelled: "This game was cancelled",
  yourTurn: "Your turn",
  turnOf: (name: string) => `${name}'s turn`,
  toMove: "To move",
  away: "Away",
  awayLosesIn: (name: string) => `${name} is away, and loses in`,
  timeLeft: "Time left:",
  resign: "Resign",
  resignWarning: "Your opponent wins if you resign.",
  looking: (move: number, of: number) => `Move ${move} of ${of}`,
  backToLive: "Back to live",

  board: (near: number[], nearStore: number, far: number[], farStore: number) =>
    `Board. Near pits ${near.join(", ")}, store ${nearStore}. Far pits ${far.join(", ")}, store ${farStore}.`,
  pit: (pit: number, stones: number) => `Pit ${pit + 1}, ${pluralise(stones, "stone")}`,
  pitName: (pit: number) => `Pit ${pit + 1}`,
  moves: "Moves",
  noMoves: "No moves yet.",
  happened({ stored, captured, extraTurn, gameOver }: MoveFragment): string {
    const events = [captured > 0 && `captured ${captured}`, extraTurn && "extra turn", gameOver && "game over"];
    return events.filter(Boolean).join(", ") || (stored > 0 ? `stored ${stored}` : "sowed");
  },

  won: (name: string) => `${name} won`,
  result: { WON: "You won", LOST: "You lost", DRAW: "Draw", NO_RESULT: "No result" },
  reason: {
    COMPLETED: () => "Played to the end",
    LEFT: (loser: string) => `${loser} resigned`,
    TIMEOUT: (loser: string) => `${loser} ran out of time`,
    INACTIVE: () => "Both players left",
  },
  lasted: (time: string) => `Lasted ${time}`,
  nextGame: "Next game",
  rematch: "Rematch",
  acceptRematch: "Accept the rematch",
  watchRematch: "Watch the rematch",

  replay: "Replay",
  watchFromStart: "Watch from start",
  timeline: "Timeline",
  moveOf: (move: number, of: number) => `${move} / ${of}`,
};
