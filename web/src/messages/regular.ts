import { ordinal, pluralise, signed } from "./general";

export const regular = {
  noResults: "No results",
  hasNotPlayed: "This player has no results at the club yet, or none that you can see.",
  events: "Tournaments",
  place: (place: number, entrants: number) => `${ordinal(place)} of ${entrants.toLocaleString()}`,
  didNotPlay: "Did not play",
  seed: (seed: number) => `Seed ${seed}`,
  opponents: "Opponents",
  noOpponents: "They have played no matches yet.",
  record: (wins: number, draws: number, losses: number) =>
    [`${wins} won`, ...(draws > 0 ? [`${draws} drawn`] : []), `${losses} lost`].join(", "),
};

export const rating = {
  all: "Ratings",
  one: "Rating",
  none: "Players get a rating once they have played a match in a bracket.",
  hint: "Everyone starts at 1500. The list is ordered by the rating minus its uncertainty (±), which shrinks with play.",
  matches: "Matches",
  ratedMatches: "Rated matches",
  uncertaintyTitle: "Uncertainty",
  uncertainty: (points: number) => `±${points}`,
  withChange: (value: number, change: number | null) => (change === null ? `${value}` : `${value} (${signed(change)})`),
  chart: (first: number, last: number, count: number) =>
    `The rating went from ${first} to ${last} over ${pluralise(count, "tournament")}.`,
  after: (event: string, value: number) => `${value} after ${event}`,
};

export const names = {
  title: "Who is this?",
  why: "The club knows someone with the same name or a similar one. Say who is meant.",
  whoIs: (name: string) => `Who is “${name}”?`,
  candidate: (name: string, nickname: string | null) => (nickname ? `${name} (${nickname})` : name),
  lookAlike: "To tell players with the same name apart, give them nicknames in the directory.",
  isEntered: "Is in the tournament already. If it is them, close this and leave the name out.",
  someoneNew: "Someone new",
  leave: "Decide later",
  restAreNew: (count: number) => `Treat the ${count.toLocaleString()} unanswered as new`,
  known: (count: number) => `${pluralise(count, "name is", "names are")} already in the directory`,
  added: (count: number) => `${pluralise(count, "name")} will be added to the directory`,
  standsFor: (name: string, entry: string) => `${name} (as ${entry})`,

  link: {
    title: "Link earlier names",
    hint: "Names that were typed into the club's earlier tournaments become players of its directory, so that their results add up.",
    nothing: "Every name in the club's tournaments is linked to the directory.",
    warning: "Linking can't be undone.",
    submit: "Link the names",
    done: (count: number) => `${pluralise(count, "place in a tournament was", "places in tournaments were")} linked.`,
  },
};

/** Keeps a right-to-left name from reordering the words and numbers around it. */
const isolate = (name: string) => `\u2068${name}\u2069`;

export const meetings = {
  none: "They have not met before.",
  chances: (home: string, away: string, homePercent: number) =>
    `By their ratings, the chances are ${homePercent}% for ${isolate(home)} and ${100 - homePercent}% for ${isolate(away)}.`,
  record: (home: string, homeWins: number, away: string, awayWins: number, draws: number) =>
    `Earlier meetings: ${isolate(home)} ${homeWins}, ${isolate(away)} ${awayWins}` +
    (draws > 0 ? `, ${draws} drawn` : ""),
  won: (name: string) => `${name} won`,
  drawn: "Drawn",
};
