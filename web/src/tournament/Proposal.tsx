import type { ReactNode } from "react";
import { MatchConfirmDocument, MatchDisputeDocument, MatchProposeDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { type Fields, Form } from "../ui/Form";
import type { OpenMatch } from "./context";
import { readScore, ScoreInputs, scoreOf } from "./ScoreInputs";

/** A result that one team proposes, and the other confirms or disputes. */
export function Proposal({ match, canPropose }: { match: OpenMatch; canPropose: boolean }): ReactNode {
  const { id, proposal, viewerSide } = match;
  const [propose] = useAction(MatchProposeDocument);
  // A proposal doesn't change the match's score, so the inputs go on showing what was proposed.
  const submit = async (fields: Fields) => void (await propose({ id, result: readScore(fields) }));
  const own = viewerSide && (viewerSide === "HOME" ? match.home : match.away);
  const mustAnswer = own && proposal && !proposal.isDisputed && proposal.team.id !== own.id;
  const answers = mustAnswer && (
    <>
      <ActionButton mutation={MatchConfirmDocument} variables={{ id }}>
        {t.match.confirm}
      </ActionButton>
      <ActionButton variant="default" mutation={MatchDisputeDocument} variables={{ id }}>
        {t.match.dispute}
      </ActionButton>
    </>
  );
  return (
    <>
      {proposal && (
        <Banner
          isQuiet={!mustAnswer}
          title={t.match.proposes(proposal.team.name, t.general.score(proposal.score.home, proposal.score.away))}
          action={answers}
        >
          {proposal.isDisputed ? t.match.disputed : t.match.unconfirmed}
        </Banner>
      )}
      {own && canPropose && !mustAnswer && (
        <Form values={scoreOf(match)} submit={t.match.propose} onSubmit={submit}>
          {(bind) => <ScoreInputs match={match} bind={bind} />}
        </Form>
      )}
    </>
  );
}
