import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { ClubDocument } from "../api/generated";
import { t } from "../messages";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { useRouteId } from "../ui/useRouteId";
import type { Club } from "./context";

export function ClubPage(): ReactNode {
  const words = t.club.tabs;
  return (
    <Loaded isPage result={useQuery(ClubDocument, { variables: { id: useRouteId() } })} pick={(data) => data.club}>
      {(found) => {
        const isAdmin = found.viewerRole === "ADMIN";
        const club: Club = { ...found, isAdmin, isStaff: isAdmin || found.viewerRole === "STAFF" };
        return (
          <Page title={club.name}>
            <Tabs
              label={words.all}
              tabs={[
                [".", words.events, true],
                ["league", words.league, true],
                ["directory", words.directory, club.isStaff],
                ["people", words.people, club.viewerRole],
              ]}
            />
            <Outlet context={club} />
          </Page>
        );
      }}
    </Loaded>
  );
}
