import { Button, Divider } from "@mantine/core";
import type { ReactNode } from "react";
import { client } from "../api/client";
import {
  type MatchDetailFragment,
  MatchDocument,
  MatchReportGameDocument,
  MatchTakeBackGameDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { type Fields, Form } from "../ui/Form";
import { offerReset } from "./context";
import { isOpen } from "./MatchCard";
import { readScore, ScoreInputs } from "./ScoreInputs";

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
  return (
    <>
      {isOpen(match) && hasAllGames && <NextGame match={match} onDone={onDone} />}
      {match.games.length > 0 && !match.forfeit && <TakeBack match={match} />}
    </>
  );
}

function NextGame({ match, onDone }: Props): ReactNode {
  const number = match.games.length + 1;
  const [report] = useAction(MatchReportGameDocument, {
    async isAlreadyDone({ score }) {
      const { data } = await client.query({
        query: MatchDocument,
        variables: { id: match.id },
        fetchPolicy: "network-only",
      });
      const stored = data?.match && "games" in data.match ? data.match.games[number - 1] : undefined;
      return stored?.home === score.homeScore && stored?.away === score.awayScore;
    },
  });

  async function submit(fields: Fields): Promise<unknown> {
    const data = await report({ id: match.id, number, score: readScore(fields) });
    if (data?.matchReportGame?.match.status === "ENDED") onDone();
    return data;
  }
  return (
    <section aria-label={t.match.gamePoints(number)}>
      <Divider label={t.match.gamePoints(number)} mb="xs" />
      <Form key={number} values={BLANK} submit={t.match.addGame(number)} onSubmit={submit}>
        {(bind) => <ScoreInputs match={match} bind={bind} />}
      </Form>
    </section>
  );
}

function TakeBack({ match: { id, games } }: { match: MatchDetailFragment }): ReactNode {
  const [send, isBusy] = useAction(MatchTakeBackGameDocument, { recover: offerReset });
  const label = t.match.takeBackGame(games.length);

  async function takeBack(): Promise<void> {
    if (await askToConfirm(label, t.match.confirm)) await send({ id, number: games.length });
  }
  return (
    <Button variant="default" loading={isBusy} onClick={takeBack}>
      {label}
    </Button>
  );
}
