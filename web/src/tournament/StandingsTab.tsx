import { useQuery } from "@apollo/client/react";
import { Button, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { StandingsDocument } from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { download } from "../ui/files";
import { Loaded } from "../ui/Loaded";
import { useTournament } from "./context";
import { StandingsTable } from "./StandingsTable";

export function StandingsTab(): ReactNode {
  const { id, resultsCsvUrl } = useTournament();
  return (
    <Loaded result={useQuery(StandingsDocument, { variables: { id } })} pick={(data) => data.tournament?.standings}>
      {(standings) =>
        standings.length === 0 ? (
          <Empty>{t.tournament.notStarted}</Empty>
        ) : (
          <Stack maw={720} align="start">
            <StandingsTable label={t.tournament.tabs.standings} standings={standings} />
            <Button variant="default" onClick={() => download(resultsCsvUrl, "results.csv")}>
              {t.tournament.downloadResults}
            </Button>
          </Stack>
        )
      }
    </Loaded>
  );
}
