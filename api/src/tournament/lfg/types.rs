use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use async_graphql::{Context, ID, List, Object, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::PageRequest;
use podium_service::id::{ClubId, PlayerId};
use podium_service::tournament::lfg::{self, Cursor, Group, Step, View};

use super::profile::{LfgMember, LfgRole};
use crate::batch::Loads;
use crate::club::Club;
use crate::error::{Failure, Result};
use crate::page::connection;
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;
use crate::subscription::events;
use crate::tournament::{Team, Tournament, Whole};

connection!(LfgGroupConnection, LfgGroupEdge, LfgGroup, |it: LfgGroup| (Cursor::of(&it.group), it));

#[derive(Clone, PartialEq, Eq, Hash)]
struct ClubsOf(PlayerId);

/// Only the viewer's clubs are ever loaded, so a batch has a single key.
impl Loader<ClubsOf> for Loads {
    type Value = Vec<ClubId>;
    type Error = Failure;

    async fn load(&self, keys: &[ClubsOf]) -> Result<HashMap<ClubsOf, Vec<ClubId>>> {
        let Some(key) = keys.first() else { return Ok(HashMap::new()) };
        Ok(HashMap::from([(key.clone(), lfg::clubs_of(&self.0, key.0).await?)]))
    }
}

/// The viewer is asked for only when a field needs them, so a query for `isOpen` can be shared.
pub(crate) struct Lfg {
    whole: Whole,
    view: Option<Arc<View>>,
}

impl From<Whole> for Lfg {
    fn from(whole: Whole) -> Self {
        Self { whole, view: None }
    }
}

impl From<Arc<View>> for Lfg {
    fn from(view: Arc<View>) -> Self {
        Self { whole: view.tournament.clone(), view: Some(view) }
    }
}

impl Lfg {
    pub async fn view(&self, ctx: &Context<'_>) -> Result<Arc<View>> {
        if let Some(view) = &self.view {
            return Ok(view.clone());
        }
        let viewer = ctx.viewer()?.player();
        let clubs = match viewer {
            Some(player) => ctx.batcher().load(ClubsOf(player)).await?.unwrap_or_default(),
            None => Vec::new(),
        };
        Ok(Arc::new(View::new(ctx.app(), self.whole.clone(), viewer, clubs)))
    }
}

/// A tournament's queue of players who are looking for a team, as the caller sees it.
#[Object]
impl Lfg {
    /// The tournament.
    async fn tournament(&self) -> Tournament {
        self.whole.clone().into()
    }

    /// True while registration is, unless it is an invitational, is for lone players or has this switched
    /// off. While it is false there are no groups, and the `lfg…` mutations are a CONFLICT.
    async fn is_open(&self, ctx: &Context<'_>) -> bool {
        let header = self.whole.header.clone();
        ctx.by_clock(move |now| lfg::is_open(&header, now))
    }

    /// When anything in the queue last changed. Null if nobody has ever joined.
    async fn updated_at(&self) -> Option<DateTime> {
        self.whole.header.lfg_changed_at.map(DateTime)
    }

    /// Null once it is full: its players are then found as the tournament's `viewerTeam`.
    async fn own_group(&self, ctx: &Context<'_>) -> Result<Option<LfgGroup>> {
        let view = self.view(ctx).await?;
        Ok(view.own().map(|own| LfgGroup::new(&view, own.clone())))
    }

    /// The other groups that the caller may see and that would fit with theirs, the most recently active first.
    async fn groups(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 50, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<LfgGroupConnection> {
        let view = self.view(ctx).await?;
        let page = view.groups(PageRequest::new(first.unwrap_or(50), after.as_deref())?);
        Ok(LfgGroupConnection::from(page.filter_map(|group| Some(LfgGroup::new(&view, group)))))
    }

    /// The groups that the caller's likes.
    async fn likes_given(&self, ctx: &Context<'_>) -> Result<List<LfgGroup>> {
        let view = self.view(ctx).await?;
        Ok(view.likes_given().into_iter().map(|group| LfgGroup::new(&view, group)).collect())
    }

    /// The groups that like the caller's, whatever their visibility.
    async fn likes_received(&self, ctx: &Context<'_>) -> Result<List<LfgGroup>> {
        let view = self.view(ctx).await?;
        Ok(view.likes_received().into_iter().map(|group| LfgGroup::new(&view, group)).collect())
    }
}

#[derive(Clone)]
pub(crate) struct LfgGroup {
    pub view: Arc<View>,
    pub group: Arc<Group>,
}

impl LfgGroup {
    pub fn new(view: &Arc<View>, group: Arc<Group>) -> Self {
        Self { view: view.clone(), group }
    }
}

/// A lone player, or a registered team with room, that is looking for others.
#[Object]
impl LfgGroup {
    /// After a merge, the group of the surviving team keeps its id.
    pub async fn id(&self) -> ID {
        self.view.key(&self.group).into()
    }

    /// The longest-standing first.
    async fn members(&self) -> List<LfgMember> {
        self.view.members(&self.group).into_iter().map(Into::into).collect()
    }

    /// Null until the group is a registered team.
    async fn team(&self) -> Option<Team> {
        self.view.team(&self.group).map(|seed| Team::new(&self.view.tournament, seed))
    }

    /// When it last joined, refreshed or grew by a merge.
    async fn active_at(&self) -> DateTime {
        DateTime(self.group.active_at)
    }

    /// Who can see it, from when. Empty if it is public. Null to all but its members.
    async fn visibility(&self) -> Option<List<LfgVisibilityStep>> {
        Some(self.view.steps(&self.group)?.iter().copied().map(LfgVisibilityStep).collect())
    }

    /// The caller's part in it, if it is theirs.
    async fn viewer_role(&self, ctx: &Context<'_>) -> Result<Option<LfgRole>> {
        let viewer = ctx.viewer()?.player();
        let members = self.view.members(&self.group);
        Ok(members.iter().find(|it| Some(it.player.id) == viewer).map(|it| it.role.into()))
    }

    /// Whether the caller's group likes it.
    async fn is_liked(&self) -> bool {
        self.view.likes(&self.group)
    }

    /// Whether it likes the caller's group, which can then accept it.
    async fn likes_viewer(&self) -> bool {
        self.view.is_liked_by(&self.group)
    }
}

struct LfgVisibilityStep(Step);

/// From some time on, more people can see a group.
#[Object]
impl LfgVisibilityStep {
    /// Its members. Null is everyone.
    async fn club(&self, ctx: &Context<'_>) -> Result<Option<Club>> {
        let Some(id) = self.0.club else { return Ok(None) };
        Club::load(ctx, id).await
    }

    /// Null is from the first.
    async fn starts_at(&self) -> Option<DateTime> {
        self.0.at.map(DateTime)
    }
}

#[derive(Default)]
pub(super) struct QueueSubscription;

#[Subscription]
impl QueueSubscription {
    /// The caller's whole view of a queue: now, and again whenever anything in it changes.
    async fn lfg_updated(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament.")] tournament_id: ID,
    ) -> Result<impl Stream<Item = Lfg> + use<>> {
        let open = async {
            Ok(lfg::watch(ctx.app(), ctx.viewer()?, target(&tournament_id, "tournament")?).await?)
        };
        Ok(events(ctx.scope(), open).await?.map(|event| Lfg::from(event.subject.clone())))
    }
}
