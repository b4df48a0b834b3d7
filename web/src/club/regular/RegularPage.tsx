import { useQuery } from "@apollo/client/react";
import { Anchor, Box, Card, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import {
  RegularDocument,
  type RegularEventFragment,
  RegularEventsDocument,
  RegularOpponentsDocument,
  type RegularQueryVariables,
} from "../../api/generated";
import { t } from "../../messages";
import { Empty } from "../../ui/Empty";
import { Figures } from "../../ui/Figures";
import { Loaded } from "../../ui/Loaded";
import { Page, Section } from "../../ui/Page";
import { Pages } from "../../ui/Pages";
import { ProfilePicture } from "../../ui/Person";
import { EventLink } from "../EventLink";
import { RatingChart } from "./RatingChart";
import { RegularLink } from "./RegularLink";

const messages = t.regular;

/** One player's results at one club. */
export function RegularPage(): ReactNode {
  const { id = "", playerId = "" } = useParams();
  const variables = { id, playerId };
  return (
    <Loaded isPage result={useQuery(RegularDocument, { variables })} pick={(data) => data.club}>
      {({ name, regular }) => (
        <Page
          title={regular?.player.name ?? messages.noResults}
          aside={regular && <ProfilePicture of={regular.player} size={44} />}
        >
          <Anchor component={Link} to={`/clubs/${id}`} size="sm" mt={-14} w="fit-content">
            {name}
          </Anchor>
          {!regular && <Empty>{messages.hasNotPlayed}</Empty>}
          {regular?.rating && (
            <Card py={8} maw={560}>
              <Figures
                isRow
                of={[
                  [t.rating.one, regular.rating.value],
                  [t.rating.uncertaintyTitle, t.rating.uncertainty(regular.rating.uncertainty)],
                  [t.rating.ratedMatches, regular.rating.matchCount],
                ]}
              />
            </Card>
          )}
          {regular && (
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
              <Events {...variables} />
              <Opponents {...variables} />
            </SimpleGrid>
          )}
        </Page>
      )}
    </Loaded>
  );
}

function Events(variables: RegularQueryVariables): ReactNode {
  return (
    <Section title={messages.events}>
      <Pages
        query={RegularEventsDocument}
        variables={variables}
        pick={(data) => data.club?.regular?.events}
        empty={messages.hasNotPlayed}
      >
        {(events) => (
          <>
            <RatingChart events={events} />
            <ul className="rows">
              {events.map((it) => (
                <EventRow key={it.event.id} {...it} />
              ))}
            </ul>
          </>
        )}
      </Pages>
    </Section>
  );
}

function EventRow({ event, entrants, place, seed, rating, ratingChange }: RegularEventFragment): ReactNode {
  const withoutPlace = event.status === "COMPLETE" ? messages.didNotPlay : t.tournament.status[event.status];
  return (
    <li>
      <EventLink event={event} details={[seed !== null && messages.seed(seed)]} />
      <Box ta="right" className="figures">
        <Text fw={600}>{place === null ? withoutPlace : messages.place(place, entrants)}</Text>
        <Text size="sm" c="dimmed">
          {rating && t.rating.withChange(rating.value, ratingChange)}
        </Text>
      </Box>
    </li>
  );
}

function Opponents(variables: RegularQueryVariables): ReactNode {
  return (
    <Section title={messages.opponents}>
      <Pages
        query={RegularOpponentsDocument}
        variables={variables}
        pick={(data) => data.club?.regular?.opponents}
        empty={messages.noOpponents}
      >
        {(opponents) => (
          <ul className="rows">
            {opponents.map(({ player, wins, draws, losses }) => (
              <li key={player.id}>
                <Box flex={1} miw={0}>
                  <RegularLink clubId={variables.id} player={player} />
                </Box>
                <Text size="sm" className="figures">
                  {messages.record(wins, draws, losses)}
                </Text>
              </li>
            ))}
          </ul>
        )}
      </Pages>
    </Section>
  );
}
