import { formatPoints, ordinal, pluralise, signed } from "./general";

const points = (count: number) => `${formatPoints(count)} ${count === 1 ? "point" : "points"}`;

export const season = {
  all: "Seasons",
  one: "Season",
  none: "A season adds up points from several of the club's tournaments. This club has none yet.",
  new: "New season",
  create: "Create the season",
  isOver: "Over",
  isCurrent: "Current",
  past: "The club's past",
  tabs: { table: "Table", ratings: "Ratings", tournaments: "Tournaments", manage: "Manage" },
  partial: "Some of this season's tournaments are hidden from you, and their results are left out.",
  hasPrivate: (count: number) =>
    `${pluralise(count, "private tournament counts", "private tournaments count")} only in the table that the staff and the players who took part see.`,
  hasUnlisted: (count: number) =>
    `The public's table leaves out ${pluralise(count, "unlisted tournament")}. An admin can change that with “Show everyone the whole table” on the club's League tab.`,
  noRecap: "The season gets a replay once one of its tournaments that is not private has ended.",
  csv: "Download CSV",
  tv: "TV view",

  rules: {
    byPlace: (list: number[]) => `Points from first place down: ${list.map(formatPoints).join(", ")}.`,
    byFormula: (formula: string) => `Points for a result: ${formula}.`,
    best: (count: number) => `Each player's best ${count === 1 ? "result counts" : `${count} results count`}.`,
    attendance: (count: number) => `Attending earns ${points(count)}.`,
    minEvents: (count: number) => `It takes ${pluralise(count, "tournament")} to qualify.`,
  },

  table: {
    none: "The table fills up as the season's tournaments end.",
    notQualified: "Not qualified",
    summary: (rank: number, total: number, events: number) =>
      `${ordinal(rank)} with ${points(total)} from ${pluralise(events, "tournament")}.`,
    needsMore: (count: number) => `They need ${pluralise(count, "more tournament")} to qualify.`,
    place: (place: number) => `${ordinal(place)} place`,
    notCounted: "Not counted",
    attendance: "Attendance",
    toRegular: "Their results at the club",
    tvPage: (page: number, count: number) => `Page ${page} of ${count}`,
  },

  form: {
    name: "Name",
    scoring: "Points for a result",
    by: { PLACE: "By place", FORMULA: "By formula" },
    pointsByPlace: "Points from first place down",
    pointsByPlaceHint: "Separate them with commas, as in 10, 6, 3, 1. Later places get none.",
    pointsFormula: "Formula",
    help: "How to write a formula",
    helpLines: [
      "It can use the figures entrants, place, wins, losses, knockouts, buyIn, rebuys and prizePool.",
      "Calculate with + - * / and %, and with ^ for a power.",
      "The functions are sqrt(x), min(a, b), max(a, b), round(x), log(x) for the natural logarithm, and log(x, base).",
      "Choose between two values with if(condition, a, b). A condition compares with < <= > >= == or !=, and can use and, or and not.",
      "For example: if(place <= 3, 10 * sqrt(entrants) / place, 1) + wins",
    ],
    preview: "Points that each place would get",
    entrants: "Entrants in the example",
    bestResults: "Best results that count",
    bestResultsHint: "Leave it blank to count all of each player's results.",
    attendancePoints: "Points for attending a tournament",
    minEvents: "Tournaments needed to qualify",
    isOver: "The season is over",
    isOverHint: "It is no longer offered to new tournaments.",
  },

  tournaments: {
    none: "No tournament is in this season yet.",
    add: "Add tournaments",
    addOne: (name: string) => `Add ${name}`,
    isIn: "Added",
    poker: "Poker",
    hidden: { PUBLIC: null, UNLISTED: "Unlisted", PRIVATE: "Private" },
    noBrackets: "The club has no brackets.",
    noPoker: "The club has no poker tournaments.",
    weight: "Weight",
    weightHint: "The points for its places are multiplied by this, so 2 doubles them.",
    times: (weight: number) => `×${formatPoints(weight)}`,
    setWeight: "Change its weight",
    remove: "Take it out of the season",
    removeWarning: (name: string) => `${name} no longer counts in this season. The tournament itself stays.`,
  },

  adjustments: {
    all: "Adjustments",
    none: "Nobody's points have been adjusted.",
    of: (name: string) => `Give or take points: ${name}`,
    reasonHint: "Anyone can read it.",
    removeWarning: (name: string, count: number, reason: string) =>
      `The adjustment of ${signed(count)} to ${name} for “${reason}” is removed.`,
  },

  settings: "Settings",
  delete: "Delete the season",
  deleteWarning: (name: string) => `${name} is deleted with its adjustments. Its tournaments stay.`,

  offer: (name: string) => `Count it in the season “${name}”`,
  notAdded: (why: string) =>
    `The tournament was created, but it may not be in the season. ${why} You can add it on the season's Tournaments tab.`,
};

export const seeds = {
  open: "Seed from the season",
  source: "Results from",
  wholeClub: "All of the club's matches",
  by: "Order by",
  basis: { RATING: "Rating", POINTS: "Points" },
  avoidRematches: "Avoid recent rematches",
  avoidRematchesHint: "Seeds trade places only with those that are expected to finish in the same place.",
  keepApart: "Players to keep apart",
  startGroup: "Choose a player",
  startAnother: "Start another group",
  addToGroup: "Keep apart from…",
  proposal: "Proposed seeds",
  rematches: (count: number) =>
    count === 0
      ? "No first match repeats a recent one."
      : `${pluralise(count, "first match repeats", "first matches repeat")} a recent one.`,
  clashes: (count: number) =>
    `${pluralise(count, "first match is", "first matches are")} still between players who were to be kept apart.`,
  apply: "Use these seeds",
  applied: "The seeds have been set.",
};

export const regulars = {
  fromDirectory: "Add from the directory",
  isIn: "Entered",
  alreadyIn: (name: string) => `${name} is already in this tournament.`,
  addNew: (name: string) => `Add “${name}” as a new name`,
  added: (name: string) => `${name} has been added.`,
  pickPlayer: "Whoever you pick or scan is added at once.",
  pickPlayers: "Pick the team's players, and then add it.",
  isFull: (size: number) => `A team has at most ${pluralise(size, "player")}.`,
  addTeam: "Add the team",
  lastTime: "Everyone from last time",
  noLastTime: "The club has no earlier bracket.",
  from: (name: string) => `These played in ${name}. Untick those who are not here.`,
  noneFits: (name: string) => `No other team from ${name} fits this tournament's team size.`,
  allAreIn: (name: string) => `Everyone from ${name} is already in.`,
  tickAll: "Tick all",
  untickAll: "Untick all",
  add: (count: number) => `Add ${pluralise(count, "team")}`,
};
