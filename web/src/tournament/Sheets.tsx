// A tournament's pages as they are printed, in black on white and with room to write.

import type { ReactNode } from "react";
import type { MatchCardFragment as Match } from "../api/generated";
import { t } from "../messages";
import { joinWithDots } from "../ui/format";
import { isShown } from "./Bracket";
import { type Stage, useTournament } from "./context";
import classes from "./Sheets.module.css";
import { GroupTable } from "./StandingsTable";
import type { Table } from "./Tables";

const SIDES = ["home", "away"] as const;

export function Sheet({ stage, children }: { stage?: Stage; children: ReactNode }): ReactNode {
  return (
    <div className={classes.sheet}>
      <h1>{joinWithDots(useTournament().name, stage?.name)}</h1>
      {children}
    </div>
  );
}

export function RoundsSheet({ matches }: { matches: Match[] }): ReactNode {
  const rounds: Match[][] = [];
  for (const match of matches.filter(isShown)) (rounds[match.round] ??= []).push(match);
  return rounds.map((round, number) => (
    <section key={number}>
      <h2>{t.match.roundNumber(number)}</h2>
      <div className={classes.boxes}>
        {round.map((match) => (
          <MatchBox key={match.id} match={match} />
        ))}
      </div>
    </section>
  ));
}

export function TablesSheet({ groups }: { groups: Table[] }): ReactNode {
  return groups.map(({ number, name, standings }) => (
    <section key={number}>
      {groups.length > 1 && <h2>{name}</h2>}
      <GroupTable label={name} standings={standings} />
    </section>
  ));
}

/** A slip for each match, to cut out. It has a box for each game's score, and one for each team's signature. */
export function SlipsSheet({ matches }: { matches: Match[] }): ReactNode {
  const { name } = useTournament();
  return matches.map((match) => {
    const games = Array.from({ length: match.bestOf }, (_, index) => t.stage.game(index + 1));
    const columns = [...(games.length > 1 ? games : [t.stage.score]), t.stage.signature];
    return (
      <section key={match.id} className={classes.slip}>
        <h2>{joinWithDots(name, match.label, captionOf(match))}</h2>
        <table>
          <tbody>
            <tr>
              {[t.stage.team, ...columns].map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
            {SIDES.map((side) => (
              <tr key={side}>
                <td>{match[side]?.name}</td>
                {columns.map((column) => (
                  <td key={column} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    );
  });
}

function captionOf({ number, station }: Match): string {
  return joinWithDots(number !== null && t.match.number(number), station?.name);
}

interface BoxProps {
  match: Match;
  /** Says where a side's team will come from, while it is not known. */
  originOf?: (side: "home" | "away") => string | undefined;
}

export function MatchBox({ match, originOf }: BoxProps): ReactNode {
  return (
    <div className={classes.box}>
      <small>{captionOf(match)}</small>
      {SIDES.map((side) => (
        <p key={side} data-has-won={(match.winner && match.winner.id === match[side]?.id) || undefined}>
          <span>{match[side]?.name ?? <small>{originOf?.(side)}</small>}</span>
          <span className="figures">
            {match.forfeit === "BOTH" || match.forfeit === side.toUpperCase()
              ? t.match.forfeited
              : match[`${side}Score`]}
          </span>
        </p>
      ))}
    </div>
  );
}
