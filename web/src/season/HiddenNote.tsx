import { useQuery } from "@apollo/client/react";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { SeasonVisibilityDocument } from "../api/generated";
import { t } from "../messages";

/** Staff see every result, so this tells them when the public's table differs from theirs. */
export function HiddenNote({ id }: { id: string }): ReactNode {
  const season = useQuery(SeasonVisibilityDocument, { variables: { id } }).data?.season;
  if (!season) return null;
  const count = (visibility: string) =>
    season.tournaments.nodes.filter(({ event }) => event.visibility === visibility).length;
  const [unlisted, hidden] = [season.club.publishesLeague ? 0 : count("UNLISTED"), count("PRIVATE")];
  return (
    unlisted + hidden > 0 && (
      <Text size="sm" c="dimmed" maw={720}>
        {hidden > 0 && t.season.hasPrivate(hidden)} {unlisted > 0 && t.season.hasUnlisted(unlisted)}
      </Text>
    )
  );
}
