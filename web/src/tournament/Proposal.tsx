import type { ReactNode } from "react";
import { type ApiError, showError } from "../api/errors";
import { MatchConfirmDocument, MatchDisputeDocument, MatchProposeDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { type Fields, Form } from "../ui/Form";
import { joinWithDots } from "../ui/format";
import { withWinner } from "./askForWinner";
import type { OpenMatch } from "./context";
import { readScore, ScoreInputs, scoreOf } from "./ScoreInputs";
import { useSeenMatch } from "./useSeenMatch";

/** An answer to a proposal that has since changed is dropped, so that the player reads the new one first. */
function dropIfStale({ revision, message }: ApiError): Promise<null> | undefined {
  if (revision === undefined) return undefined;
  showError(message);
  return Promise.resolve(null);
}

/** A result that one team proposes, and the other confirms or disputes. */
export function Proposal({ match, canPropose }: { match: OpenMatch; canPropose: boolean }): ReactNode {
  const { id, proposal, viewerSide } = match;
  const seen = useSeenMatch(match);
  const [propose] = useAction(MatchProposeDocument, { recover: seen.recover() });
  const answer = { variables: { id, ifRevision: match.revision }, options: { recover: dropIfStale } };
  const winner =
    proposal?.score.home === proposal?.score.away &&
    proposal?.winner &&
    match[proposal.winner === "HOME" ? "home" : "away"];
  // A proposal doesn't change the match's score, so the inputs go on showing what was proposed.
  async function submit(fields: Fields): Promise<void> {
    await seen.send(async (target) => {
      const result = await withWinner(match, readScore(fields));
      return result && propose({ ...target, result });
    });
  }
  const own = viewerSide && (viewerSide === "HOME" ? match.home : match.away);
  const mustAnswer = own && proposal && !proposal.isDisputed && proposal.team.id !== own.id;
  const answers = mustAnswer && (
    <>
      <ActionButton mutation={MatchConfirmDocument} {...answer}>
        {t.match.confirm}
      </ActionButton>
      <ActionButton variant="default" mutation={MatchDisputeDocument} {...answer}>
        {t.match.dispute}
      </ActionButton>
    </>
  );
  return (
    <>
      {proposal && (
        <Banner
          isQuiet={!mustAnswer}
          title={joinWithDots(
            t.match.proposes(proposal.team.name, t.general.score(proposal.score.home, proposal.score.away)),
            winner && t.match.won(winner.name),
          )}
          action={answers}
        >
          {proposal.isDisputed ? t.match.disputed : t.match.unconfirmed}
        </Banner>
      )}
      {own && canPropose && !mustAnswer && (
        <div onChange={seen.onEdit}>
          <Form values={scoreOf(match)} submit={t.match.propose} onSubmit={submit}>
            {(bind) => <ScoreInputs match={match} bind={bind} />}
          </Form>
        </div>
      )}
    </>
  );
}
