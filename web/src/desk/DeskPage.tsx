import { useQuery } from "@apollo/client/react";
import { Anchor, Button, Card, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import {
  DeskDocument,
  type DeskFragment,
  PokerStartDocument,
  RankingsDocument,
  type RankingsQuery,
} from "../api/generated";
import { hasStarted } from "../api/hasStarted";
import { t } from "../messages";
import { RecapLinks } from "../recap/RecapLinks";
import { SeasonLinks } from "../season/SeasonLinks";
import { StatusBadge } from "../tournament/Lists";
import { Figures } from "../ui/Figures";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { useRouteId } from "../ui/useRouteId";
import { Advice } from "./Advice";
import { DeskButton } from "./announce";
import { formatBlinds, formatTimeLeft, useClockState } from "./clock";
import { type Desk, canRunDesk, formatMoney } from "./context";
import classes from "./Desk.module.css";
import { useTask } from "./task";
import { TaskDialog } from "./TaskDialog";
import { useLiveDesk } from "./useLiveDesk";

export function DeskPage(): ReactNode {
  const variables = { id: useRouteId() };
  // The page follows on from these queries' `sequence`, so neither may be answered from the cache.
  const result = useQuery(DeskDocument, { variables, fetchPolicy: "network-only" });
  const rankings = useQuery(RankingsDocument, { variables, fetchPolicy: "no-cache", nextFetchPolicy: "no-cache" });
  return (
    <Loaded isPage result={result} pick={(data) => data.pokerTournament}>
      {(header) => (
        <Loaded isPage result={rankings} pick={(data) => data.pokerTournament}>
          {(read) => <Layout header={header} read={read} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Layout({
  header,
  read,
}: {
  header: DeskFragment;
  read: NonNullable<RankingsQuery["pokerTournament"]>;
}): ReactNode {
  const desk = useLiveDesk(header, read);
  const messages = t.desk.tabs;
  return (
    <Page title={desk.name} aside={<StatusBadge of={desk} />}>
      <div className={classes.head}>
        <Text size="sm" c="dimmed">
          <Anchor component={Link} to={`/clubs/${desk.club.id}`} inherit>
            {desk.club.name}
          </Anchor>
          <SeasonLinks seasons={desk.seasons} />
        </Text>
        <Summary desk={desk} />
        <RecapLinks of={desk} />
        {canRunDesk(desk) && <Advice desk={desk} />}
        <Tabs
          label={messages.all}
          tabs={[
            [".", messages.players, true],
            ["tables", messages.tables, true],
            ["clock", messages.clock, true],
            ["money", messages.money, true],
            ["log", messages.log, true],
            ["settings", messages.settings, desk.viewerCanManage],
          ]}
        />
      </div>
      <Outlet context={desk} />
      {canRunDesk(desk) && <BottomBar desk={desk} />}
      <TaskDialog desk={desk} />
    </Page>
  );
}

function Summary({ desk }: { desk: Desk }): ReactNode {
  const clockState = useClockState(desk);
  const isRunning = desk.status === "RUNNING";
  return (
    <Card py={8}>
      <Figures
        isRow
        of={[
          [
            isRunning && !desk.clock.isRunning ? t.desk.clock.paused : t.desk.clock.level(clockState.level.number),
            isRunning && formatTimeLeft(clockState),
          ],
          [t.desk.clock.blindsTitle, isRunning && formatBlinds(clockState.level)],
          [t.desk.playersLeft, isRunning ? t.desk.leftOf(desk.activeCount, desk.entrantCount) : desk.entrantCount],
          [t.desk.purchase.BUY_IN, !isRunning && formatMoney(desk, desk.terms.buyIn.cost)],
          [t.desk.pool, formatMoney(desk, desk.prizePool)],
        ]}
      />
    </Card>
  );
}

/** The most used buttons, fixed to the bottom of every tab where a thumb can reach them. */
function BottomBar({ desk }: { desk: Desk }): ReactNode {
  const [, open] = useTask();
  return (
    <div className={classes.bottomBar}>
      {desk.isRegistrationOpen && (
        <Button size="lg" onClick={() => open({ kind: "find" })}>
          {t.desk.buyIn}
        </Button>
      )}
      {desk.status === "RUNNING" ? (
        <Button size="lg" color="red.9" disabled={desk.activeCount < 2} onClick={() => open({ kind: "bust" })}>
          {t.desk.bust.title}
        </Button>
      ) : (
        <DeskButton
          size="lg"
          variant="default"
          disabled={desk.activeCount < 2}
          mutation={PokerStartDocument}
          options={{ isAlreadyDone: () => hasStarted(desk.id) }}
          variables={{ id: desk.id }}
          confirm={t.desk.clock.startWarning}
        >
          {t.desk.clock.start}
        </DeskButton>
      )}
    </div>
  );
}
