use std::sync::Arc;

use crate::page::page_request;
use async_graphql::{Context, ID, List, Object};
use podium_service::platform::caller::Target;
use podium_service::season::{self, AnyTournamentId};
use podium_service::tournament::{self, Header, MatchNote, lfg};
use podium_service::{Error, MAX_PAGE_SIZE};

use super::audit::TournamentAuditConnection;
use super::enums::{MatchStatus, MvpRule, StationMode, TournamentStatus, TournamentVisibility};
use super::lfg::{Lfg, Sub};
use super::lobby::PlayedHere;
use super::registration::{CheckIn, LeftOutTeam};
use super::standing::Standing;
use super::{Match, Stage, Station, Team, Whole, charge_for_scan};
use crate::account::Player;
use crate::club::Club;
use crate::error::Result;
use crate::scalar::DateTime;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::season::{Season, SeedProposal, SeedingBasis, WHOLE_CLUB, seeding_request};
use crate::webhook::Webhook;

/// A tournament in a list has only its header. The rest is loaded when a field needs it.
pub(crate) struct Tournament {
    header: Arc<Header>,
    whole: Option<Whole>,
}

impl From<Whole> for Tournament {
    fn from(whole: Whole) -> Self {
        Self { header: whole.header.clone(), whole: Some(whole) }
    }
}

impl From<Arc<Header>> for Tournament {
    fn from(header: Arc<Header>) -> Self {
        Self { header, whole: None }
    }
}

impl Tournament {
    fn url(&self, ctx: &Context<'_>, file: &str) -> String {
        ctx.url(&format!("/tournaments/{}/{file}", self.header.id))
    }

    async fn whole(&self, ctx: &Context<'_>) -> Result<Whole> {
        match &self.whole {
            Some(whole) => Ok(whole.clone()),
            None => {
                Ok(ctx.whole(self.header.clone()).await?.ok_or(Error::NotFound("tournament"))?)
            }
        }
    }
}

/// An event in which teams play through one or more stages.
#[Object]
impl Tournament {
    /// It can't be guessed, which is all that hides an unlisted tournament.
    pub async fn id(&self) -> ID {
        self.header.id.into()
    }

    /// The name to show.
    async fn name(&self) -> &str {
        &self.header.name
    }

    /// Plain text, which may have several lines.
    async fn description(&self) -> Option<&str> {
        self.header.description.as_deref()
    }

    /// How far it has got.
    async fn status(&self) -> TournamentStatus {
        self.header.status.into()
    }

    /// Who can see it.
    async fn visibility(&self) -> TournamentVisibility {
        self.header.visibility.into()
    }

    /// The IANA name of the time zone in which it is played.
    async fn time_zone(&self) -> &str {
        &self.header.time_zone
    }

    /// When it is announced to start. An organiser still has to start it.
    async fn starts_at(&self) -> Option<DateTime> {
        self.header.starts_at.map(DateTime)
    }

    /// When it was created.
    async fn created_at(&self) -> DateTime {
        DateTime(self.header.created_at)
    }

    /// When it did start.
    async fn started_at(&self) -> Option<DateTime> {
        self.header.started_at.map(DateTime)
    }

    /// When it was completed or cancelled.
    async fn ended_at(&self) -> Option<DateTime> {
        self.header.ended_at.map(DateTime)
    }

    /// A team with fewer players is left out at the start.
    async fn min_team_size(&self) -> i32 {
        self.header.min_team_size
    }

    /// The most players on a team.
    async fn max_team_size(&self) -> i32 {
        self.header.max_team_size
    }

    /// The most teams that it takes, if the organiser has set that.
    async fn max_teams(&self) -> Option<i32> {
        self.header.max_teams
    }

    /// Null if registration is open until the start.
    async fn registration_closes_at(&self) -> Option<DateTime> {
        self.header.registration_closes_at.map(DateTime)
    }

    /// Whether it has neither started nor reached `registrationClosesAt`. It may be full.
    async fn is_registration_open(&self, ctx: &Context<'_>) -> bool {
        let header = self.header.clone();
        ctx.by_clock(move |now| tournament::is_registration_open(&header, now))
    }

    /// Whether only organisers add teams.
    async fn is_invitational(&self) -> bool {
        self.header.is_invitational
    }

    /// The organiser's switch. `lfg.isOpen` says whether players can look now.
    async fn lfg_enabled(&self) -> bool {
        self.header.lfg_enabled
    }

    /// Null if it has none.
    async fn check_in(&self, ctx: &Context<'_>) -> Option<CheckIn> {
        let header = self.header.clone();
        tournament::CheckIn::of(&self.header).map(|it| CheckIn {
            opens_at: DateTime(it.opens_at),
            closes_at: it.closes_at.map(DateTime),
            is_required: it.is_required,
            is_open: ctx.by_clock(move |now| tournament::is_check_in_open(&header, now)),
        })
    }

    /// Whether teams may report their own results.
    async fn self_reporting(&self) -> bool {
        self.header.self_reporting
    }

    /// How free stations get their matches.
    async fn station_mode(&self) -> StationMode {
        self.header.station_mode.into()
    }

    /// Null unless its matches are played as live games.
    async fn played_here(&self) -> Option<PlayedHere> {
        tournament::PlayedHere::of(&self.header).map(Into::into)
    }

    /// What points are called here, in the plural.
    async fn score_unit(&self) -> &str {
        &self.header.score_unit
    }

    /// Whether its recaps can be read.
    async fn recaps_enabled(&self) -> bool {
        self.header.recaps_enabled
    }

    /// Whether `tournamentRecap` has one for it: it is complete, and its recaps are on.
    async fn has_recap(&self) -> bool {
        tournament::has_recaps(&self.header)
    }

    /// Whether `playerRecap` has one for the caller.
    async fn viewer_has_recap(&self, ctx: &Context<'_>) -> Result<bool> {
        let player = ctx.viewer()?.player().filter(|_| tournament::has_recaps(&self.header));
        let Some(player) = player else { return Ok(false) };
        Ok(self.whole(ctx).await?.teams.participant(player).is_some())
    }

    /// Who its recap names as MVP.
    async fn mvp_rule(&self) -> MvpRule {
        self.header.mvp_rule.into()
    }

    /// The number of its latest event. Pass it as `afterSequence` to follow on from this read.
    async fn sequence(&self) -> i32 {
        self.header.sequence
    }

    /// How many teams are registered.
    async fn team_count(&self) -> i32 {
        self.header.team_count
    }

    /// The id of `club`. Unlike that field, it can be part of a cached shared read.
    async fn club_id(&self) -> Option<ID> {
        self.header.club_id.map(Into::into)
    }

    /// The club whose staff organise it too.
    async fn club(&self, ctx: &Context<'_>) -> Result<Option<Club>> {
        let Some(id) = self.header.club_id else { return Ok(None) };
        Club::load(ctx, id).await
    }

    /// The seasons that it counts towards, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn seasons(&self, ctx: &Context<'_>) -> Result<List<Season>> {
        if self.header.club_id.is_none() {
            return Ok(Vec::new().into());
        }
        Season::of_tournament(ctx, AnyTournamentId::Bracket(self.header.id)).await
    }

    /// For organisers, before the start. What `tournamentSeedFromSeason` would do, and why.
    #[graphql(directive = weight::apply(5 * WHOLE_CLUB))]
    async fn proposed_seeds(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "As for the mutation.")] season_id: Option<ID>,
        #[graphql(desc = "As for the mutation.")] by: Option<SeedingBasis>,
        #[graphql(desc = "As for the mutation.")] avoid_rematches: Option<bool>,
        #[graphql(desc = "As for the mutation.")] keep_apart: Option<Vec<Vec<ID>>>,
    ) -> Result<Option<SeedProposal>> {
        let whole = self.whole(ctx).await?;
        let request = seeding_request(season_id, by, avoid_rematches, keep_apart)?;
        let proposal =
            season::propose_seeds(ctx.app(), ctx.viewer()?, whole.clone(), request).await?;
        Ok(Some(SeedProposal::new(&whole, proposal)))
    }

    /// Its stages, in order.
    async fn stages(&self, ctx: &Context<'_>) -> Result<List<Stage>> {
        let whole = self.whole(ctx).await?;
        Ok((0..whole.stages.len()).map(|index| Stage::new(&whole, index)).collect())
    }

    /// The creator, and then those who were added. Someone who was added is listed only for the
    /// organisers until they first help to run the tournament.
    async fn organisers(&self, ctx: &Context<'_>) -> Result<List<Player>> {
        let whole = self.whole(ctx).await?;
        Ok(whole.organisers_for(ctx.audience(&*whole)?).cloned().map(Player).collect())
    }

    /// Registered teams, by seed.
    async fn teams(&self, ctx: &Context<'_>) -> Result<List<Team>> {
        let whole = self.whole(ctx).await?;
        Ok(whole.teams.iter().map(|(seed, _)| Team::new(&whole, seed)).collect())
    }

    /// Those that were registered, but could not play at the start.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn left_out_teams(&self, ctx: &Context<'_>) -> Result<List<LeftOutTeam>> {
        let teams = tournament::left_out(ctx.app(), self.header.id).await?.into_iter();
        Ok(teams.map(|it| LeftOutTeam { name: it.name, reason: it.reason.into() }).collect())
    }

    /// Who is looking for a team.
    async fn lfg(&self, ctx: &Context<'_>) -> Result<Lfg> {
        Ok(self.whole(ctx).await?.into())
    }

    /// From the start: those who chose to stay as subs and have no team, the first to join the queue first.
    async fn subs(&self, ctx: &Context<'_>) -> Result<List<Player>> {
        Ok(lfg::subs(&*self.whole(ctx).await?)
            .into_iter()
            .map(|sub| Player(sub.player.clone()))
            .collect())
    }

    /// The same, with the notes and cards that the caller could see before the start.
    async fn sub_list(&self, ctx: &Context<'_>) -> Result<List<Sub>> {
        let view = Lfg::from(self.whole(ctx).await?).view(ctx).await?;
        Ok(view.subs().into_iter().map(Into::into).collect())
    }

    /// Of every stage that has started, in order of play, byes included. Empty before the start.
    async fn matches(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only those with this status.")] status: Option<MatchStatus>,
    ) -> Result<List<Match>> {
        let whole = self.whole(ctx).await?;
        charge_for_scan(&whole);
        let all = whole.draw.iter().flat_map(|draw| draw.competition.matches());
        let wanted = all.filter(|(_, it)| status.is_none_or(|status| status == it.status().into()));
        Ok(Match::all(&whole, wanted.map(|(key, _)| key)))
    }

    /// The matches that could all start now, in order of play. Each is ready and on no station, and
    /// its teams are neither on a station, nor playing, nor in another of these.
    async fn playable_matches(&self, ctx: &Context<'_>) -> Result<List<Match>> {
        let whole = self.whole(ctx).await?;
        charge_for_scan(&whole);
        Ok(Match::all(&whole, whole.playable_matches()))
    }

    /// The next 100 matches that have neither begun nor a station: the playable, then the others
    /// that have their teams, then the rest.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn next_matches(&self, ctx: &Context<'_>) -> Result<List<Match>> {
        let whole = self.whole(ctx).await?;
        Ok(Match::all(&whole, whole.next_matches().into_iter().take(MAX_PAGE_SIZE)))
    }

    /// The open matches whose proposed result was disputed, in order of play.
    async fn disputed_matches(&self, ctx: &Context<'_>) -> Result<List<Match>> {
        let whole = self.whole(ctx).await?;
        charge_for_scan(&whole);
        let is_disputed =
            |note: &MatchNote| note.proposal.as_ref().is_some_and(|it| it.is_disputed);
        Ok(Match::all(
            &whole,
            whole.running().map_or(Vec::new(), |draw| draw.matches_with_note(is_disputed)),
        ))
    }

    /// In the order in which they were added.
    async fn stations(&self, ctx: &Context<'_>) -> Result<List<Station>> {
        let whole = self.whole(ctx).await?;
        Ok((0..whole.stations.len()).map(|index| Station::new(&whole, index)).collect())
    }

    /// Every team, best first, with its record over all stages: those of the latest stage, and then
    /// those that each earlier one left behind. In elimination, a team that is still in ranks by the
    /// place that it is sure of.
    async fn standings(&self, ctx: &Context<'_>) -> Result<List<Standing>> {
        let whole = self.whole(ctx).await?;
        Ok(Standing::all(&whole, None, &whole.standings()))
    }

    /// The team in first place, once that is decided. Null if teams share it, or it was disqualified or never showed.
    async fn champion(&self, ctx: &Context<'_>) -> Result<Option<Team>> {
        let whole = self.whole(ctx).await?;
        Ok(whole.draw.as_ref().and_then(|draw| draw.champion()).map(|seed| Team::new(&whole, seed)))
    }

    /// The standings as CSV. Like the other two files, it needs a token only if the tournament is private.
    async fn results_csv_url(&self, ctx: &Context<'_>) -> String {
        self.url(ctx, "results.csv")
    }

    /// The matches as CSV.
    async fn matches_csv_url(&self, ctx: &Context<'_>) -> String {
        self.url(ctx, "matches.csv")
    }

    /// The stages that have started, as the JSON that brackets-viewer draws.
    async fn bracket_json_url(&self, ctx: &Context<'_>) -> String {
        self.url(ctx, "bracket.json")
    }

    /// Every change, newest first. Null to all but its organisers.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn audit_log(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<TournamentAuditConnection>> {
        let whole = self.whole(ctx).await?;
        let page = page_request(first, after)?;
        Ok(tournament::audit_log(ctx.app(), &whole, ctx.audience(&*whole)?, page)
            .await?
            .map(Into::into))
    }

    /// Its own, without its club's. Null to all but its organisers.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn webhooks(&self, ctx: &Context<'_>) -> Result<Option<List<Webhook>>> {
        Webhook::of(ctx, Target::Tournament(self.header.id)).await
    }

    /// Whether the caller is one of its organisers.
    async fn viewer_can_organise(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.whole(ctx).await?.is_organised_by(ctx.viewer()?))
    }

    /// The team that the caller plays for.
    async fn viewer_team(&self, ctx: &Context<'_>) -> Result<Option<Team>> {
        let whole = self.whole(ctx).await?;
        let place = ctx.viewer()?.player().and_then(|player| whole.teams.place_of(player));
        Ok(place.map(|(seed, _)| Team::new(&whole, seed)))
    }
}
