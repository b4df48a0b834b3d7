import { useOutletContext } from "react-router";
import type { ClubFragment } from "../api/generated";

export interface Club extends ClubFragment {
  isStaff: boolean;
  isAdmin: boolean;
}

/** The club whose page this tab is on. */
export function useClub(): Club {
  return useOutletContext();
}
