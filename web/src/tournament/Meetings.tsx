import { useQuery } from "@apollo/client/react";
import { Accordion, Progress, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { HeadToHeadDocument } from "../api/generated";
import { EventLink } from "../club/EventLink";
import { t } from "../messages";
import { accordionItem } from "../ui/accordionItem";
import type { Team } from "./findTeam";

const messages = t.meetings;

interface Props {
  matchId: string;
  home: Team;
  away: Team;
}

/**
 * Each side's chance in a match, and their earlier meetings at the club. The server doesn't cache them, so a refusal
 * shows nothing.
 */
export function Meetings({ matchId, home, away }: Props): ReactNode {
  const found = useQuery(HeadToHeadDocument, { variables: { id: matchId } }).data?.match;
  const record = found && "headToHead" in found ? found.headToHead : null;
  if (!record) return null;
  const { homeChance, homeWins, draws, awayWins, meetings } = record;
  // No result is certain, so a chance is never rounded to 0% or 100%.
  const percent = homeChance === null ? null : Math.min(99, Math.max(1, Math.round(100 * homeChance)));
  return (
    <Stack gap="xs">
      {percent !== null && <Progress aria-hidden value={percent} />}
      {(percent !== null || meetings.length === 0) && (
        <Text size="sm" c="dimmed">
          {percent !== null && messages.chances(home.name, away.name, percent)} {meetings.length === 0 && messages.none}
        </Text>
      )}
      {meetings.length > 0 && (
        <Accordion variant="separated">
          {accordionItem(
            messages.record(home.name, homeWins, away.name, awayWins, draws),
            <Stack gap="xs">
              {meetings.map(({ event, winner, homeScore, awayScore }, index) => {
                const scores = [homeScore, awayScore].filter((score) => score !== null);
                if (winner === "AWAY") scores.reverse();
                const outcome = winner ? messages.won((winner === "HOME" ? home : away).name) : messages.drawn;
                return <EventLink key={index} event={event} details={[`${outcome} ${t.general.score(...scores)}`]} />;
              })}
            </Stack>,
          )}
        </Accordion>
      )}
    </Stack>
  );
}
