import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { BracketDocument, CorrectedSeedingDocument, StageSeedAgainDocument } from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Banner } from "../ui/Banner";
import { joinWithDots } from "../ui/format";
import { type Stage, useTournament } from "./context";
import { isPlayed, withWipedMatches } from "./wiping";

const MOST_NAMED = 8;

/**
 * Offers to seed a stage again if a correction has changed its seeding since it started. The offer is shown whichever
 * stage is on the screen, because the correction is made in an earlier one.
 */
export function SeedAgain(): ReactNode {
  return useTournament()
    .stages.slice(1)
    .filter(({ status }) => status === "RUNNING" || status === "COMPLETE")
    .map((stage) => <Offer key={stage.id} stage={stage} />);
}

function Offer({ stage: { id, name } }: { stage: Stage }): ReactNode {
  const corrected = useQuery(CorrectedSeedingDocument, { variables: { id } }).data?.stage;
  const { correctedSeeding: seeding, proposedSeeding } = corrected && "correctedSeeding" in corrected ? corrected : {};
  const bracket = useQuery(BracketDocument, { variables: { id }, skip: !seeding }).data?.stage;
  if (!seeding || !proposedSeeding || !bracket || !("matches" in bracket)) return null;
  const [teamIds, shownSeeding] = [seeding, proposedSeeding].map((teams) => teams.map((team) => team.id));
  const action = (
    <ActionButton
      mutation={StageSeedAgainDocument}
      variables={{ id, isPlayed: isPlayed(bracket.matches), teamIds, shownSeeding }}
      confirm={withWipedMatches(t.stage.seedAgainWarning(name), bracket.matches)}
    >
      {t.stage.seedAgain}
    </ActionButton>
  );
  return (
    <Banner title={t.stage.seedingIsCorrected(name)} action={action}>
      {joinWithDots(
        ...seeding.slice(0, MOST_NAMED).map((team, index) => `${index + 1}.\u00a0${team.name}`),
        seeding.length > MOST_NAMED && t.general.andMore(seeding.length - MOST_NAMED),
      )}
    </Banner>
  );
}
