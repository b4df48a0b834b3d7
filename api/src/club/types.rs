use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use async_graphql::{Boxed, Context, Enum, ID, List, Object, SimpleObject, Union};
use podium_service::club::{self, directory};
use podium_service::id::ClubId;
use podium_service::platform::caller::Target;
use podium_service::season::{self, History, LeagueTerms};
use podium_service::{desk, tournament};

use super::DirectoryEntry;
use super::audit::ClubAuditConnection;
use super::directory::DirectoryConnection;
use crate::account::Player;
use crate::batch::Loads;
use crate::desk::{
    PokerLeagueConnection, PokerPointsFormula, PokerTemplate, PokerTournament,
    PokerTournamentConnection,
};
use crate::error::{Failure, Result};
use crate::page::{connection, page_request};
use crate::scalar::DateTime;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::season::{RatedPlayerConnection, Regular, Season, SeasonConnection, WHOLE_CLUB};
use crate::webhook::Webhook;

use crate::tournament::{Tournament, TournamentConnection, TournamentStatus};

/// What someone is in a club.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "club::Role")]
pub(crate) enum ClubRole {
    /// Sees who else is in the club.
    Member,
    /// Also runs its tournaments, and reads and edits its directory.
    Staff,
    /// Also gives roles, imports, merges and reads the audit log.
    Admin,
}

/// A tournament of any kind.
#[derive(Union)]
#[graphql(crate = "async_graphql::upstream")]
enum ClubTournament {
    Bracket(Boxed<Tournament>),
    Poker(Boxed<PokerTournament>),
}

pub(crate) struct Club(pub Arc<club::Club>);

impl Club {
    pub async fn load(ctx: &Context<'_>, id: ClubId) -> Result<Option<Self>> {
        Ok(ctx.batcher().load(id).await?.map(Self))
    }
}

impl Loader<ClubId> for Loads {
    type Value = Arc<club::Club>;
    type Error = Failure;

    async fn load(&self, ids: &[ClubId]) -> Result<HashMap<ClubId, Self::Value>> {
        Ok(club::find(&self.0, ids).await?)
    }
}

/// A group that runs events.
#[Object]
impl Club {
    /// It stays the same when the slug changes.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The name to show.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Its unique name in URLs.
    async fn slug(&self) -> &str {
        &self.0.slug
    }

    /// Whether its unlisted tournaments count in the league table for everyone.
    async fn publishes_league(&self) -> bool {
        self.0.publishes_league
    }

    /// What its screens show now, as its staff have chosen. A poker tournament that is cancelled gives
    /// way to the next one that is created. Null if the caller may not see it.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn current_tournament(&self, ctx: &Context<'_>) -> Result<Option<ClubTournament>> {
        let Some(current) = &self.0.current_tournament else { return Ok(None) };
        if let Ok(id) = current.parse() {
            return Ok(tournament::find(ctx.app(), ctx.viewer()?, id)
                .await?
                .map(|it| Boxed(Tournament::from(it)).into()));
        }
        if let Ok(id) = current.parse() {
            let found = desk::find(ctx.app(), ctx.viewer()?, id).await?;
            return Ok(found.map(|it| Boxed(PokerTournament::new(ctx.app(), it)).into()));
        }
        Ok(None)
    }

    /// Its bracket tournaments, newest first: all of them for its staff, and else the public ones.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<TournamentConnection> {
        let page = page_request(first, after)?;
        Ok(tournament::list_of_club(ctx.app(), ctx.viewer()?, self.0.id, page).await?.into())
    }

    /// Its poker tournaments, newest first: all of them for its staff, and else the public ones.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn poker_tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only those with this status.")] status: Option<TournamentStatus>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PokerTournamentConnection> {
        let scope = desk::Scope::Club(self.0.id, ctx.viewer()?);
        let page = page_request(first, after)?;
        PokerTournamentConnection::of(ctx, scope, status, page).await
    }

    /// Staff only. The templates for its poker tournaments, by name.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn poker_templates(&self, ctx: &Context<'_>) -> Result<Option<List<PokerTemplate>>> {
        let found = desk::template::list(ctx.app(), ctx.viewer()?, self.0.id).await?;
        Ok(found.map(|all| all.into_iter().map(PokerTemplate).collect()))
    }

    /// The league table, most points first, over its complete poker tournaments. Private
    /// ones never count, and unlisted ones count for members, for players in its directory and for their
    /// API keys, or with `publishesLeague` for all.
    #[graphql(directive = weight::apply(50 * UNBATCHED))]
    async fn poker_leaderboard(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only tournaments that started at this time or later.")] from: Option<
            DateTime,
        >,
        #[graphql(desc = "Only tournaments that started before this time.")] until: Option<
            DateTime,
        >,
        #[graphql(desc = "Left out, each tournament's own.")] formula: Option<PokerPointsFormula>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PokerLeagueConnection> {
        let terms = LeagueTerms {
            from: from.map(|time| time.0),
            until: until.map(|time| time.0),
            formula: formula.map(Into::into),
        };
        let page = page_request(first, after)?;
        Ok(season::leaderboard(ctx.app(), ctx.viewer()?, &self.0, terms, page).await?.into())
    }

    /// Its seasons, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn seasons(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<SeasonConnection> {
        Ok(season::list(ctx.app(), self.0.id, page_request(first, after)?).await?.into())
    }

    /// Its newest season that is not over, which is the one to offer for a new tournament.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn current_season(&self, ctx: &Context<'_>) -> Result<Option<Season>> {
        Ok(season::current(ctx.app(), self.0.id).await?.map(Into::into))
    }

    /// Its players, best first, rated from all of its matches that count for the caller.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn ratings(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<RatedPlayerConnection> {
        let history = History::for_caller(ctx.app(), ctx.viewer()?, &self.0).await?;
        Ok(history.rated_players(ctx.app(), page_request(first, after)?).await?.into())
    }

    /// A player's past here. Null unless they are in a started tournament that counts for the caller.
    #[graphql(directive = weight::apply(WHOLE_CLUB))]
    async fn regular(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The player.")] player_id: ID,
    ) -> Result<Option<Regular>> {
        let Ok(id) = player_id.parse() else { return Ok(None) };
        Ok(season::regular(ctx.app(), ctx.viewer()?, &self.0, id).await?.map(Regular))
    }

    /// What the caller is here. Null for an outsider.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn viewer_role(&self, ctx: &Context<'_>) -> Result<Option<ClubRole>> {
        Ok(club::role(ctx.app(), ctx.viewer()?, self.0.id).await?.map(Into::into))
    }

    /// Staff only. Whoever has it can join with `clubJoin`.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn invite_code(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        Ok(club::invite_code(ctx.app(), ctx.viewer()?, &self.0).await?)
    }

    /// Members only. Everyone in the club, its staff included.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn members(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<ClubMemberConnection>> {
        let page = page_request(first, after)?;
        Ok(club::members(ctx.app(), ctx.viewer()?, self.0.id, page).await?.map(Into::into))
    }

    /// Staff only. With `search`, best match first; without, most recently active first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn directory(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Starts of words in a name or nickname, ignoring case and accents.")]
        search: Option<String>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<DirectoryConnection>> {
        let search = search.unwrap_or_default();
        let page = page_request(first, after)?;
        Ok(directory::search(ctx.app(), ctx.viewer()?, self.0.id, &search, page)
            .await?
            .map(Into::into))
    }

    /// Staff only. The entry whose QR code was scanned.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn scanned_entry(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "What the code says: `podium://player/…`.")] text: String,
    ) -> Result<Option<DirectoryEntry>> {
        Ok(directory::find_by_badge(ctx.app(), ctx.viewer()?, self.0.id, &text)
            .await?
            .map(DirectoryEntry))
    }

    /// The whole directory as CSV; the URL is absolute and needs a staff token.
    async fn directory_csv_url(&self, ctx: &Context<'_>) -> String {
        ctx.app().url(&format!("/clubs/{}/directory.csv", self.0.id))
    }

    /// Admins only. The changes to the directory, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn audit_log(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<ClubAuditConnection>> {
        let page = page_request(first, after)?;
        Ok(directory::audit_log(ctx.app(), ctx.viewer()?, self.0.id, page).await?.map(Into::into))
    }

    /// They get the events of all its tournaments. Null to all but its admins.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn webhooks(&self, ctx: &Context<'_>) -> Result<Option<List<Webhook>>> {
        Webhook::of(ctx, Target::Club(self.0.id)).await
    }
}

/// Someone in a club.
#[derive(SimpleObject)]
struct ClubMember {
    /// Who they are.
    player: Player,
    /// What they are here.
    role: ClubRole,
    /// When they joined.
    joined_at: DateTime,
}

connection!(ClubMemberConnection, ClubMemberEdge, ClubMember, |it: club::Membership| {
    (
        it.player.id,
        ClubMember {
            player: Player(it.player),
            role: it.role.into(),
            joined_at: DateTime(it.joined_at),
        },
    )
});

/// One of the caller's clubs.
#[derive(SimpleObject)]
pub(crate) struct ClubMembership {
    /// The club.
    pub club: Club,
    /// What the caller is there.
    pub role: ClubRole,
}
