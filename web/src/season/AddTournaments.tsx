import { Badge, Box, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import {
  BracketsForSeasonDocument,
  type ClubEventFragment,
  PokerForSeasonDocument,
  SeasonAddTournamentDocument,
} from "../api/generated";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { formatDate, joinWithDots } from "../ui/format";
import { Pages } from "../ui/Pages";
import { useSeason } from "./context";

const messages = t.season.tournaments;

type Candidate = Omit<ClubEventFragment, "kind"> & { seasons: { id: string }[] };

/** Lists the club's tournaments of both kinds, with a button for each that is not in the season yet. */
export function AddTournaments(): ReactNode {
  const variables = { id: useSeason().club.id };
  return (
    <Stack gap="sm">
      <Title order={3}>{t.club.brackets}</Title>
      <Pages
        query={BracketsForSeasonDocument}
        variables={variables}
        pick={(data) => data.club?.brackets}
        empty={messages.noBrackets}
      >
        {(brackets) => <Candidates tournaments={brackets} />}
      </Pages>
      <Title order={3}>{messages.poker}</Title>
      <Pages
        query={PokerForSeasonDocument}
        variables={variables}
        pick={(data) => data.club?.poker}
        empty={messages.noPoker}
      >
        {(poker) => <Candidates tournaments={poker} />}
      </Pages>
    </Stack>
  );
}

function Candidates({ tournaments }: { tournaments: Candidate[] }): ReactNode {
  const { id } = useSeason();
  return (
    <ul className="rows">
      {tournaments.map(({ id: tournamentId, name, status, startedAt, seasons }) => (
        <li key={tournamentId}>
          <Box flex={1} miw={0}>
            <Text fw={600}>{name}</Text>
            <Text size="sm" c="dimmed">
              {joinWithDots(startedAt && formatDate(startedAt), t.tournament.status[status])}
            </Text>
          </Box>
          {seasons.some((season) => season.id === id) ? (
            <Badge color="gray" flex="none">
              {messages.isIn}
            </Badge>
          ) : (
            <ActionButton
              variant="default"
              flex="none"
              aria-label={messages.addOne(name)}
              mutation={SeasonAddTournamentDocument}
              variables={{ id, tournamentId }}
            >
              {t.general.add}
            </ActionButton>
          )}
        </li>
      ))}
    </ul>
  );
}
