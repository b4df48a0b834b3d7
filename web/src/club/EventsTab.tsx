import { useQuery } from "@apollo/client/react";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { ClubEventsDocument } from "../api/generated";
import { PokerTiles } from "../desk/PokerTiles";
import { t } from "../messages";
import { TournamentTiles } from "../tournament/Lists";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { useClub } from "./context";

export function EventsTab(): ReactNode {
  const { id, isStaff } = useClub();
  const result = useQuery(ClubEventsDocument, { variables: { id } });
  return (
    <>
      {isStaff && (
        <Button component={Link} to="new" size="md" maw={400}>
          {t.desk.new}
        </Button>
      )}
      <Loaded result={result} pick={(data) => data.club}>
        {({ pokerTournaments, tournaments }) => (
          <>
            <PokerTiles page={pokerTournaments} result={result} />
            {tournaments.nodes.length > 0 && (
              <Section title={t.club.brackets}>
                <TournamentTiles tournaments={tournaments.nodes} />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
