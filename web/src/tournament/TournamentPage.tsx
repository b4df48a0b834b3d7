import { useQuery } from "@apollo/client/react";
import { Group, Text } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Outlet, useNavigate } from "react-router";
import { TournamentDocument } from "../api/generated";
import { t } from "../messages";
import { RecapLinks } from "../recap/RecapLinks";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { type Tab, Tabs } from "../ui/Tabs";
import { useRouteId } from "../ui/useRouteId";
import type { Tournament } from "./context";
import { StatusBadge, summaryOf } from "./Lists";
import { MatchDialog } from "./MatchDialog";
import { useLiveTournament } from "./useLiveTournament";

export function TournamentPage(): ReactNode {
  const result = useQuery(TournamentDocument, { variables: { id: useRouteId() } });
  return (
    <Loaded isPage result={result} pick={(data) => data.tournament}>
      {(tournament) => <Layout tournament={tournament} />}
    </Loaded>
  );
}

function Layout({ tournament }: { tournament: Tournament }): ReactNode {
  useLiveTournament(tournament.id, tournament.viewerTeam !== null);
  const navigate = useNavigate();
  // A player is taken to their game when it starts, because its clock is running.
  const game = tournament.viewerTeam?.nextMatch?.liveGame?.id;
  useDidUpdate(() => void (game && navigate(`/games/${game}`)), [game]);
  return (
    <Page title={tournament.name} aside={<StatusBadge of={tournament} />}>
      <Group justify="space-between" mt={-14} gap="sm">
        <Text c="dimmed" size="sm">
          {summaryOf(tournament)}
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
