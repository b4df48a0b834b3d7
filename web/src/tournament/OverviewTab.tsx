import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../messages";
import { Banner } from "../ui/Banner";
import { joinWithDots } from "../ui/format";
import { useOpenMatch, useTournament } from "./context";
import { Registration } from "./Registration";
import { StagePicker } from "./StagePicker";
import { StageView } from "./StageView";

export function OverviewTab(): ReactNode {
  const tournament = useTournament();
  const [, open] = useOpenMatch();
  const next = tournament.status === "RUNNING" && tournament.viewerTeam?.nextMatch;
  const stages = tournament.stages.filter((stage) => stage.status !== "WAITING");
  return (
    <>
      {next && (
        <Banner title={t.match.yourNext} action={<Button onClick={() => open(next.id)}>{t.match.open}</Button>}>
          {joinWithDots(
            t.general.versus(next.home?.name ?? t.match.unknown, next.away?.name ?? t.match.unknown),
            next.station?.name,
          )}
        </Banner>
      )}
      {tournament.champion && <Banner isQuiet title={t.tournament.wonBy(tournament.champion.name)} />}
      {tournament.status === "REGISTRATION" && <Registration />}
      <StagePicker stages={stages}>{(stage) => <StageView key={stage.id} stage={stage} />}</StagePicker>
      {tournament.description && (
        <Text maw={720} style={{ whiteSpace: "pre-line" }}>
          {tournament.description}
        </Text>
      )}
    </>
  );
}
