import { useQuery } from "@apollo/client/react";
import type { ComboboxItem } from "@mantine/core";
import { ClubSeasonsDocument } from "../api/generated";

/** Returns a club's latest seasons as the options of a select, and the id of its current one. */
export function useSeasonChoices(clubId: string): { options: ComboboxItem[]; currentId?: string } {
  const club = useQuery(ClubSeasonsDocument, { variables: { id: clubId } }).data?.club;
  const options = club?.seasons.nodes.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return { options, currentId: club?.currentSeason?.id };
}
