import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { ClubDocument } from "../api/generated";
import { t } from "../messages";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { useRouteId } from "../ui/useRouteId";
import { type Club, isStaff } from "./context";

export function ClubPage(): ReactNode {
  const messages = t.club.tabs;
  return (
    <Loaded isPage result={useQuery(ClubDocument, { variables: { id: useRouteId() } })} pick={(data) => data.club}>
      {(found) => {
        const isAdmin = found.viewerRole === "ADMIN";
        const club: Club = { ...found, isAdmin, isStaff: isStaff(found) };
        return (
          <Page title={club.name}>
            <Tabs
              label={messages.all}
              tabs={[
                [".", messages.events, true],
                ["seasons", messages.seasons, true],
                ["ratings", messages.ratings, true],
                ["league", messages.league, true],
                ["directory", messages.directory, club.isStaff],
                ["people", messages.people, club.viewerRole],
                ["settings", messages.settings, isAdmin],
              ]}
            />
            <Outlet context={club} />
          </Page>
        );
      }}
    </Loaded>
  );
}
