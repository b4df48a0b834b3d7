import { useQuery } from "@apollo/client/react";
import { useInterval } from "@mantine/hooks";
import { type CSSProperties, type ReactNode, useState } from "react";
import { type LiveSeasonFragment, SeasonDocument } from "../api/generated";
import { useRetryUntilFound } from "../api/usePolledQuery";
import { t } from "../messages";
import { formatPoints } from "../messages/general";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { TvScreen, TvWaiting } from "../ui/TvScreen";
import { useRouteId } from "../ui/useRouteId";
import classes from "./Tv.module.css";
import { useLiveSeason } from "./useLiveSeason";

const ROWS_IN_COLUMN = 10;
const ROWS_ON_PAGE = 2 * ROWS_IN_COLUMN;
const PAGE_TURN_MS = 12_000;
const messages = t.season.table;

/** The top of a season's table for a TV. If it doesn't fit on the screen, the pages turn by themselves. */
export function SeasonTvPage(): ReactNode {
  const id = useRouteId();
  const result = useQuery(SeasonDocument, { variables: { id } });
  const season = (result.data ?? result.previousData)?.season;
  useLiveSeason(id, { skip: !season });
  useRetryUntilFound(result, season);
  if (season) return <Screen season={season} />;
  return (
    <TvWaiting>
      <Loaded isPage result={result} pick={() => null}>
        {() => null}
      </Loaded>
    </TvWaiting>
  );
}

function Screen({ season }: { season: LiveSeasonFragment }): ReactNode {
  const [turns, setTurns] = useState(0);
  useInterval(() => setTurns((count) => count + 1), PAGE_TURN_MS, { autoInvoke: true });
  const { nodes } = season.standings;
  const pageCount = Math.max(1, Math.ceil(nodes.length / ROWS_ON_PAGE));
  const page = turns % pageCount;
  const rows = nodes.slice(page * ROWS_ON_PAGE, (page + 1) * ROWS_ON_PAGE);
  return (
    <TvScreen title={season.name} className={classes.screen}>
      {rows.length === 0 ? (
        <p className={classes.empty}>{messages.none}</p>
      ) : (
        <ol className={classes.table} style={{ "--rows": ROWS_IN_COLUMN } as CSSProperties}>
          {rows.map(({ standing: { rank, player, points, isQualified } }) => (
            <li key={player.id} data-is-leader={(rank === 1 && isQualified) || undefined}>
              <span className={classes.rank}>{rank}</span>
              <span className={classes.name}>{player.name}</span>
              {!isQualified && <small>{messages.notQualified}</small>}
              <span>{formatPoints(points)}</span>
            </li>
          ))}
        </ol>
      )}
      <p className={classes.foot}>
        {joinWithDots(pageCount > 1 && messages.tvPage(page + 1, pageCount), season.isPartial && t.season.partial)}
      </p>
    </TvScreen>
  );
}
