//! A club's tournaments of both kinds, and which of them count for whom.
//!
//! Public tournaments count for everyone. Unlisted ones count for the club's members and the people
//! in its directory, or for everyone if the club publishes its league. A private one counts only for
//! the club's staff and for those who played in it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::{desk, tournament};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};
use uuid::Uuid;

use super::record;
use crate::club::{self, Club, Role};
use crate::id::{ClubId, DeskId, MalformedId, TournamentId};
use crate::platform::caller::Target;
use crate::tournament::{Status, Visibility};
use crate::{App, Caller, Result};

/// A tournament of either kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum AnyTournamentId {
    Bracket(TournamentId),
    Poker(DeskId),
}

/// One of a club's tournaments.
#[derive(Debug)]
pub struct ClubEvent {
    pub id: AnyTournamentId,
    pub name: String,
    pub status: Status,
    pub visibility: Visibility,
    pub started_at: Option<DateTime<Utc>>,
    pub(super) revision: i64,
}

/// Some of a club's tournaments.
#[derive(Debug, Clone)]
pub struct History {
    /// In the order in which they started. Those that have not started come last.
    pub events: Vec<Arc<ClubEvent>>,
    /// Whether complete tournaments have been left out because they are hidden from the caller.
    pub is_partial: bool,
}

impl History {
    /// Lists all of a club's tournaments. It checks no permission.
    pub(crate) async fn of(app: &App, club: ClubId) -> Result<Self> {
        type Row = (Uuid, String, Status, Visibility, Option<DateTime<Utc>>, i64);
        macro_rules! events {
            ($table:ident, $kind:ident) => {{
                use $table::Column as C;
                let columns = [C::Id, C::Name, C::Status, C::Visibility, C::StartedAt, C::Revision];
                let query = $table::Entity::find().select_only().columns(columns);
                let rows: Vec<Row> =
                    query.filter(C::ClubId.eq(club)).into_tuple().all(&app.db.reader).await?;
                rows.into_iter().map(|(id, name, status, visibility, started_at, revision)| {
                    let id = AnyTournamentId::$kind(id.into());
                    Arc::new(ClubEvent { id, name, status, visibility, started_at, revision })
                })
            }};
        }
        let mut events = Vec::from_iter(events!(tournament, Bracket).chain(events!(desk, Poker)));
        events.sort_unstable_by_key(|it| (it.started_at.is_none(), it.started_at, it.id.uuid()));
        Ok(Self { events, is_partial: false })
    }

    /// Lists the tournaments of a club that count for the caller.
    #[crate::boxed]
    pub async fn for_caller(app: &App, caller: &Caller, club: &Club) -> Result<Self> {
        Self::of(app, club.id).await?.seen_by(app, caller, club).await
    }

    pub(crate) fn filter(mut self, is_kept: impl Fn(&ClubEvent) -> bool) -> Self {
        self.events.retain(|event| is_kept(event));
        self
    }

    /// Like `filter`, but notes whether anything complete was left out.
    pub(super) fn hide_unless(mut self, is_shown: impl Fn(&ClubEvent) -> bool) -> Self {
        self.is_partial |= self.events.iter().any(|it| it.is_complete() && !is_shown(it));
        self.filter(is_shown)
    }

    /// Keeps the tournaments that count for the caller.
    pub(super) async fn seen_by(self, app: &App, caller: &Caller, club: &Club) -> Result<Self> {
        if self.events.iter().all(|it| it.visibility == Visibility::Public) {
            return Ok(self);
        }
        let viewer = caller.viewer_of(Target::Club(club.id), None);
        if club::role(app, &viewer, club.id).await? >= Some(Role::Staff) {
            return Ok(self);
        }
        let mut played = Vec::new();
        if let Some(player) = viewer.player() {
            let private = self.clone().filter(ClubEvent::is_private).under_way().events;
            for (event, record) in private.iter().zip(record::of(app, &private).await?) {
                played.extend(record.entry(player).map(|_| event.id));
            }
        }
        let counts_unlisted = counts_unlisted(app, caller, club).await?;
        Ok(self.hide_unless(|event| event.is_listed(counts_unlisted) || played.contains(&event.id)))
    }

    /// Keeps the tournaments that have started and were not cancelled.
    pub(super) fn under_way(self) -> Self {
        self.filter(|event| matches!(event.status, Status::Running | Status::Complete))
    }

    /// Keeps the tournaments that started before this one, or all of them if it has not started.
    pub(super) fn before(mut self, id: TournamentId) -> Self {
        let own = self.events.iter().position(|it| it.id == AnyTournamentId::Bracket(id));
        self.events.truncate(own.unwrap_or(usize::MAX));
        self
    }
}

/// Whether a club's unlisted tournaments count for the caller. An API key counts as its owner.
pub(super) async fn counts_unlisted(app: &App, caller: &Caller, club: &Club) -> Result<bool> {
    match caller.as_owner().player() {
        _ if club.publishes_league => Ok(true),
        Some(player) => club::includes(&app.db.reader, club.id, player).await,
        None => Ok(false),
    }
}

impl ClubEvent {
    pub(crate) fn is_complete(&self) -> bool {
        self.status == Status::Complete
    }

    pub(crate) fn is_private(&self) -> bool {
        self.visibility == Visibility::Private
    }

    /// Whether the tournament is public, or is unlisted and such tournaments count.
    pub(crate) fn is_listed(&self, counts_unlisted: bool) -> bool {
        self.visibility == Visibility::Public || counts_unlisted && !self.is_private()
    }
}

impl AnyTournamentId {
    /// The id without its kind, which is still unique.
    pub(crate) fn uuid(self) -> Uuid {
        let (Self::Bracket(TournamentId(id)) | Self::Poker(DeskId(id))) = self;
        id
    }
}

impl FromStr for AnyTournamentId {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        text.parse().map(Self::Bracket).or_else(|_| text.parse().map(Self::Poker))
    }
}

impl fmt::Display for AnyTournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bracket(id) => id.fmt(f),
            Self::Poker(id) => id.fmt(f),
        }
    }
}
