import { useQuery } from "@apollo/client/react";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { OverlayDocument } from "../api/generated";
import { useRetryUntilFound } from "../api/usePolledQuery";
import { useWhyNotLive } from "../api/useLive";
import { t } from "../messages";
import { joinWithDots } from "../ui/format";
import { useRouteId } from "../ui/useRouteId";
import { Sides } from "./MatchCard";
import classes from "./Overlay.module.css";
import { useLiveTournament } from "./useLiveTournament";

const MATCHES_SHOWN = 4;

/**
 * A transparent page for a stream. It shows the matches that are running and next, or with `?station=NAME` only that
 * station's match. An audience sees the page, so after an error it keeps its last data, with one
 * line to say that it is not live.
 */
export function OverlayPage(): ReactNode {
  const id = useRouteId();
  const station = useSearchParams()[0].get("station");
  const result = useQuery(OverlayDocument, { variables: { id } });
  const { data, previousData } = result;
  const response = data ?? previousData;
  const tournament = response?.tournament;
  useLiveTournament(id, tournament?.sequence);
  useRetryUntilFound(result, tournament);
  const whyNotLive = useWhyNotLive();
  useDocumentTitle(t.general.pageTitle(tournament?.name ?? t.tournament.overlay));
  if (!tournament) return <main className={classes.overlay}>{response && <h1>{t.general.missing}</h1>}</main>;

  const stations = tournament.stations.filter(({ name }) => station === null || name === station);
  const others = station === null ? [...tournament.running, ...tournament.playableMatches] : [];
  const matches = new Map(
    [...stations.flatMap(({ match }) => match ?? []), ...others].map((match) => [match.id, match]),
  );
  return (
    <main className={classes.overlay}>
      <h1>{tournament.name}</h1>
      {whyNotLive && <p role="status">{whyNotLive}</p>}
      {tournament.champion && <p>{t.tournament.wonBy(tournament.champion.name)}</p>}
      {[...matches.values()].slice(0, MATCHES_SHOWN).map((match) => (
        <section key={match.id}>
          <h2>
            {joinWithDots(
              match.status === "RUNNING" ? t.match.status.RUNNING : t.match.upNext,
              match.label,
              match.station?.name,
            )}
          </h2>
          <Sides match={match} />
        </section>
      ))}
    </main>
  );
}
