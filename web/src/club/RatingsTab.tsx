import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { ClubRatingsDocument } from "../api/generated";
import { t } from "../messages";
import { Pages } from "../ui/Pages";
import { useClub } from "./context";
import { RatingsTable } from "./regular/RatingsTable";

export function ClubRatingsTab(): ReactNode {
  const { id } = useClub();
  return (
    <Stack maw={720}>
      <Pages query={ClubRatingsDocument} variables={{ id }} pick={(data) => data.club?.ratings} empty={t.rating.none}>
        {(rows) => <RatingsTable clubId={id} rows={rows} />}
      </Pages>
    </Stack>
  );
}
