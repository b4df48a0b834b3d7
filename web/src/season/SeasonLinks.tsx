import { useQuery } from "@apollo/client/react";
import { Anchor } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { Link } from "react-router";
import { SeasonsOfTournamentDocument } from "../api/generated";

/**
 * Links to the seasons of a bracket or a poker tournament, to follow other text in a line. The server doesn't cache
 * them, so a refusal shows nothing.
 */
export function SeasonLinks({ tournamentId }: { tournamentId: string }): ReactNode {
  const found = useQuery(SeasonsOfTournamentDocument, { variables: { id: tournamentId } }).data?.tournament;
  return (found && "seasons" in found ? found.seasons : []).map(({ id, name }) => (
    <Fragment key={id}>
      {" · "}
      <Anchor component={Link} to={`/seasons/${id}`} inherit underline="always">
        {name}
      </Anchor>
    </Fragment>
  ));
}
