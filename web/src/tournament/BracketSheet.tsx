// An elimination bracket on paper, cut into parts that each fit on a page.

import type { ReactNode } from "react";
import type { MatchCardFragment as Match, MatchLinksFragment as Links } from "../api/generated";
import { t } from "../messages";
import { isShown, nameOf, roundsOf } from "./Bracket";
import { MatchBox } from "./Sheets";
import classes from "./Sheets.module.css";

const [MOST_ROWS, MOST_ROUNDS] = [8, 6];

type Rounds = Match[][];

export function BracketSheet({ matches, links }: { matches: Match[]; links: Links[] }): ReactNode {
  const origins = originsOf(matches, links);
  const parts = ["WINNERS", "LOSERS"].flatMap((half) => partsOf(roundsOf(matches, half)));
  return parts.map((rounds) => (
    <div key={rounds[0][0].id} className={classes.bracket}>
      {rounds.map((round) => (
        <section key={round[0].id}>
          <h2>{nameOf(round)}</h2>
          {round.map((match) => (
            <div key={match.id} className={classes.slot}>
              {isShown(match) && <MatchBox match={match} originOf={(side) => origins.get(`${match.id} ${side}`)} />}
            </div>
          ))}
        </section>
      ))}
    </div>
  ));
}

/** Cuts the first round into runs of matches, each with the later matches that only it feeds, and so on with the rest. */
function partsOf(rounds: Rounds): Rounds[] {
  if (rounds.length === 0) return [];
  const count = Math.ceil(rounds[0].length / MOST_ROWS);
  const taken = rounds.slice(0, MOST_ROUNDS).filter((round) => round.length >= count);
  const parts = Array.from({ length: count }, (_, part) =>
    taken
      .map((round) => round.slice((part * round.length) / count, ((part + 1) * round.length) / count))
      .filter((round) => round.some(isShown)),
  );
  return [...parts.filter((part) => part.length > 0), ...partsOf(rounds.slice(taken.length))];
}

/** Says where each side's team will come from. The keys are a match's id and its side, such as "… home". */
function originsOf(matches: Match[], links: Links[]): Map<string, string> {
  const linksOf = new Map(links.map((it) => [it.id, it]));
  const byes = new Set(matches.filter((match) => match.isBye).map(({ id }) => id));
  const origins = new Map<string, string>();
  function add(link: Links["winnerTo"] | undefined, origin: string): void {
    if (link && byes.has(link.match.id)) add(linksOf.get(link.match.id)?.winnerTo, origin);
    else if (link) origins.set(`${link.match.id} ${link.side.toLowerCase()}`, origin);
  }
  for (const { id, number } of matches) {
    if (number === null) continue;
    add(linksOf.get(id)?.winnerTo, t.stage.winnerOf(number));
    add(linksOf.get(id)?.loserTo, t.stage.loserOf(number));
  }
  return origins;
}
