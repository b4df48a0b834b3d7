import { useQuery } from "@apollo/client/react";
import { Group, Text } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Outlet, useNavigate } from "react-router";
import { useHasToken } from "../api/connection";
import { TournamentDocument, type TournamentHeaderFragment, TournamentViewerDocument } from "../api/generated";
import { t } from "../messages";
import { RecapLinks } from "../recap/RecapLinks";
import { SeasonLinks } from "../season/SeasonLinks";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { type Tab, Tabs } from "../ui/Tabs";
import { useRouteId } from "../ui/useRouteId";
import type { Tournament } from "./context";
import { StatusBadge, summaryOf } from "./Lists";
import { MatchDialog } from "./MatchDialog";
import { deadlinesOf, useDeadlines } from "./useDeadlines";
import { useLiveReactions, useLiveTournament } from "./useLiveTournament";

const VISITOR = { viewerHasRecap: false, viewerCanOrganise: false, viewerTeam: null };

export function TournamentPage(): ReactNode {
  // The page follows on from this query's `sequence`, so every other query must be sent after it has been answered.
  const result = useQuery(TournamentDocument, { variables: { id: useRouteId() }, fetchPolicy: "network-only" });
  return (
    <Loaded isPage result={result} pick={(data) => data.tournament}>
      {(header) => <LivePage key={header.id} header={header} />}
    </Loaded>
  );
}

/** Adds the viewer's part in the tournament to its public header, and keeps both up to date. */
function LivePage(props: { header: TournamentHeaderFragment }): ReactNode {
  const header = useDeadlines(props.header);
  const { id, sequence, playedHere } = header;
  const hasToken = useHasToken();
  const result = useQuery(TournamentViewerDocument, {
    variables: { id },
    skip: !hasToken,
    fetchPolicy: "network-only",
  });
  const role = (result.data ?? result.previousData)?.tournament;
  const needsTime = hasToken || playedHere !== null || deadlinesOf(header).length > 0;
  useLiveTournament(id, sequence, { ownTeam: role?.viewerTeam, needsTime });
  useLiveReactions(id);
  // A visitor who gives a name is in the middle of something, so their page stays while their part is being read.
  const [beganAsVisitor] = useState(!hasToken);
  if (role || beganAsVisitor) return <Layout tournament={{ ...header, ...(role ?? VISITOR) }} />;
  return (
    <Loaded isPage result={result} pick={() => null}>
      {() => null}
    </Loaded>
  );
}

function Layout({ tournament }: { tournament: Tournament }): ReactNode {
  const navigate = useNavigate();
  // A player is taken to their game when it starts, because its clock is running.
  const game = tournament.viewerTeam?.nextMatch?.liveGame?.id;
  useDidUpdate(() => void (game && navigate(`/games/${game}`)), [game]);
  return (
    <Page title={tournament.name} aside={<StatusBadge of={tournament} />}>
      <Group justify="space-between" mt={-14} gap="sm">
        <Text c="dimmed" size="sm">
          {summaryOf(tournament)}
          <SeasonLinks seasons={tournament.seasons} />
        </Text>
        <RecapLinks of={tournament} />
      </Group>
      <Sections tournament={tournament} />
      <Outlet context={tournament} />
      <MatchDialog tournament={tournament} />
    </Page>
  );
}

function Sections({ tournament }: { tournament: Tournament }): ReactNode {
  const hasStarted = tournament.stages[0].status !== "WAITING";
  const messages = t.tournament.tabs;
  const tabs: Tab[] = [
    [".", hasStarted ? messages.matches : messages.overview, true],
    ["lfg", messages.looking, tournament.lfg.isOpen],
    ["team", messages.team, tournament.viewerTeam],
    ["standings", messages.standings, hasStarted],
    ["teams", messages.teams, true],
    ["predictions", messages.predictions, tournament.stages.some((stage) => stage.predictions)],
    ["stations", messages.stations, tournament.stations.length > 0 || tournament.viewerCanOrganise],
    ["manage", messages.manage, tournament.viewerCanOrganise],
  ];
  return <Tabs label={messages.all} tabs={tabs} />;
}
