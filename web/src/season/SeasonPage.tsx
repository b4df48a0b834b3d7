import { useQuery } from "@apollo/client/react";
import { Anchor, Badge, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import { SeasonDocument, type SeasonHeaderFragment } from "../api/generated";
import { isStaff } from "../club/context";
import { t } from "../messages";
import { RecapLinks } from "../recap/RecapLinks";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { useRouteId } from "../ui/useRouteId";
import type { Season } from "./context";
import { HiddenNote } from "./HiddenNote";
import { useLiveSeason } from "./useLiveSeason";

export function SeasonPage(): ReactNode {
  return (
    <Loaded isPage result={useQuery(SeasonDocument, { variables: { id: useRouteId() } })} pick={(data) => data.season}>
      {(header) => <Layout header={header} />}
    </Loaded>
  );
}

function Layout({ header }: { header: SeasonHeaderFragment }): ReactNode {
  const season: Season = { ...header, isStaff: isStaff(header.club) };
  useLiveSeason(season.id);
  const messages = t.season.tabs;
  return (
    <Page title={season.name} aside={season.isOver && <Badge color="gray">{t.season.isOver}</Badge>}>
      <Group justify="space-between" mt={-14} gap="sm">
        <Anchor component={Link} to={`/clubs/${season.club.id}/seasons`} size="sm">
          {season.club.name}
        </Anchor>
        <RecapLinks of={{ hasRecap: season.recap !== null, viewerHasRecap: false }} />
      </Group>
      <Tabs
        label={t.season.one}
        tabs={[
          [".", messages.table, true],
          ["ratings", messages.ratings, true],
          ["tournaments", messages.tournaments, true],
          ["manage", messages.manage, season.isStaff],
        ]}
      />
      {season.isPartial && (
        <Text size="sm" c="dimmed">
          {t.season.partial}
        </Text>
      )}
      {season.isStaff && <HiddenNote id={season.id} />}
      <Outlet context={season} />
    </Page>
  );
}
