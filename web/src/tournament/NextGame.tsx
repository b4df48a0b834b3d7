import { Divider } from "@mantine/core";
import type { ReactNode } from "react";
import { type MatchDetailFragment, MatchReportGameDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { type Fields, Form } from "../ui/Form";
import { isOpen } from "./MatchCard";
import { readScore, ScoreInputs } from "./ScoreInputs";

const BLANK = { homeScore: null, awayScore: null, overtimes: null };

/** Takes the points of the next game in a best of several. `onDone` is called if that game decides the match. */
export function NextGame({ match, onDone }: { match: MatchDetailFragment; onDone: () => void }): ReactNode {
  const [report] = useAction(MatchReportGameDocument);
  const number = match.games.length + 1;
  // A running score that was typed as games won leaves no telling which game is next.
  const hasAllGames = (match.homeScore ?? 0) + (match.awayScore ?? 0) === match.games.length;
  if (match.bestOf === 1 || !isOpen(match) || !hasAllGames || match.lobby) return null;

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
