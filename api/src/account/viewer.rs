use crate::page::page_request;
use async_graphql::{Context, List, Object};
use podium_service::account::{self, Profile, credential};
use podium_service::badge::CareerScope;
use podium_service::tournament::lfg::acquaintance::{Trust, trusted};
use podium_service::tournament::{self, Filter};
use podium_service::{PageRequest, Session, club, desk, game, hand, notification};
use tokio::sync::OnceCell;

use super::credential::Credential;
use super::key::ApiKey;
use super::{Player, PlayerConnection};
use crate::badge::Career;
use crate::club::{Club, ClubMembership};
use crate::desk::PokerTournamentConnection;
use crate::error::Result;
use crate::game::{Game, GameConnection};
use crate::hand::{HandCollectionConnection, HandConnection, HandTag};
use crate::notification::{NotificationConnection, NotificationSetting};
use crate::scalar::DateTime;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::tournament::{Match, TournamentConnection, TournamentStatus};

/// The signed-in player. The profile is read only for the fields that need it, so that the other
/// fields work while the database is down.
pub(crate) struct Viewer {
    session: Session,
    profile: OnceCell<Profile>,
}

impl From<Profile> for Viewer {
    fn from(profile: Profile) -> Self {
        Self { session: profile.session.clone(), profile: profile.into() }
    }
}

impl Viewer {
    pub fn of(session: Session) -> Self {
        Self { session, profile: OnceCell::new() }
    }

    async fn profile(&self, ctx: &Context<'_>) -> Result<&Profile> {
        Ok(self.profile.get_or_try_init(|| account::profile(ctx.app(), &self.session)).await?)
    }
}

/// What only the caller may know of themself.
#[Object]
impl Viewer {
    /// The caller, as others see them.
    async fn player(&self, ctx: &Context<'_>) -> Result<Player> {
        Ok(Player(match self.profile.get() {
            Some(profile) => profile.player.clone(),
            None => account::player_or_token_fallback(ctx.app(), &self.session).await?,
        }))
    }

    /// The name that they sign in with, which nobody else sees. Null if they have no password.
    async fn username(&self, ctx: &Context<'_>) -> Result<Option<&str>> {
        Ok(self.profile(ctx).await?.username.as_deref())
    }

    /// Whether this server lets them create tournaments and clubs.
    async fn can_create_tournaments(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.profile(ctx).await?.can_create)
    }

    /// Whether they are an admin of this server.
    async fn is_server_admin(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.profile(ctx).await?.is_admin)
    }

    /// The IANA time zone that their new tournaments have by default. While it is null, that is UTC.
    async fn time_zone(&self, ctx: &Context<'_>) -> Result<Option<&str>> {
        Ok(self.profile(ctx).await?.time_zone.as_deref())
    }

    /// All their ways in, oldest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn credentials(&self, ctx: &Context<'_>) -> Result<List<Credential>> {
        Ok(credential::list(ctx.app(), &self.session).await?.into_iter().map(Into::into).collect())
    }

    /// Their API keys, oldest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn api_keys(&self, ctx: &Context<'_>) -> Result<List<ApiKey>> {
        Ok(account::key::list(ctx.app(), &self.session).await?.into_iter().map(ApiKey).collect())
    }

    /// A JSON file of all that is kept about them. Fetch it with their token.
    async fn data_export_url(&self, ctx: &Context<'_>) -> String {
        ctx.app().url(podium_service::privacy::EXPORT_PATH)
    }

    /// When the token stops working. `tokenRefresh` gives a new one.
    async fn token_expires_at(&self) -> DateTime {
        DateTime(self.session.expires_at)
    }

    /// The same as their player's, from all their tournaments.
    async fn career(&self, ctx: &Context<'_>) -> Result<Career> {
        Career::load(ctx, self.session.player, CareerScope::Whole).await
    }

    /// The tournaments that they organise or play in, whatever their visibility, newest first.
    async fn tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Words that the name must have, ignoring case and accents.")]
        search: Option<String>,
        #[graphql(desc = "Only those with this status.")] status: Option<TournamentStatus>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<TournamentConnection> {
        let filter = Filter { search, status: status.map(Into::into) };
        let page = page_request(first, after)?;
        Ok(TournamentConnection::from(
            tournament::list_own(ctx.app(), &self.session, filter, page).await?,
        ))
    }

    /// The poker tournaments that they have entered, whatever their visibility, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn poker_tournaments(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Only those with this status.")] status: Option<TournamentStatus>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PokerTournamentConnection> {
        let page = page_request(first, after)?;
        PokerTournamentConnection::of(ctx, desk::Scope::Own(&self.session), status, page).await
    }

    /// The clubs that they are in, in the order in which they joined.
    async fn clubs(&self, ctx: &Context<'_>) -> Result<List<ClubMembership>> {
        let clubs = club::memberships(ctx.app(), &self.session).await?;
        Ok(clubs
            .into_iter()
            .map(|(club, role)| ClubMembership { club: Club(club), role: role.into() })
            .collect())
    }

    /// The caller's live game, on whichever device it was started.
    async fn ongoing_game(&self, ctx: &Context<'_>) -> Result<Option<Game>> {
        Ok(game::game_of(ctx.app(), self.session.player, game::Status::Live).await?.map(Game))
    }

    /// The game of theirs that is waiting for an opponent.
    async fn waiting_game(&self, ctx: &Context<'_>) -> Result<Option<Game>> {
        Ok(game::game_of(ctx.app(), self.session.player, game::Status::Waiting).await?.map(Game))
    }

    /// Finished games, newest first.
    async fn games(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 3, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<GameConnection> {
        let page = PageRequest::new(first.unwrap_or(3), after.as_deref())?;
        Ok(GameConnection::from(game::history(ctx.app(), &self.session, page).await?))
    }

    /// Their poker hands, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn hands(
        &self,
        ctx: &Context<'_>,
        #[graphql(
            desc = "The starts of words in the title, tags, names, stakes, board, or the hero's position and cards (`AK`, `AsKh`)."
        )]
        search: Option<String>,
        #[graphql(desc = "Only those with all these tags.")] tags: Option<Vec<String>>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<HandConnection> {
        let page = page_request(first, after)?;
        let filter = hand::Filter { search, tags: tags.unwrap_or_default(), collection: None };
        Ok(HandConnection::from(hand::list(ctx.app(), &self.session, filter, page).await?))
    }

    /// Their collections of hands, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn hand_collections(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<HandCollectionConnection> {
        let page = page_request(first, after)?;
        Ok(HandCollectionConnection::from(hand::collections(ctx.app(), &self.session, page).await?))
    }

    /// Up to 200 of the tags on their hands, the most used first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn hand_tags(&self, ctx: &Context<'_>) -> Result<List<HandTag>> {
        let counts = hand::tag_counts(ctx.app(), &self.session).await?;
        Ok(counts.into_iter().map(|(name, hand_count)| HandTag { name, hand_count }).collect())
    }

    /// Those of the last 90 days, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn notifications(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
        #[graphql(default, desc = "Whether to leave out those that have been read.")]
        only_unread: bool,
    ) -> Result<NotificationConnection> {
        let page = page_request(first, after)?;
        Ok(NotificationConnection::from(
            notification::list(ctx.app(), &self.session, only_unread, page).await?,
        ))
    }

    /// How many of them are unread.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn unread_notification_count(&self, ctx: &Context<'_>) -> Result<u64> {
        Ok(notification::unread_count(ctx.app(), &self.session).await?)
    }

    /// A switch for each kind.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn notification_settings(&self, ctx: &Context<'_>) -> Result<List<NotificationSetting>> {
        Ok(notification::settings(ctx.app(), &self.session)
            .await?
            .into_iter()
            .map(Into::into)
            .collect())
    }

    /// Those who may put the caller in their group without asking.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn trusted_players(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PlayerConnection> {
        let page = page_request(first, after)?;
        Ok(PlayerConnection::from(trusted(ctx.app(), &self.session, Trust::Given, page).await?))
    }

    /// Those whom the caller may add with `lfgQuickAdd`.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn trusted_by(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PlayerConnection> {
        let page = page_request(first, after)?;
        Ok(PlayerConnection::from(trusted(ctx.app(), &self.session, Trust::Received, page).await?))
    }

    /// The match that they are playing or waiting for, in any tournament.
    async fn next_match(&self, ctx: &Context<'_>) -> Result<Option<Match>> {
        Ok(tournament::own_next_match(ctx.app(), &self.session).await?.and_then(Match::found))
    }
}
