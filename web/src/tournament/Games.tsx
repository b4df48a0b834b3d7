import { Button, Divider } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { type ReactNode, useRef } from "react";
import { showError } from "../api/errors";
import { type MatchDetailFragment, MatchReportGameDocument, MatchTakeBackGameDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { type Fields, Form } from "../ui/Form";
import { isOpen } from "./MatchCard";
import { readScore, ScoreInputs } from "./ScoreInputs";
import { readMatch, useSeenMatch } from "./useSeenMatch";

const BLANK = { homeScore: null, awayScore: null, overtimes: null };

interface Props {
  match: MatchDetailFragment;
  /** Called when a game decides the match. */
  onDone: () => void;
}

/** The controls for a best-of series: they record the next game's points, and take back the last game. */
export function Games({ match, onDone }: Props): ReactNode {
  // If the score was typed in as games won, the recorded games don't add up to it and the next game's number is
  // unknown.
  const hasAllGames = (match.homeScore ?? 0) + (match.awayScore ?? 0) === match.games.length;
  /** The number of the game whose points have been typed, but not sent. */
  const unsent = useRef<number>(undefined);
  useDidUpdate(() => {
    const recorded = unsent.current && match.games[unsent.current - 1];
    if (recorded) showError(t.match.gameIsRecorded(unsent.current!, recorded.home, recorded.away));
    unsent.current = undefined;
  }, [match.games.length]);
  return (
    <>
      {isOpen(match) && hasAllGames && (
        <div
          onChange={() => (unsent.current = match.games.length + 1)}
          onSubmitCapture={() => (unsent.current = undefined)}
        >
          <NextGame key={match.games.length} match={match} onDone={onDone} />
        </div>
      )}
      {match.games.length > 0 && !match.forfeit && <TakeBack match={match} />}
    </>
  );
}

function NextGame({ match, onDone }: Props): ReactNode {
  const number = match.games.length + 1;
  const seen = useSeenMatch(match);
  const [report] = useAction(MatchReportGameDocument, {
    recover: seen.recover(),
    async isAlreadyDone({ score }) {
      const stored = (await readMatch(match.id))?.games[number - 1];
      return stored?.home === score.homeScore && stored?.away === score.awayScore;
    },
  });

  async function submit(fields: Fields): Promise<unknown> {
    const data = await seen.send((target) => report({ ...target, number, score: readScore(fields) }));
    if (data?.matchReportGame?.match.status === "ENDED") onDone();
    return data;
  }
  return (
    <section aria-label={t.match.gamePoints(number)} onChange={seen.onEdit}>
      <Divider label={t.match.gamePoints(number)} mb="xs" />
      <Form values={BLANK} submit={t.match.addGame(number)} onSubmit={submit}>
        {(bind) => <ScoreInputs match={match} bind={bind} />}
      </Form>
    </section>
  );
}

function TakeBack({ match: { id, revision, games } }: { match: MatchDetailFragment }): ReactNode {
  const [send, isBusy] = useAction(MatchTakeBackGameDocument);
  const label = t.match.takeBackGame(games.length);

  async function takeBack(): Promise<void> {
    if (await askToConfirm(label, t.match.confirm)) await send({ id, ifRevision: revision, number: games.length });
  }
  return (
    <Button variant="default" loading={isBusy} onClick={takeBack}>
      {label}
    </Button>
  );
}
