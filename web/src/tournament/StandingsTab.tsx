import { useQuery } from "@apollo/client/react";
import { Button, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { StandingsDocument } from "../api/generated";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { download } from "../ui/files";
import { Loaded } from "../ui/Loaded";
import { PrintButton } from "../ui/PrintButton";
import { useTournament } from "./context";
import { Sheet, TablesSheet } from "./Sheets";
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
            <Group gap="xs">
              <Button variant="default" onClick={() => download(resultsCsvUrl, "results.csv")}>
                {t.tournament.downloadResults}
              </Button>
              <PrintButton
                sheet={
                  <Sheet>
                    <TablesSheet groups={[{ number: 1, name: t.tournament.tabs.standings, standings }]} />
                  </Sheet>
                }
              />
            </Group>
          </Stack>
        )
      }
    </Loaded>
  );
}
