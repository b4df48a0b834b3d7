import { useQuery } from "@apollo/client/react";
import { Text, UnstyledButton } from "@mantine/core";
import type { ReactNode } from "react";
import {
  BracketDocument,
  type MatchCardFragment,
  type PicksFragment,
  PredictionClearDocument,
  PredictionPickDocument,
} from "../api/generated";
import { refetchQueries } from "../api/client";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { Bracket } from "../tournament/Bracket";
import classes from "../tournament/MatchCard.module.css";
import { ActionButton } from "../ui/ActionButton";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";

interface Props {
  stageId: string;
  prediction: PicksFragment;
  isLocked: boolean;
}

/**
 * The bracket filled in with the viewer's picks. The server works out which teams their earlier picks send to each
 * match.
 */
export function Picks({ stageId, prediction, isLocked }: Props): ReactNode {
  const result = useQuery(BracketDocument, { variables: { id: stageId } });
  const [choose] = useAction(PredictionPickDocument, { skipsRefetch: true });
  const picks = new Map(prediction.picks.map((pick) => [pick.match.id, pick]));
  const clear = !isLocked && prediction.pickCount > 0 && (
    <ActionButton
      variant="subtle"
      color="gray"
      size="compact-sm"
      mutation={PredictionClearDocument}
      variables={{ id: stageId }}
      confirm={t.prediction.clearWarning}
    >
      {t.prediction.clear}
    </ActionButton>
  );

  function draw({ id, number }: MatchCardFragment): ReactNode {
    const pick = picks.get(id);
    if (!pick) return null;
    const make = (teamId: string | null) =>
      choose({ id, teamId }).then(() => refetchQueries((name) => name === "Predictions"));
    return (
      <div className={classes.card} role="group" aria-label={t.match.number(number ?? 0)}>
        <span className={classes.caption}>
          <span>{t.prediction.worth(pick.points)}</span>
          {pick.isCorrect !== null && (
            <Text span inherit c={pick.isCorrect ? "green" : "red"}>
              {pick.isCorrect ? t.prediction.right : t.prediction.wrong}
            </Text>
          )}
        </span>
        {[pick.home, pick.away].map((team, side) => {
          if (!team)
            return (
              <span key={side} className={classes.side} data-is-out>
                {t.match.unknown}
              </span>
            );
          const isPicked = team.id === pick.team?.id;
          return (
            <UnstyledButton
              key={side}
              className={classes.side}
              aria-pressed={isPicked}
              disabled={isLocked}
              onClick={() => make(isPicked ? null : team.id)}
            >
              <span className={classes.name}>{team.name}</span>
            </UnstyledButton>
          );
        })}
      </div>
    );
  }

  return (
    <Section title={t.prediction.yours(prediction.pickCount, picks.size)} aside={clear}>
      <Loaded result={result} pick={({ stage }) => (stage && "matches" in stage ? stage.matches : null)}>
        {(matches) => <Bracket matches={matches.filter((match) => match.isBye || picks.has(match.id))}>{draw}</Bracket>}
      </Loaded>
    </Section>
  );
}
