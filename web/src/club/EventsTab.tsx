import { useQuery } from "@apollo/client/react";
import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { ClubBracketsDocument, ClubEventsDocument } from "../api/generated";
import { PokerTiles } from "../desk/PokerTiles";
import { t } from "../messages";
import { TournamentTiles } from "../tournament/Lists";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { PagesAfter } from "../ui/Pages";
import { useClub } from "./context";

export function EventsTab(): ReactNode {
  const { id, isStaff } = useClub();
  const result = useQuery(ClubEventsDocument, { variables: { id } });
  return (
    <>
      {isStaff && (
        <Group gap="xs" maw={560} grow preventGrowOverflow={false}>
          <Button component={Link} to="new" size="md">
            {t.desk.new}
          </Button>
          <Button component={Link} to={`/tournaments/new?club=${id}`} size="md" variant="default">
            {t.club.newBracket}
          </Button>
        </Group>
      )}
      <Loaded result={result} pick={(data) => data.club}>
        {({ pokerTournaments, tournaments }) => (
          <>
            {(pokerTournaments.nodes.length > 0 || tournaments.nodes.length === 0) && (
              <PokerTiles page={pokerTournaments} result={result} />
            )}
            {tournaments.nodes.length > 0 && (
              <Section title={t.club.brackets}>
                <PagesAfter
                  known={tournaments}
                  query={ClubBracketsDocument}
                  variables={{ id }}
                  pick={(data) => data.club?.tournaments}
                  empty={t.tournament.none}
                >
                  {(brackets) => <TournamentTiles tournaments={brackets} />}
                </PagesAfter>
              </Section>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
