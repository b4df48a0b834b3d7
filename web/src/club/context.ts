import { useOutletContext } from "react-router";
import type { ClubFragment } from "../api/generated";

export interface Club extends ClubFragment {
  isStaff: boolean;
  isAdmin: boolean;
}

/** Returns the club whose page contains the calling tab. */
export function useClub(): Club {
  return useOutletContext();
}

/** Whether the viewer is on a club's staff, which includes its admins. */
export function isStaff({ viewerRole }: Pick<ClubFragment, "viewerRole">): boolean {
  return viewerRole === "STAFF" || viewerRole === "ADMIN";
}
