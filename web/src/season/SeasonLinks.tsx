import { Anchor } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { Link } from "react-router";

/** Links to the seasons of a bracket or a poker tournament, to follow other text in a line. */
export function SeasonLinks({ seasons }: { seasons: { id: string; name: string }[] }): ReactNode {
  return seasons.map(({ id, name }) => (
    <Fragment key={id}>
      {" · "}
      <Anchor component={Link} to={`/seasons/${id}`} inherit underline="always">
        {name}
      </Anchor>
    </Fragment>
  ));
}
