import { useQuery } from "@apollo/client/react";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { SignedIn } from "../account/SignedIn";
import { useHasToken } from "../api/connection";
import { PredictionsDocument } from "../api/generated";
import { t } from "../messages";
import { type Stage, useTournament } from "../tournament/context";
import { StagePicker } from "../tournament/StagePicker";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Section } from "../ui/Page";
import { Leaderboard } from "./Leaderboard";
import { Picks } from "./Picks";

export function PredictionsTab(): ReactNode {
  const stages = useTournament().stages.filter((stage) => stage.predictions);
  if (stages.length === 0) return <Empty>{t.prediction.notYet}</Empty>;
  return <StagePicker stages={stages}>{(stage) => <Pool key={stage.id} stage={stage} />}</StagePicker>;
}

function Pool({ stage }: { stage: Stage }): ReactNode {
  const result = useQuery(PredictionsDocument, { variables: { id: stage.id, hasToken: useHasToken() } });
  return (
    <Loaded result={result} pick={({ stage }) => (stage && "predictions" in stage ? stage.predictions : null)}>
      {({ isLocked, count, viewerPrediction: own, leaderboard }) =>
        isLocked ? (
          <>
            <Section title={t.prediction.leaderboard}>
              {count === 0 ? <Empty>{t.prediction.none}</Empty> : <Leaderboard rows={leaderboard.nodes} />}
              <LoadMore page={leaderboard.pageInfo} result={result} />
            </Section>
            {own && own.pickCount > 0 && <Picks stageId={stage.id} prediction={own} isLocked />}
          </>
        ) : (
          <>
            <Text c="dimmed">{t.prediction.open(count)}</Text>
            <SignedIn why={t.prediction.needsName}>
              {own && <Picks stageId={stage.id} prediction={own} isLocked={false} />}
            </SignedIn>
          </>
        )
      }
    </Loaded>
  );
}
