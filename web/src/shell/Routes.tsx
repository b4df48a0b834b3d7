import type { ReactNode } from "react";
import { Route, Routes as Switch, useLocation } from "react-router";
import { AccountPage } from "../account/AccountPage";
import { OidcPage } from "../account/OidcPage";
import { AdminPage } from "../admin/AdminPage";
import { BanButton } from "../admin/BanButton";
import { BansTab } from "../admin/BansTab";
import { JobsTab } from "../admin/JobsTab";
import { ProfilePage } from "../badge/ProfilePage";
import { ClubPage } from "../club/ClubPage";
import { ClubsPage } from "../club/ClubsPage";
import { EventsTab } from "../club/EventsTab";
import { InvitationPage } from "../club/InvitationPage";
import { LeagueTab } from "../club/LeagueTab";
import { PeopleTab } from "../club/PeopleTab";
import { LinkNamesTab } from "../club/names/LinkNamesTab";
import { ClubRatingsTab } from "../club/RatingsTab";
import { RegularPage } from "../club/regular/RegularPage";
import { ClubSettingsTab } from "../club/SettingsTab";
import { ClockTab } from "../desk/ClockTab";
import { DeskPage } from "../desk/DeskPage";
import { LogTab } from "../desk/LogTab";
import { MoneyTab } from "../desk/money/MoneyTab";
import { PlayersTab } from "../desk/PlayersTab";
import { SettingsTab } from "../desk/SettingsTab";
import { SetUpTab } from "../desk/terms/SetUpTab";
import { TablesTab } from "../desk/TablesTab";
import { ClubTvPage, TvPage } from "../desk/TvPage";
import { ClaimPage } from "../club/directory/ClaimPage";
import { DirectoryTab } from "../club/directory/DirectoryTab";
import { GamePage } from "../game/GamePage";
import { HistoryPage } from "../game/HistoryPage";
import { CollectionPage } from "../hand/CollectionPage";
import { EmbedPage } from "../hand/EmbedPage";
import { HandPage } from "../hand/HandPage";
import { ImportPage } from "../hand/import/ImportPage";
import { LibraryPage } from "../hand/LibraryPage";
import { PadPage } from "../hand/pad/PadPage";
import { TablePage } from "../hand/pad/TablePage";
import { ImportEventsTab } from "../import/ImportEventsTab";
import { LookingTab } from "../tournament/lfg/LookingTab";
import { InboxPage } from "../notification/InboxPage";
import { PredictionsTab } from "../prediction/PredictionsTab";
import { RecapTab } from "../recap/RecapTab";
import { SeasonManageTab } from "../season/ManageTab";
import { SeasonRatingsTab } from "../season/RatingsTab";
import { SeasonRecapTab } from "../season/RecapTab";
import { SeasonPage } from "../season/SeasonPage";
import { SeasonsTab } from "../season/SeasonsTab";
import { SeasonTableTab } from "../season/TableTab";
import { SeasonTournamentsTab } from "../season/TournamentsTab";
import { SeasonTvPage } from "../season/TvPage";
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
  const { search } = useLocation();
  return (
    <Switch>
      <Route path="tournaments/:id/overlay" element={<OverlayPage />} />
      <Route path="poker/:id/tv" element={<TvPage />} />
      <Route path="tv/:id" element={<ClubTvPage />} />
      <Route path="seasons/:id/tv" element={<SeasonTvPage />} />
      <Route path="hands/:id/embed" element={<EmbedPage />} />
      <Route element={<Shell />}>
        <Route index element={<HomePage />} />
        <Route path="account" element={<AccountPage />} />
        <Route path="account/admin" element={<AdminPage />}>
          <Route index element={<BansTab />} />
          <Route path="jobs" element={<JobsTab />} />
        </Route>
        <Route path="oidc" element={<OidcPage />} />
        <Route path="inbox" element={<InboxPage />} />
        <Route
          path="players/:id"
          element={
            <>
              <ProfilePage />
              <BanButton />
            </>
          }
        />
        <Route path="games" element={<HistoryPage />} />
        <Route path="games/:id" element={<GamePage />} />
        <Route path="join" element={<JoinPage />} />
        <Route path="claim" element={search === "?directory" ? <ClaimPage /> : <JoinPage isClaim />} />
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
        <Route path="clubs" element={<ClubsPage />} />
        <Route path="clubs/join" element={<InvitationPage />} />
        <Route path="clubs/:id" element={<ClubPage />}>
          <Route index element={<EventsTab />} />
          <Route path="new" element={<SetUpTab />} />
          <Route path="seasons" element={<SeasonsTab />} />
          <Route path="ratings" element={<ClubRatingsTab />} />
          <Route path="import" element={<ImportEventsTab />} />
          <Route path="names" element={<LinkNamesTab />} />
          <Route path="league" element={<LeagueTab />} />
          <Route path="directory" element={<DirectoryTab />} />
          <Route path="people" element={<PeopleTab />} />
          <Route path="settings" element={<ClubSettingsTab />} />
        </Route>
        <Route path="clubs/:id/players/:playerId" element={<RegularPage />} />
        <Route path="seasons/:id" element={<SeasonPage />}>
          <Route index element={<SeasonTableTab />} />
          <Route path="ratings" element={<SeasonRatingsTab />} />
          <Route path="tournaments" element={<SeasonTournamentsTab />} />
          <Route path="manage" element={<SeasonManageTab />} />
          <Route path="recap" element={<SeasonRecapTab />} />
        </Route>
        <Route path="poker/:id" element={<DeskPage />}>
          <Route index element={<PlayersTab />} />
          <Route path="tables" element={<TablesTab />} />
          <Route path="clock" element={<ClockTab />} />
          <Route path="money" element={<MoneyTab />} />
          <Route path="log" element={<LogTab />} />
          <Route path="settings" element={<SettingsTab />} />
          <Route path="recap/:playerId?" element={<RecapTab />} />
        </Route>
        <Route path="hands" element={<LibraryPage />} />
        <Route path="hands/new" element={<TablePage />} />
        <Route path="hands/new/:id" element={<PadPage />} />
        <Route path="hands/import" element={<ImportPage />} />
        <Route path="hands/collections/:id" element={<CollectionPage />} />
        <Route path="hands/:id" element={<HandPage />} />
        <Route path="*" element={<NotFound />} />
      </Route>
    </Switch>
  );
}
