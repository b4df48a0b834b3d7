import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { SeasonRatingsDocument } from "../api/generated";
import { RatingsTable } from "../club/regular/RatingsTable";
import { t } from "../messages";
import { Pages } from "../ui/Pages";
import { useSeason } from "./context";

export function SeasonRatingsTab(): ReactNode {
  const { id, club } = useSeason();
  return (
    <Stack maw={720}>
      <Pages
        query={SeasonRatingsDocument}
        variables={{ id }}
        pick={(data) => data.season?.ratings}
        empty={t.rating.none}
      >
        {(rows) => <RatingsTable clubId={club.id} rows={rows} />}
      </Pages>
    </Stack>
  );
}
