import type { ReactNode } from "react";
import { Route, Routes as Switch } from "react-router";
import { AccountPage } from "../account/AccountPage";
import { OidcPage } from "../account/OidcPage";
import { ProfilePage } from "../badge/ProfilePage";
import { GamePage } from "../game/GamePage";
import { HistoryPage } from "../game/HistoryPage";
import { LookingTab } from "../lfg/LookingTab";
import { InboxPage } from "../notification/InboxPage";
import { PredictionsTab } from "../prediction/PredictionsTab";
import { RecapTab } from "../recap/RecapTab";
import { CreatePage } from "../tournament/CreatePage";
import { JoinPage } from "../tournament/JoinPage";
import { ListPage } from "../tournament/ListPage";
import { ManageTab } from "../tournament/ManageTab";
import { OverlayPage } from "../tournament/OverlayPage";
import { OverviewTab } from "../tournament/OverviewTab";
import { StandingsTab } from "../tournament/StandingsTab";
import { StationsTab } from "../tournament/StationsTab";
import { TeamsTab } from "../tournament/TeamsTab";
import { TeamTab } from "../tournament/TeamTab";
import { TournamentPage } from "../tournament/TournamentPage";
import { NotFound } from "../ui/Loaded";
import { HomePage } from "./HomePage";
import { Shell } from "./Shell";

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="tournaments/:id/overlay" element={<OverlayPage />} />
      <Route element={<Shell />}>
        <Route index element={<HomePage />} />
        <Route path="account" element={<AccountPage />} />
        <Route path="oidc" element={<OidcPage />} />
        <Route path="inbox" element={<InboxPage />} />
        <Route path="players/:id" element={<ProfilePage />} />
        <Route path="games" element={<HistoryPage />} />
        <Route path="games/:id" element={<GamePage />} />
        <Route path="join" element={<JoinPage />} />
        <Route path="tournaments" element={<ListPage />} />
        <Route path="tournaments/new" element={<CreatePage />} />
        <Route path="tournaments/:id" element={<TournamentPage />}>
          <Route index element={<OverviewTab />} />
          <Route path="teams" element={<TeamsTab />} />
          <Route path="team" element={<TeamTab />} />
          <Route path="lfg" element={<LookingTab />} />
          <Route path="standings" element={<StandingsTab />} />
          <Route path="stations" element={<StationsTab />} />
          <Route path="predictions" element={<PredictionsTab />} />
          <Route path="manage" element={<ManageTab />} />
          <Route path="recap/:playerId?" element={<RecapTab />} />
        </Route>
        <Route path="*" element={<NotFound />} />
      </Route>
    </Switch>
  );
}
