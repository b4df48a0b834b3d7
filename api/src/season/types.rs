use std::sync::Arc;

use async_graphql::{Context, Enum, ID, List, Object, SimpleObject};
use podium_service::season::{self, AnyTournamentId, Points, Scoring, View};
use podium_service::{Error, recap};
use tokio::sync::OnceCell;

use super::standing::SeasonStandingConnection;
use super::{RatedPlayerConnection, WHOLE_CLUB};
use crate::account::Player;
use crate::club::Club;
use crate::error::Result;
use crate::page::{connection, page_request};
use crate::recap::Recap;
use crate::scalar::DateTime;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::tournament::{TournamentStatus, TournamentVisibility};

connection!(SeasonConnection, SeasonEdge, Season, |it: season::Season| (it.id, it.into()));

/// What the caller sees of the season's tournaments is read once, when a field first needs it.
pub(crate) struct Season {
    row: season::Season,
    view: OnceCell<Arc<View>>,
}

impl From<season::Season> for Season {
    fn from(row: season::Season) -> Self {
        Self { row, view: OnceCell::new() }
    }
}

impl From<Arc<View>> for Season {
    fn from(view: Arc<View>) -> Self {
        Self { row: view.season.clone(), view: view.into() }
    }
}

impl Season {
    pub async fn of_tournament(ctx: &Context<'_>, id: AnyTournamentId) -> Result<List<Self>> {
        Ok(ctx.seasons_of(id).await?.into_iter().map(Into::into).collect())
    }

    async fn view(&self, ctx: &Context<'_>) -> Result<&View> {
        let (app, caller) = (ctx.app(), ctx.viewer()?);
        let read = async || season::view(app, caller, self.row.clone()).await.map(Arc::new);
        Ok(self.view.get_or_try_init(read).await?)
    }
}

/// Some of a club's tournaments, whose finishes add up to a table. Anyone can read it, but it counts
/// a private tournament only for the club's staff and for those who played in it.
#[Object]
impl Season {
    /// Its id.
    pub async fn id(&self) -> ID {
        self.row.id.into()
    }

    /// The name to show.
    async fn name(&self) -> &str {
        &self.row.name
    }

    /// The club whose staff run it.
    async fn club(&self, ctx: &Context<'_>) -> Result<Club> {
        Ok(Club::load(ctx, self.row.club).await?.ok_or(Error::NotFound("club"))?)
    }

    /// Whether the staff have marked it as over. It is then not offered for new tournaments.
    async fn is_over(&self) -> bool {
        self.row.is_over
    }

    /// The points of each place from first on. Null if it has a formula.
    async fn points_by_place(&self) -> Option<List<f64>> {
        let Scoring::ByPlace(places) = &self.row.scoring else { return None };
        Some(places.iter().map(|it| it.as_f64()).collect())
    }

    /// The formula for a finish's points. Null if it has points by place.
    async fn points_formula(&self) -> Option<&str> {
        if let Scoring::Formula(formula) = &self.row.scoring { Some(formula) } else { None }
    }

    /// How many of each player's results count, best first. Null if all do.
    async fn best_results(&self) -> Option<u32> {
        self.row.terms.best_results
    }

    /// The points for each tournament played, whether or not its result counts.
    async fn attendance_points(&self) -> f64 {
        self.row.terms.attendance.as_f64()
    }

    /// How many tournaments a player needs in order to qualify.
    async fn min_events(&self) -> u32 {
        self.row.terms.min_events
    }

    /// Whether complete tournaments are left out, because they are private or unlisted.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn is_partial(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.view(ctx).await?.history.is_partial)
    }

    /// Its tournaments that count for the caller, newest first, below any that have not started.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<SeasonTournamentConnection> {
        let view = self.view(ctx).await?;
        let all = view.history.events.iter().rev();
        let all =
            all.map(|it| SeasonTournament { weight: view.weight(it), event: it.clone().into() });
        Ok(page_request(first, after)?.of_list(&Vec::from_iter(all), |it| it.event.0.id)?.into())
    }

    /// The table, most points first, with those who have not qualified below all who have.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn standings(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<SeasonStandingConnection> {
        let request = page_request(first, after)?;
        let table = self.view(ctx).await?.table(ctx.app()).await?;
        let page = table.page(ctx.app(), request).await?;
        Ok(page.filter_map(|row| Some((table.clone(), row))).into())
    }

    /// The points that staff have given or taken away, oldest first.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn adjustments(&self, ctx: &Context<'_>) -> Result<List<SeasonAdjustment>> {
        Ok(self.view(ctx).await?.adjustments.iter().cloned().map(SeasonAdjustment).collect())
    }

    /// Its players, rated from its matches alone, best first.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn ratings(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<RatedPlayerConnection> {
        let history = self.view(ctx).await?.history.clone();
        Ok(history.rated_players(ctx.app(), page_request(first, after)?).await?.into())
    }

    /// Null until one of its tournaments is complete. It never counts a private one.
    #[graphql(directive = weight::apply(WHOLE_CLUB + 3 * UNBATCHED))]
    async fn recap(&self, ctx: &Context<'_>) -> Result<Option<Recap>> {
        Ok(recap::of_season(ctx.app(), self.view(ctx).await?).await?.map(Into::into))
    }

    /// The whole table as CSV. The URL is absolute, and gives the table that its caller sees.
    async fn standings_csv_url(&self, ctx: &Context<'_>) -> String {
        ctx.url(&format!("/seasons/{}/standings.csv", self.row.id))
    }
}

connection!(
    SeasonTournamentConnection,
    SeasonTournamentEdge,
    SeasonTournament,
    |it: SeasonTournament| (it.event.0.id, it)
);

/// A tournament in a season.
#[derive(Clone, SimpleObject)]
struct SeasonTournament {
    /// The tournament.
    event: ClubEvent,
    /// What the points for its places are multiplied by.
    weight: f64,
}

struct SeasonAdjustment(season::Adjustment);

/// Points that staff have given to a player, or taken away.
#[Object]
impl SeasonAdjustment {
    /// For `seasonRemoveAdjustment`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Whose points they are.
    async fn player(&self, ctx: &Context<'_>) -> Result<Player> {
        Ok(Player(ctx.batcher().load(self.0.player_id).await?.ok_or(Error::NotFound("player"))?))
    }

    /// Negative if they were taken away.
    async fn points(&self) -> f64 {
        Points(self.0.hundredths).as_f64()
    }

    /// Why. Anyone can read it.
    async fn reason(&self) -> &str {
        &self.0.reason
    }

    /// When.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }
}

/// What kind of tournament a club's event is.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
enum ClubEventKind {
    /// A `Tournament`.
    Bracket,
    /// A `PokerTournament`.
    Poker,
}

#[derive(Clone)]
pub(super) struct ClubEvent(pub Arc<season::ClubEvent>);

impl From<Arc<season::ClubEvent>> for ClubEvent {
    fn from(event: Arc<season::ClubEvent>) -> Self {
        Self(event)
    }
}

/// One of a club's tournaments, of either kind, in brief.
#[Object]
impl ClubEvent {
    /// The tournament's id.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Which kind of tournament the id is for.
    async fn kind(&self) -> ClubEventKind {
        match self.0.id {
            AnyTournamentId::Bracket(_) => ClubEventKind::Bracket,
            AnyTournamentId::Poker(_) => ClubEventKind::Poker,
        }
    }

    /// The name to show.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Only a complete tournament gives points.
    async fn status(&self) -> TournamentStatus {
        self.0.status.into()
    }

    /// Who can see it.
    async fn visibility(&self) -> TournamentVisibility {
        self.0.visibility.into()
    }

    /// Null until it starts.
    async fn started_at(&self) -> Option<DateTime> {
        self.0.started_at.map(DateTime)
    }
}
