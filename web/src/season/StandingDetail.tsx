import { useQuery } from "@apollo/client/react";
import { Button, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { type PlayerNameFragment, SeasonResultsDocument, SeasonStandingDocument } from "../api/generated";
import { EventLink } from "../club/EventLink";
import { regularPath } from "../club/regular/RegularLink";
import { t } from "../messages";
import { formatPoints, signed } from "../messages/general";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Pages } from "../ui/Pages";
import { AdjustForm, AdjustmentRow } from "./Adjustments";
import { useSeason } from "./context";

const messages = t.season.table;

/** Shows where one player's points come from. */
export function StandingDetail({ player }: { player: PlayerNameFragment }): ReactNode {
  const { id, club, minEvents, isStaff } = useSeason();
  const [isAdjusting, setAdjusting] = useState(false);
  const result = useQuery(SeasonStandingDocument, { variables: { id, playerId: player.id } });
  if (isAdjusting)
    return <AdjustForm player={player} onDone={() => setAdjusting(false)} onBack={() => setAdjusting(false)} />;
  return (
    <Loaded result={result} pick={(data) => data.season}>
      {({ standing, adjustments }) => {
        if (!standing) return <Empty>{messages.gone}</Empty>;
        const { rank, points, events, isQualified, attendancePoints } = standing;
        const own = adjustments.filter((it) => it.player.id === player.id);
        return (
          <Stack gap="sm">
            <Text>
              {messages.summary(rank, points, events)} {!isQualified && messages.needsMore(minEvents - events)}
            </Text>
            {events > 0 && <Results id={id} playerId={player.id} />}
            {(attendancePoints !== 0 || own.length > 0) && (
              <ul className="rows">
                {attendancePoints !== 0 && (
                  <li>
                    <Text flex={1}>{messages.attendance}</Text>
                    <Text fw={700} className="figures">
                      {signed(attendancePoints)}
                    </Text>
                  </li>
                )}
                {own.map((adjustment) => (
                  <AdjustmentRow key={adjustment.id} adjustment={adjustment} />
                ))}
              </ul>
            )}
            <Button variant="default" component={Link} to={regularPath(club.id, player.id)}>
              {messages.toRegular}
            </Button>
            {isStaff && (
              <Button variant="default" onClick={() => setAdjusting(true)}>
                {t.stage.adjust}
              </Button>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}

function Results(variables: { id: string; playerId: string }): ReactNode {
  return (
    <Pages
      query={SeasonResultsDocument}
      variables={variables}
      pick={(data) => data.season?.standing?.results}
      empty={messages.gone}
    >
      {(results) => (
        <ul className="rows">
          {results.map(({ event, place, points, isCounted }) => (
            <li key={event.id}>
              <EventLink event={event} details={[messages.place(place), !isCounted && messages.notCounted]} />
              <Text className="figures" {...(isCounted ? { fw: 700 } : { c: "dimmed", td: "line-through" })}>
                {formatPoints(points)}
              </Text>
            </li>
          ))}
        </ul>
      )}
    </Pages>
  );
}
