import { Button, Divider, Group, Menu, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import {
  MatchAssignStationDocument,
  MatchCallDocument,
  type MatchDetailFragment,
  type MatchForfeit,
  MatchForfeitDocument,
  MatchReopenDocument,
  MatchReportDocument,
  MatchReportWinnerDocument,
  MatchStartDocument,
  MatchUnassignStationDocument,
  MatchUpdateScoreDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { askToConfirm } from "../ui/askToConfirm";
import { type Fields, Form } from "../ui/Form";
import { offerReset, type Tournament } from "./context";
import { Games } from "./Games";
import { isOpen } from "./MatchCard";
import { readScore, ScoreInputs, scoreOf } from "./ScoreInputs";

interface Props {
  match: MatchDetailFragment;
  tournament: Tournament;
  /** Called when the match has a result. */
  onDone: () => void;
}

/** The organiser's controls for a match whose teams are both known. */
export function Referee({ match, tournament: { stations, playedHere }, onDone }: Props): ReactNode {
  const { id, status } = match;
  // While the match is running, the form's main button and Enter update the score without ending the match.
  const isRunning = status === "RUNNING";
  const [report] = useAction(MatchReportDocument, { recover: offerReset });
  const [update] = useAction(MatchUpdateScoreDocument);
  const [forfeit] = useAction(MatchForfeitDocument, { recover: offerReset });
  const [reportWinner] = useAction(MatchReportWinnerDocument, { recover: offerReset });
  const [assign] = useAction(MatchAssignStationDocument);
  const [unassign] = useAction(MatchUnassignStationDocument);

  async function submit(fields: Fields): Promise<unknown> {
    const result = readScore(fields);
    const isOtherScore = result.homeScore !== match.homeScore || result.awayScore !== match.awayScore;
    if (match.games.length > 0 && isOtherScore && !(await askToConfirm(t.match.gamesAreLost, t.match.confirm))) return;
    if (isRunning && !fields.has("secondarySubmit")) return update({ id, input: fields.changed(result) });
    // A result decides who advances, so every field is sent exactly as the referee sees it, changed or not.
    const data = await report({ id, result });
    if (data) onDone();
    return data;
  }
  const resultItem = (label: string, end: () => Promise<unknown>) => (
    <Menu.Item onClick={async () => (await askToConfirm(label, t.match.confirm)) && (await end()) && onDone()}>
      {label}
    </Menu.Item>
  );
  const forfeitItem = (side: MatchForfeit, label: string) => resultItem(label, () => forfeit({ id, forfeit: side }));

  return (
    <>
      {match.bestOf > 1 && !playedHere && <Games match={match} onDone={onDone} />}
      <Divider label={match.bestOf > 1 ? t.match.gamesWon : undefined} />
      <Form
        key={status}
        values={scoreOf(match)}
        submit={isRunning ? t.match.postScore : status === "ENDED" ? t.match.correct : t.match.report}
        secondarySubmit={isRunning ? t.match.report : undefined}
        onSubmit={submit}
      >
        {(bind) => <ScoreInputs match={match} bind={bind} />}
      </Form>
      <Group grow preventGrowOverflow={false} gap="xs">
        {status === "READY" && (
          <ActionButton variant="default" mutation={MatchStartDocument} variables={{ id }}>
            {t.match.start}
          </ActionButton>
        )}
        {status !== "READY" && (
          <ActionButton
            variant="default"
            mutation={MatchReopenDocument}
            variables={{ id }}
            options={{ recover: offerReset }}
            confirm={t.match.reopenWarning}
          >
            {t.match.reopen}
          </ActionButton>
        )}
        <Menu withinPortal={false}>
          <Menu.Target>
            <Button variant="default">{t.match.noScore}</Button>
          </Menu.Target>
          <Menu.Dropdown>
            {resultItem(t.match.won(match.home?.name ?? ""), () => reportWinner({ id, winner: "HOME" }))}
            {resultItem(t.match.won(match.away?.name ?? ""), () => reportWinner({ id, winner: "AWAY" }))}
          </Menu.Dropdown>
        </Menu>
        <Menu withinPortal={false}>
          <Menu.Target>
            <Button variant="default">{t.match.forfeit}</Button>
          </Menu.Target>
          <Menu.Dropdown>
            {forfeitItem("HOME", t.match.forfeits(match.home?.name ?? ""))}
            {forfeitItem("AWAY", t.match.forfeits(match.away?.name ?? ""))}
            {forfeitItem("BOTH", t.match.bothForfeit)}
          </Menu.Dropdown>
        </Menu>
      </Group>
      {isOpen(match) && stations.length > 0 && (
        <div className="inline-form">
          <NativeSelect
            label={t.station.one}
            data={[
              { value: "", label: t.station.unassigned },
              ...stations.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={match.station?.id ?? ""}
            onChange={({ target: { value } }) => (value ? assign({ id, stationId: value }) : unassign({ id }))}
          />
          {match.station && status === "READY" && (
            <ActionButton variant="default" mutation={MatchCallDocument} variables={{ id }}>
              {match.calledAt ? t.station.callAgain : t.station.call}
            </ActionButton>
          )}
        </div>
      )}
    </>
  );
}
