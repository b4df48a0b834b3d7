import { useQuery } from "@apollo/client/react";
import { TournamentClubDocument } from "../api/generated";
import { isStaff } from "../club/context";
import { useTournament } from "./context";

/** Returns the id of the tournament's club if the viewer is on its staff. An organiser need not be. */
export function useStaffClubId(): string | undefined {
  const { id, clubId } = useTournament();
  const club = useQuery(TournamentClubDocument, { variables: { id }, skip: !clubId }).data?.tournament?.club;
  return club && isStaff(club) ? club.id : undefined;
}
