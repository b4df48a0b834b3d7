import { Anchor, Badge, Box, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { humaniseMessage } from "../api/errors";
import type { ImportedEventFragment } from "../api/generated";
import { t } from "../messages";
import { formatDate, joinWithDots } from "../ui/format";

const COLOURS = { IMPORTED: "green", DUPLICATE: "gray", REFUSED: "red" };
const messages = t.importing.events;

/** Lists the events in some files, with what an import did with each or would do. */
export function ImportedEvents(props: { events: ImportedEventFragment[]; isPreview: boolean }): ReactNode {
  return (
    <ul className="rows">
      {props.events.map(({ fileNames, status, message, name, startedAt, teamCount, winner, tournamentId }, index) => (
        <li key={index}>
          <Box flex={1} miw={0}>
            {tournamentId && !props.isPreview ? (
              <Anchor component={Link} to={`/tournaments/${tournamentId}`} c="bright" fw={600}>
                {name}
              </Anchor>
            ) : (
              <Text fw={600}>{name ?? fileNames.join(", ")}</Text>
            )}
            <Text size="sm" c="dimmed">
              {joinWithDots(
                startedAt && formatDate(startedAt),
                teamCount !== null && t.importing.teamCount(teamCount),
                winner && t.tournament.wonBy(winner),
                status === "REFUSED" && name && fileNames.join(", "),
              )}
            </Text>
            {message && <Text size="sm">{humaniseMessage(message)}</Text>}
          </Box>
          <Badge color={COLOURS[status]} flex="none">
            {props.isPreview && status === "IMPORTED" ? messages.ready : messages.status[status]}
          </Badge>
        </li>
      ))}
    </ul>
  );
}
