import { useQuery } from "@apollo/client/react";
import { Button, Group, Text } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { Play } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, NavLink, Outlet, useLocation, useNavigate } from "react-router";
import { useViewer } from "../account/session";
import { TournamentDocument } from "../api/generated";
import { t } from "../messages";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { useRouteId } from "../ui/useRouteId";
import type { Tournament } from "./context";
import { StatusBadge, summaryOf } from "./Lists";
import { MatchDialog } from "./MatchDialog";
import classes from "./Tournament.module.css";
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
  const [viewer, navigate] = [useViewer(), useNavigate()];
  // A player is taken to their game when it starts, because its clock is running.
  const game = tournament.viewerTeam?.nextMatch?.liveGame?.id;
  useDidUpdate(() => void (game && navigate(`/games/${game}`)), [game]);
  const recaps = tournament.hasRecap && (
    <Group gap="xs">
      <Button component={Link} to="recap" leftSection={<Play size={16} />}>
        {t.recap.view}
      </Button>
      {tournament.viewerHasRecap && viewer && (
        <Button component={Link} to={`recap/${viewer.player.id}`} variant="default">
          {t.recap.yours}
        </Button>
      )}
    </Group>
  );
  return (
    <Page title={tournament.name} aside={<StatusBadge of={tournament} />}>
      <Group justify="space-between" mt={-14} gap="sm">
        <Text c="dimmed" size="sm">
          {summaryOf(tournament)}
        </Text>
        {recaps}
      </Group>
      <Tabs tournament={tournament} />
      <Outlet context={tournament} />
      <MatchDialog tournament={tournament} />
    </Page>
  );
}

function Tabs({ tournament }: { tournament: Tournament }): ReactNode {
  const { pathname } = useLocation();
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const current = row.current?.querySelector<HTMLElement>("[aria-current]");
    row.current?.scrollTo({ left: (current?.offsetLeft ?? 0) - row.current.clientWidth / 3 });
  }, [pathname]);

  const hasStarted = tournament.stages[0].status !== "WAITING";
  const words = t.tournament.tabs;
  const tabs: [string, string, unknown][] = [
    [".", hasStarted ? words.matches : words.overview, true],
    ["lfg", words.looking, tournament.lfg.isOpen],
    ["team", words.team, tournament.viewerTeam],
    ["standings", words.standings, hasStarted],
    ["teams", words.teams, true],
    ["predictions", words.predictions, tournament.stages.some((stage) => stage.predictions)],
    ["stations", words.stations, tournament.stations.length > 0 || tournament.viewerCanOrganise],
    ["manage", words.manage, tournament.viewerCanOrganise],
  ];
  return (
    <nav ref={row} className={classes.tabs} aria-label={words.all}>
      {tabs
        .filter(([, , isShown]) => isShown)
        .map(([to, label]) => (
          <NavLink key={to} to={to} end>
            {label}
          </NavLink>
        ))}
    </nav>
  );
}
