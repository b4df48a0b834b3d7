use std::sync::Arc;

use async_graphql::{Context, Enum, ID, Object, SimpleObject};
use podium_service::hand::{self, video};
use podium_service::notification::{self, Facts, Named};
use podium_service::platform::event::Guarded;
use podium_service::tournament;

use crate::account::Player;
use crate::error::Result;
use crate::hand::Hand;
use crate::hand::video::Export;
use crate::page::connection;
use crate::scalar::DateTime;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::tournament::{LeftOutReason, Match, Team, Tournament};

connection!(
    NotificationConnection,
    NotificationEdge,
    Notification,
    |it: notification::Notification| (it.sequence, Notification(it))
);

/// What a notification is about. More kinds may be added.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "notification::Kind")]
pub(super) enum NotificationKind {
    /// `player` liked the recipient's group in `tournament`.
    LfgLiked,
    /// A merge, a quick-add or a sub gave `team` a new line-up, with the recipient in it.
    LfgTeamFormed,
    /// `team` has new chat messages. At most one is unread for each team.
    LfgChatMessage,
    /// `tournament` started without the team called `teamName`, for `leftOutReason`.
    TeamLeftOut,
    /// `team` can check in.
    CheckInOpen,
    /// `team` can play `match` against the team called `opponentName`.
    MatchReady,
    /// `team` is to go to the station called `stationName` for `match`.
    MatchCalled,
    /// The opponent has reported `match`, for `team` to confirm or dispute.
    ResultProposed,
    /// The opponent has disputed what `team` reported for `match`. Organisers get this too.
    ResultDisputed,
    /// `tournament` is complete, and has its recaps.
    RecapReady,
    /// `export`, a video of `hand`, is done.
    ExportDone,
    /// `player` commented on `hand`.
    HandComment,
    /// The receiver of a webhook that you made or last changed is gone, so it was disabled.
    WebhookDisabled,
}

/// Whether the caller gets one kind of notification.
#[derive(SimpleObject)]
pub(crate) struct NotificationSetting {
    /// The kind.
    kind: NotificationKind,
    /// When it is off, that kind comes neither to the inbox nor by push.
    is_enabled: bool,
}

impl From<(notification::Kind, bool)> for NotificationSetting {
    fn from((kind, is_enabled): (notification::Kind, bool)) -> Self {
        Self { kind: kind.into(), is_enabled }
    }
}

pub(crate) struct Notification(pub notification::Notification);

fn name<Id>(of: &Option<Named<Id>>) -> Option<&str> {
    of.as_ref().map(|it| it.name.as_str())
}

impl Notification {
    fn facts(&self) -> &Facts {
        &self.0.facts
    }

    async fn whole(&self, ctx: &Context<'_>) -> Result<Option<Arc<tournament::Tournament>>> {
        let (Some(named), viewer) = (&self.facts().tournament, ctx.viewer()?) else {
            return Ok(None);
        };
        Ok(ctx.batcher().load(named.id).await?.filter(|whole| whole.is_visible_to(viewer)))
    }
}

/// Something that concerns the caller. Its kind and names are enough to word it in any language, and
/// stay as they were. The objects show the present, and are null once they are gone or hidden.
#[Object]
impl Notification {
    /// Its id.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// It rises within the caller's inbox. Pass it as `afterSequence`.
    async fn sequence(&self) -> i32 {
        self.0.sequence
    }

    /// What it is about.
    async fn kind(&self) -> NotificationKind {
        self.0.kind.into()
    }

    /// A line of English.
    async fn text(&self) -> String {
        self.0.text()
    }

    /// The page of the front end that shows what it is about.
    async fn url(&self, ctx: &Context<'_>) -> String {
        self.0.url(ctx.app())
    }

    /// When that happened.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }

    /// Null while it is unread.
    async fn read_at(&self) -> Option<DateTime> {
        self.0.read_at.map(DateTime)
    }

    /// The tournament that it is about.
    async fn tournament(&self, ctx: &Context<'_>) -> Result<Option<Tournament>> {
        Ok(self.whole(ctx).await?.map(Into::into))
    }

    /// Its name.
    async fn tournament_name(&self) -> Option<&str> {
        name(&self.facts().tournament)
    }

    /// The caller's team there, unless they hear of it as an organiser.
    async fn team(&self, ctx: &Context<'_>) -> Result<Option<Team>> {
        let found = self.whole(ctx).await?.zip(self.facts().team.as_ref());
        Ok(found.and_then(|(whole, team)| Some(Team::new(&whole, whole.teams.seed_of(team.id)?))))
    }

    /// Its name.
    async fn team_name(&self) -> Option<&str> {
        name(&self.facts().team)
    }

    /// The match that it is about.
    async fn r#match(&self, ctx: &Context<'_>) -> Result<Option<Match>> {
        let found = self.whole(ctx).await?.zip(self.facts().r#match);
        Ok(found.and_then(|(whole, id)| Match::by_id(&whole, id)))
    }

    /// The other team in it.
    async fn opponent_name(&self) -> Option<&str> {
        name(&self.facts().opponent)
    }

    /// The station that it is called to.
    async fn station_name(&self) -> Option<&str> {
        self.facts().station.as_deref()
    }

    /// Who liked or commented.
    async fn player(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        let Some(player) = &self.facts().player else { return Ok(None) };
        Ok(ctx.batcher().load(player.id).await?.map(Player))
    }

    /// Their name.
    async fn player_name(&self) -> Option<&str> {
        name(&self.facts().player)
    }

    /// Why the team was left out.
    async fn left_out_reason(&self) -> Option<LeftOutReason> {
        self.facts().reason.map(Into::into)
    }

    /// The caller's hand that it is about.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn hand(&self, ctx: &Context<'_>) -> Result<Option<Hand>> {
        let Some(id) = self.facts().hand else { return Ok(None) };
        Ok(hand::find(ctx.app(), ctx.viewer()?, hand::Key::Own(id)).await?.map(Hand))
    }

    /// Its title, if it has one.
    async fn hand_title(&self) -> Option<&str> {
        self.facts().hand_title.as_deref()
    }

    /// The video that is done.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn export(&self, ctx: &Context<'_>) -> Result<Option<Export>> {
        let Some(id) = self.facts().export else { return Ok(None) };
        Ok(video::find(ctx.app(), ctx.viewer()?, id).await?.map(Export))
    }
}
