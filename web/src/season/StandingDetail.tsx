import { useQuery } from "@apollo/client/react";
import { Button, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import {
  SeasonAdjustmentsDocument,
  SeasonResultsDocument,
  type SeasonResultsQuery,
  type SeasonStandingFragment,
} from "../api/generated";
import { EventLink } from "../club/EventLink";
import { regularPath } from "../club/regular/RegularLink";
import { t } from "../messages";
import { formatPoints, signed } from "../messages/general";
import { Loaded, Loading } from "../ui/Loaded";
import { PagesAfter } from "../ui/Pages";
import { AdjustForm, AdjustmentRow } from "./Adjustments";
import { useSeason } from "./context";

const messages = t.season.table;

interface Props {
  standing: SeasonStandingFragment;
  /** The cursor of the row above, by which the server finds this row. The first row has none. */
  above?: string;
}

/** Shows where one player's points come from. */
export function StandingDetail({ standing, above }: Props): ReactNode {
  const { id, club, minEvents, isStaff } = useSeason();
  const { player, rank, points, events, isQualified, attendancePoints } = standing;
  const [isAdjusting, setAdjusting] = useState(false);
  const result = useQuery(SeasonAdjustmentsDocument, { variables: { id } });
  const back = () => setAdjusting(false);
  if (isAdjusting) return <AdjustForm player={player} onDone={back} onBack={back} />;
  return (
    <Stack gap="sm">
      <Text>
        {messages.summary(rank, points, events)} {!isQualified && messages.needsMore(minEvents - events)}
      </Text>
      {events > 0 && <Results standing={standing} above={above} />}
      <Loaded result={result} pick={(data) => data.season?.adjustments.filter((it) => it.player.id === player.id)}>
        {(adjustments) =>
          (attendancePoints !== 0 || adjustments.length > 0) && (
            <ul className="rows">
              {attendancePoints !== 0 && (
                <li>
                  <Text flex={1}>{messages.attendance}</Text>
                  <Text fw={700} className="figures">
                    {signed(attendancePoints)}
                  </Text>
                </li>
              )}
              {adjustments.map((adjustment) => (
                <AdjustmentRow key={adjustment.id} adjustment={adjustment} />
              ))}
            </ul>
          )
        }
      </Loaded>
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
}

function Results({ standing, above }: Props): ReactNode {
  const variables = { id: useSeason().id, above };
  // If the table has just changed, the row may be someone else's until the next event says where this player is now.
  const pick = (data: SeasonResultsQuery) =>
    data.season?.standings.nodes.find(({ player }) => player.id === standing.player.id)?.results;
  const result = useQuery(SeasonResultsDocument, { variables });
  return (
    <Loaded result={result} pick={(data) => ({ known: pick(data) })}>
      {({ known }) =>
        known ? (
          <PagesAfter
            known={known}
            query={SeasonResultsDocument}
            variables={variables}
            pick={pick}
            empty={messages.none}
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
          </PagesAfter>
        ) : (
          <Loading />
        )
      }
    </Loaded>
  );
}
