import { useOutletContext } from "react-router";
import type { SeasonHeaderFragment } from "../api/generated";

export interface Season extends SeasonHeaderFragment {
  isStaff: boolean;
}

/** Returns the season whose page contains the calling tab. */
export function useSeason(): Season {
  return useOutletContext();
}
