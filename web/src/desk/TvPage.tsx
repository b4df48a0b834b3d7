import { useQuery } from "@apollo/client/react";
import { ActionIcon, Button } from "@mantine/core";
import { Volume2, VolumeX } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { ClubTvDocument, TvDocument, type TvQuery } from "../api/generated";
import { useRetryUntilFound } from "../api/usePolledQuery";
import { t } from "../messages";
import { formatDuration, joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { TvScreen, TvWaiting } from "../ui/TvScreen";
import { useRouteId } from "../ui/useRouteId";
import { formatAnte, formatBlinds, formatTimeLeft, useClockState } from "./clock";
import { formatMoney } from "./context";
import { prizeRows } from "./money/prizeRows";
import classes from "./Tv.module.css";
import { useChimes } from "./useChimes";
import { useLiveTv } from "./useLiveDesk";

const POLL_INTERVAL_MS = 15_000;
/** The club's next tournament takes the place of a cancelled one, so the TV looks for it sooner. */
const CANCELLED_POLL_INTERVAL_MS = 2000;
const PLACES_SHOWN = 9;
const messages = t.desk.clock;

export function TvPage(): ReactNode {
  return <Tv id={useRouteId()} />;
}

/** The TV clock for whichever poker tournament a club has put on its TV. */
export function ClubTvPage(): ReactNode {
  const { data, previousData, startPolling } = useQuery(ClubTvDocument, { variables: { slug: useRouteId() } });
  const response = data ?? previousData;
  const current = response?.clubBySlug?.currentTournament;
  const isCancelled = current && "status" in current && current.status === "CANCELLED";
  useEffect(
    () => startPolling(isCancelled ? CANCELLED_POLL_INTERVAL_MS : POLL_INTERVAL_MS),
    [isCancelled, startPolling],
  );
  if (current && "id" in current) return <Tv key={current.id} id={current.id} />;
  return (
    <TvWaiting>
      <h1>{response ? (response.clubBySlug?.name ?? t.general.notFound) : t.general.loading}</h1>
      {response?.clubBySlug && <p>{messages.nothingOn}</p>}
    </TvWaiting>
  );
}

function Tv({ id }: { id: string }): ReactNode {
  const result = useQuery(TvDocument, { variables: { id } });
  const tournament = (result.data ?? result.previousData)?.pokerTournament;
  useLiveTv(id, tournament?.sequence);
  useRetryUntilFound(result, tournament);
  if (tournament) return <Screen tournament={tournament} />;
  return (
    <TvWaiting>
      <Loaded isPage result={result} pick={() => null}>
        {() => null}
      </Loaded>
    </TvWaiting>
  );
}

function Screen({ tournament }: { tournament: NonNullable<TvQuery["pokerTournament"]> }): ReactNode {
  const { name, status, clock, winners } = tournament;
  const prizes = status === "CANCELLED" ? [] : prizeRows(tournament);
  const clockState = useClockState(tournament);
  const { level, next, seconds, secondsToBreak } = clockState;
  const [isAudible, toggleSound] = useChimes(clockState, clock.isRunning);

  const isOver = status === "COMPLETE" || status === "CANCELLED";
  const state = status === "REGISTRATION" ? messages.notStarted : !clock.isRunning && messages.paused;
  const champions = status === "COMPLETE" ? winners.map((winner) => winner.name) : [];
  const time = isOver ? champions.join(" · ") || t.tournament.status[status] : formatTimeLeft(clockState);
  const blinds = formatBlinds(level);
  const fitTextStyle = (text: string) => ({ "--letters": text.length }) as CSSProperties;
  const figure = (label: string, value: string, key?: number) => (
    <div key={key}>
      <dt>{label}</dt>
      <dd style={fitTextStyle(value)}>{value}</dd>
    </div>
  );
  const soundButton = isAudible ? (
    <ActionIcon variant="subtle" color="gray" size="lg" aria-label={messages.soundOff} onClick={toggleSound}>
      <Volume2 />
    </ActionIcon>
  ) : (
    <Button variant="default" leftSection={<VolumeX size={16} />} onClick={toggleSound}>
      {messages.soundOn}
    </Button>
  );
  return (
    <TvScreen title={name} className={classes.screen} controls={soundButton}>
      <div className={classes.clock}>
        {champions.length > 0 && <p className={classes.level}>{messages.champion(champions.length)}</p>}
        {!isOver && (
          <p className={classes.level}>
            {joinWithDots(next ? messages.level(level.number) : messages.lastLevel, state)}
          </p>
        )}
        <p
          role={isOver ? undefined : "timer"}
          className={classes.time}
          style={fitTextStyle(time)}
          data-is-ending={(!isOver && next && seconds <= 60) || undefined}
        >
          {time}
        </p>
        {!isOver && (
          <>
            <p className={classes.blinds} style={fitTextStyle(blinds)}>
              {blinds}
            </p>
            <p className={classes.ante}>{formatAnte(level)}</p>
            {next && (
              <p className={classes.next}>{messages.upNext(joinWithDots(formatBlinds(next), formatAnte(next)))}</p>
            )}
          </>
        )}
      </div>
      <dl className={classes.totals}>
        {figure(
          t.desk.playersLeft,
          isOver ? String(tournament.entrantCount) : t.desk.leftOf(tournament.activeCount, tournament.entrantCount),
        )}
        {!isOver && figure(t.desk.averageStack, clock.averageStack.toLocaleString())}
        {status !== "CANCELLED" && figure(t.desk.pool, formatMoney(tournament, tournament.prizePool))}
        {secondsToBreak !== undefined && !isOver && figure(messages.nextBreak, formatDuration(secondsToBreak))}
      </dl>
      <dl className={classes.payouts} aria-label={t.desk.money.payouts}>
        {prizes
          .filter((_, index) => index < PLACES_SHOWN || index === prizes.length - 1)
          .map(([label, prize], index) => figure(label, formatMoney(tournament, prize), index))}
      </dl>
    </TvScreen>
  );
}
