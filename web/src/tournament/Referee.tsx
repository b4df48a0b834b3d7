import { Button, Divider, Group, Menu } from "@mantine/core";
import type { ReactNode } from "react";
import {
  type MatchDetailFragment,
  type MatchForfeit,
  MatchForfeitDocument,
  MatchReopenDocument,
  MatchReportDocument,
  type MatchReportMutationVariables,
  MatchReportWinnerDocument,
  type MatchResultInput,
  MatchStartDocument,
  MatchUpdateScoreDocument,
  type MatchUpdateScoreMutationVariables,
  TeamReinstateDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { askToConfirm } from "../ui/askToConfirm";
import { type Fields, Form } from "../ui/Form";
import { withWinner } from "./askForWinner";
import type { Tournament } from "./context";
import { Games } from "./Games";
import { readScore, ScoreInputs, scoreOf } from "./ScoreInputs";
import { useSeenMatch } from "./useSeenMatch";

interface Props {
  match: MatchDetailFragment;
  tournament: Tournament;
  /** Called when the match has a result. */
  onDone: () => void;
}

/** The organiser's controls for a match whose teams are both known. */
export function Referee({ match, tournament: { playedHere }, onDone }: Props): ReactNode {
  const { status } = match;
  const target = { id: match.id, ifRevision: match.revision };
  // While the match is running, the form's main button and Enter update the score without ending the match.
  const isRunning = status === "RUNNING";
  const seen = useSeenMatch(match);
  const [report] = useAction(MatchReportDocument, {
    recover: seen.recover<MatchReportMutationVariables>({ isRepeat: (now, { result }) => hasResult(now, result) }),
  });
  // Another referee may be keeping the other side of the score, so only the figures that are sent must be unchanged.
  const [update] = useAction(MatchUpdateScoreDocument, {
    recover: seen.recover<MatchUpdateScoreMutationVariables>({ figuresIn: ({ input }) => Object.keys(input) }),
  });
  const [forfeit] = useAction(MatchForfeitDocument);
  const [reportWinner] = useAction(MatchReportWinnerDocument);

  const submit = (fields: Fields) =>
    seen.send(async (target) => {
      const score = readScore(fields);
      const isOtherScore = score.homeScore !== match.homeScore || score.awayScore !== match.awayScore;
      if (match.games.length > 0 && isOtherScore && !(await askToConfirm(t.match.gamesAreLost, t.match.confirm)))
        return;
      if (isRunning && !fields.has("secondarySubmit")) return update({ ...target, input: fields.changed(score) });
      // A result decides who advances, so every field is sent exactly as the referee sees it, changed or not.
      const result = await withWinner(match, score);
      const data = result && (await report({ ...target, result }));
      if (data) onDone();
      return data;
    });
  const resultItem = (label: string, end: () => Promise<unknown>) => (
    <Menu.Item onClick={async () => (await askToConfirm(label, t.match.confirm)) && (await end()) && onDone()}>
      {label}
    </Menu.Item>
  );
  const forfeitItem = (side: MatchForfeit, label: string) =>
    resultItem(label, () => forfeit({ ...target, forfeit: side }));

  return (
    <>
      {/* A match that was forfeited because a team left takes no other result until that team is back. */}
      {[match.home, match.away].map(
        (team) =>
          match.forfeit &&
          team?.departure && (
            <ActionButton key={team.id} variant="light" mutation={TeamReinstateDocument} variables={{ id: team.id }}>
              {t.match.reinstate(team.name)}
            </ActionButton>
          ),
      )}
      {match.bestOf > 1 && !playedHere && <Games match={match} onDone={onDone} />}
      <Divider label={match.bestOf > 1 ? t.match.gamesWon : undefined} />
      <div onChange={seen.onEdit}>
        <Form
          values={scoreOf(match)}
          submit={isRunning ? t.match.postScore : status === "ENDED" ? t.match.correct : t.match.report}
          secondarySubmit={isRunning ? t.match.report : undefined}
          onSubmit={submit}
        >
          {(bind) => <ScoreInputs match={match} bind={bind} />}
        </Form>
      </div>
      <Group grow preventGrowOverflow={false} gap="xs">
        {status === "READY" && (
          <ActionButton variant="default" mutation={MatchStartDocument} variables={target}>
            {t.match.start}
          </ActionButton>
        )}
        {status !== "READY" && (
          <ActionButton
            variant="default"
            mutation={MatchReopenDocument}
            variables={target}
            confirm={t.match.reopenWarning}
          >
            {t.match.reopen}
          </ActionButton>
        )}
        <Menu withinPortal={false}>
          <Menu.Target>
            <Button variant="default">{t.match.noScore}</Button>
          </Menu.Target>
          <Menu.Dropdown maw="80vw">
            {resultItem(t.match.won(match.home?.name ?? ""), () => reportWinner({ ...target, winner: "HOME" }))}
            {resultItem(t.match.won(match.away?.name ?? ""), () => reportWinner({ ...target, winner: "AWAY" }))}
          </Menu.Dropdown>
        </Menu>
        <Menu withinPortal={false}>
          <Menu.Target>
            <Button variant="default">{t.match.forfeit}</Button>
          </Menu.Target>
          <Menu.Dropdown maw="80vw">
            {forfeitItem("HOME", t.match.forfeits(match.home?.name ?? ""))}
            {forfeitItem("AWAY", t.match.forfeits(match.away?.name ?? ""))}
            {forfeitItem("BOTH", t.match.bothForfeit)}
          </Menu.Dropdown>
        </Menu>
      </Group>
    </>
  );
}

function hasResult(match: MatchDetailFragment, { homeScore, awayScore, overtimes, winner }: MatchResultInput): boolean {
  const hasWinner = !winner || match.winner?.id === (winner === "HOME" ? match.home : match.away)?.id;
  const hasScore = match.homeScore === homeScore && match.awayScore === awayScore && match.overtimes === overtimes;
  return match.status === "ENDED" && hasScore && hasWinner;
}
