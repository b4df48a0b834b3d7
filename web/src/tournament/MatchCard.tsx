import { UnstyledButton, VisuallyHidden } from "@mantine/core";
import { memo, type ReactNode } from "react";
import type { MatchCardFragment as Match } from "../api/generated";
import { t } from "../messages";
import { joinWithDots } from "../ui/format";
import { useOpenMatch, useTournament } from "./context";
import classes from "./MatchCard.module.css";

export function isOpen({ status }: Match): boolean {
  return status === "READY" || status === "RUNNING";
}

/**
 * A match's card, which opens the match's dialog when it is pressed. The cache returns the same object for a match that
 * has not changed, so a live result renders only the cards that it changes.
 */
export const MatchButton = memo(function MatchButton({ match }: { match: Match }): ReactNode {
  const [, open] = useOpenMatch();
  const own = useTournament().viewerTeam?.id;
  const [top] = match.reactions;
  return (
    <UnstyledButton className={`${classes.card} pressable`} data-status={match.status} onClick={() => open(match.id)}>
      <span className={classes.caption}>
        <span className={classes.name}>
          {joinWithDots(
            match.number !== null && t.match.number(match.number),
            match.station?.name,
            match.status === "RUNNING" && t.match.status.RUNNING,
          )}
        </span>{" "}
        {match.proposal?.isDisputed && <strong className={classes.disputed}>{t.match.disputedMark}</strong>}{" "}
        {top && (
          <span>
            {top.emoji} {match.reactions.reduce((total, { count }) => total + count, 0)}
          </span>
        )}
      </span>{" "}
      <Sides match={match} own={own} />
    </UnstyledButton>
  );
});

/**
 * Shows a match's two teams and their scores. `own` is the id of a team to highlight. With `wraps`, long names are
 * shown whole.
 */
export function Sides({ match, own, wraps }: { match: Match; own?: string; wraps?: boolean }): ReactNode {
  return (["home", "away"] as const).map((side) => {
    const team = match[side];
    const hasWon = team !== null && team.id === match.winner?.id;
    const hasForfeited = match.forfeit === "BOTH" || match.forfeit === side.toUpperCase();
    const isOut = !team || hasForfeited || (match.winner !== null && !hasWon);
    return (
      <span
        key={side}
        className={classes.side}
        data-has-won={hasWon || undefined}
        data-wraps={wraps || undefined}
        data-is-out={isOut || undefined}
        data-is-own={(team && team.id === own) || undefined}
      >
        <small aria-hidden>{match[`${side}Seed`]}</small>
        <TeamName wraps={wraps}>
          {team?.name ?? (match.isBye || match.status === "ENDED" ? t.match.bye : t.match.unknown)}
        </TeamName>{" "}
        <span className="figures">{hasForfeited ? t.match.forfeited : match[`${side}Score`]}</span>{" "}
        {hasWon && <VisuallyHidden>{t.match.winner}</VisuallyHidden>}
      </span>
    );
  });
}

/** A long name is cut before its last word, because that is often all that tells a club's teams apart. */
export function TeamName({ wraps, children: name }: { wraps?: boolean; children: string }): ReactNode {
  const parts = wraps ? null : /^(.{12,}) (\S{1,8})$/u.exec(name);
  if (!parts) return <span className={classes.name}>{name}</span>;
  return (
    <span className={classes.parts}>
      <span className={classes.name}>{parts[1]}</span> {parts[2]}
    </span>
  );
}
