// Swapping two teams of a stage, by tapping one and then the other.

import { Box, Button, UnstyledButton } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { client } from "../api/client";
import { BracketDocument, type MatchCardFragment, StageSwapTeamsDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { Banner } from "../ui/Banner";
import { type Stage, useOpenMatch } from "./context";
import type { Team } from "./findTeam";
import { TeamName } from "./MatchCard";
import classes from "./MatchCard.module.css";
import { hasBegun } from "./wiping";

export interface Swap {
  /** The team that was tapped first. */
  first?: Team;
  tap: (team: Team) => void;
  cancel: () => void;
}

/** Returns the swap that is being chosen, if any, and a function that begins one. */
export function useSwap({ id, status }: Stage, matches: MatchCardFragment[]): [Swap | undefined, () => void] {
  const [choice, setChoice] = useState<{ first?: Team; drawn?: MatchCardFragment[] }>();
  const [, open] = useOpenMatch();
  const [send] = useAction(StageSwapTeamsDocument, {
    // Sending a swap twice would undo it.
    async isAlreadyDone({ teamId, otherTeamId }, wasUnanswered) {
      if (!wasUnanswered) return false;
      const { data } = await client.query({ query: BracketDocument, variables: { id }, fetchPolicy: "no-cache" });
      const now = data?.stage && "matches" in data.stage ? data.stage.matches : [];
      const [own, other] = [teamId, otherTeamId].map((team) => placeOf(team, choice?.drawn ?? matches));
      return own !== other && placeOf(teamId, now) === other;
    },
    // A team that has played can be swapped once its match has been reopened.
    recover({ code, message }, { teamId, otherTeamId }) {
      const hasEither = ({ home, away }: MatchCardFragment) =>
        [home?.id, away?.id].some((id) => id === teamId || id === otherTeamId);
      const played = matches.findLast((match) => hasBegun(match) && hasEither(match));
      if (code !== "CONFLICT" || !played) return undefined;
      return askToConfirm(message, t.stage.goToMatch).then((yes) => {
        if (yes) open(played.id);
        return null;
      });
    },
  });
  const first = choice?.first;
  const cancel = () => setChoice(undefined);

  async function tap(team: Team): Promise<void> {
    if (!first || first.id === team.id) return setChoice(first ? {} : { first: team, drawn: matches });
    if (!(await askToConfirm(t.stage.swapWarning(first.name, team.name), t.stage.swapThem))) return;
    if (await send({ id, teamId: first.id, otherTeamId: team.id })) cancel();
  }
  return [choice && status === "RUNNING" ? { first, tap, cancel } : undefined, () => setChoice({})];
}

/** Sums up the sides that a team has in the matches that are still to be played, for comparing. */
function placeOf(teamId: string | number, matches: MatchCardFragment[]): string {
  const open = matches.filter(
    ({ status, home, away }) => status !== "ENDED" && [home, away].some((it) => it?.id === teamId),
  );
  return JSON.stringify(open.map(({ id, home }) => [id, home?.id === teamId]));
}

/** Says what to tap next. It stays in view, below any search box, while the organiser scrolls to the other team. */
export function SwapBanner({ swap: { first, cancel } }: { swap: Swap }): ReactNode {
  return (
    <Box pos="sticky" top={56} style={{ zIndex: 1 }}>
      <Banner
        title={first ? t.stage.tapSecond(first.name) : t.stage.tapFirst}
        action={
          <Button variant="default" onClick={cancel}>
            {t.general.cancel}
          </Button>
        }
      />
    </Box>
  );
}

/** A match's card in which each team is a button. */
export function SwapCard({ match, swap }: { match: MatchCardFragment; swap: Swap }): ReactNode {
  return (
    <div className={classes.card}>
      <span className={classes.caption}>{match.number === null ? t.match.bye : t.match.number(match.number)}</span>
      {[match.home, match.away].map((team, side) =>
        team ? (
          <UnstyledButton
            key={side}
            className={`${classes.side} pressable`}
            aria-pressed={team.id === swap.first?.id}
            onClick={() => swap.tap(team)}
          >
            <TeamName>{team.name}</TeamName>
          </UnstyledButton>
        ) : (
          <span key={side} className={classes.side} data-is-out>
            {match.isBye ? t.match.bye : t.match.unknown}
          </span>
        ),
      )}
    </div>
  );
}

/** A team's name in a table, as a button. */
export function SwapButton({ team, swap }: { team: Team; swap: Swap }): ReactNode {
  const isFirst = team.id === swap.first?.id;
  return (
    <Button
      className="wrapping"
      variant={isFirst ? "filled" : "default"}
      px="xs"
      aria-pressed={isFirst}
      onClick={() => swap.tap(team)}
    >
      {team.name}
    </Button>
  );
}
