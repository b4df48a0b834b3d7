import { useQuery } from "@apollo/client/react";
import { Checkbox } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import { client } from "../api/client";
import { toApiError } from "../api/errors";
import { CurrentSeasonDocument, SeasonAddTournamentDocument } from "../api/generated";
import { isStaff } from "../club/context";
import { t } from "../messages";
import type { Fields } from "../ui/Form";

/** The checkbox that offers a club's current season to a new tournament. Pass its form's fields to `joinSeason`. */
export function SeasonOffer({ clubId }: { clubId: string }): ReactNode {
  const club = useQuery(CurrentSeasonDocument, { variables: { id: clubId } }).data?.club;
  if (!club?.currentSeason || !isStaff(club)) return null;
  const { id, name } = club.currentSeason;
  return <Checkbox key={id} name="seasonId" value={id} label={t.season.offer(name)} defaultChecked />;
}

/**
 * Adds a new tournament to the season that was offered, if the offer is ticked. A failure is only reported, because the
 * tournament exists by now and its form must not be sent again.
 */
export async function joinSeason(fields: Fields, tournamentId: string): Promise<void> {
  if (!fields.has("seasonId")) return;
  try {
    await client.mutate({
      mutation: SeasonAddTournamentDocument,
      variables: { id: fields.text("seasonId"), tournamentId },
    });
  } catch (error) {
    notifications.show({ color: "red", autoClose: false, message: t.season.notAdded(toApiError(error).message) });
  }
}
