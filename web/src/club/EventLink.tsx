import { Anchor, Box, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ClubEventFragment } from "../api/generated";
import { formatDate, joinWithDots } from "../ui/format";

interface Props {
  event: ClubEventFragment;
  /** What follows the date under the name. */
  details?: Parameters<typeof joinWithDots>;
}

/** The main part of a list's row for a bracket or a poker tournament: a link to it, with its date underneath. */
export function EventLink({ event: { id, kind, name, startedAt }, details = [] }: Props): ReactNode {
  return (
    <Box flex={1} miw={0}>
      <Anchor component={Link} to={kind === "POKER" ? `/poker/${id}` : `/tournaments/${id}`} c="bright" fw={600}>
        {name}
      </Anchor>
      <Text size="sm" c="dimmed">
        {joinWithDots(startedAt && formatDate(startedAt), ...details)}
      </Text>
    </Box>
  );
}
