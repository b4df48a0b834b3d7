import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { PlayerNameFragment } from "../../api/generated";

export function regularPath(clubId: string, playerId: string): string {
  return `/clubs/${clubId}/players/${playerId}`;
}

/** A player's name, which links to their results at a club. */
export function RegularLink({ clubId, player }: { clubId: string; player: PlayerNameFragment }): ReactNode {
  return (
    <Anchor component={Link} to={regularPath(clubId, player.id)} c="bright" fw={600} fz="inherit">
      {player.name}
    </Anchor>
  );
}
