//! A hand as one caller may see it, and the one place that decides that.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_desk::ActionNumber;
use podium_entity::hand::{Column, Entity, Model};
use podium_holdem::{ErrorKind, Replay, Visibility};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, Select};

use crate::desk::ActionId;
use crate::id::{CollectionId, HandId, LinkId, MalformedId, PlayerId};
use crate::{App, Caller, Error, Result};

/// How a hand is reached. The API shows the key that was used as the hand's id.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Own(HandId),
    Link(LinkId),
}

#[derive(Debug, Clone)]
pub struct Hand {
    pub key: Key,
    /// The hand as it was played. If `key` is a link, hidden cards and names have been removed.
    pub play: podium_holdem::Hand,
    /// What the hand's link and videos show.
    pub visibility: Visibility,
    /// The database row. Its `record` is empty, so that hidden cards can't be read from here.
    pub(crate) row: Model,
}

/// Identifies a hand that the caller may see, for use as a key in batched loads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Handle {
    pub(crate) id: HandId,
    pub(crate) revision: i32,
}

/// Finds a hand. Returns `None` if the caller may not see it.
#[crate::boxed]
pub async fn find(app: &App, caller: &Caller, key: Key) -> Result<Option<Arc<Hand>>> {
    let row = key.select(caller).one(&app.db.reader).await?;
    row.map(|row| Hand::load(row, key)).transpose()
}

impl Key {
    /// Selects the hand's row, if this key gives the caller access to it.
    pub(super) fn select(self, caller: &Caller) -> Select<Entity> {
        match self {
            Self::Own(id) => Entity::find_by_id(id).filter(Column::OwnerId.is_in(caller.player())),
            Self::Link(link) => Entity::find().filter(Column::Link.eq(link)),
        }
    }
}

impl Hand {
    pub(super) fn load(mut row: Model, key: Key) -> Result<Arc<Self>> {
        let play: podium_holdem::Hand = serde_json::from_value(row.record.take())?;
        let visibility = serde_json::from_value(row.visibility.take())?;
        let play = match key {
            Key::Own(_) => play,
            Key::Link(_) => play.masked(visibility).map_err(Error::internal)?,
        };
        Ok(Arc::new(Self { key, play, visibility, row }))
    }

    pub(super) fn load_own(row: Model) -> Result<Arc<Self>> {
        let key = Key::Own(row.id);
        Self::load(row, key)
    }

    /// Whether this is the owner's view, in which nothing is masked.
    pub fn is_whole(&self) -> bool {
        matches!(self.key, Key::Own(_))
    }

    pub fn is_owned_by(&self, caller: &Caller) -> bool {
        caller.player() == Some(self.row.owner_id)
    }

    pub fn replay(&self) -> Result<Replay> {
        let visibility = if self.is_whole() { Visibility::EVERYTHING } else { self.visibility };
        Replay::new(&self.play, visibility).map_err(Error::internal)
    }

    pub fn title(&self) -> Option<&str> {
        self.row.title.as_deref()
    }

    /// The hand's owner. The owner is one of the players, so this is `None` when names are hidden.
    pub fn owner(&self) -> Option<PlayerId> {
        self.shows_names().then_some(self.row.owner_id)
    }

    /// The bust that the hand is attached to. A bust names its players, so this is `None` when
    /// names are hidden.
    pub fn bust(&self) -> Option<ActionId> {
        let number = ActionNumber(self.row.desk_action? as u32);
        self.shows_names().then_some(ActionId { tournament: self.row.desk_id?, number })
    }

    pub fn link(&self) -> Option<LinkId> {
        self.row.link
    }

    pub fn url(&self, app: &App) -> Option<String> {
        self.link().map(|link| app.url(&format!("/hands/{link}")))
    }

    /// The hand's collection. The library is private, so this is `None` in a shared view.
    pub fn collection(&self) -> Option<CollectionId> {
        self.row.collection_id.filter(|_| self.is_whole())
    }

    pub fn own_id(&self) -> Option<HandId> {
        self.is_whole().then_some(self.row.id)
    }

    pub fn handle(&self) -> Handle {
        Handle { id: self.row.id, revision: self.row.revision }
    }

    pub fn like_count(&self) -> i32 {
        self.row.like_count
    }

    pub fn comment_count(&self) -> i32 {
        self.row.comment_count
    }

    pub fn created_at(&self) -> DateTime<Utc> {
        self.row.created_at
    }

    /// The hand as PokerStars text. Its number and time come from when it was entered.
    pub fn pokerstars(&self) -> String {
        let time = self.row.created_at.format("%Y/%m/%d %H:%M:%S").to_string();
        podium_holdem::text::pokerstars(&self.play, self.number(), &time)
    }

    /// The hand as Open Hand History JSON, with the same number and time.
    pub fn open_hand_history(&self) -> String {
        let time = self.row.created_at.format("%Y-%m-%dT%H:%M:%SZ").to_string();
        podium_holdem::text::open_hand_history(&self.play, self.number(), &time)
    }

    fn number(&self) -> u64 {
        let random = self.row.id.0.as_u64_pair().1;
        self.row.created_at.timestamp() as u64 * 1_000_000_000 + random % 1_000_000_000
    }

    fn shows_names(&self) -> bool {
        self.is_whole() || self.visibility.names
    }
}

impl Handle {
    pub(crate) fn by_id(handles: &[Self]) -> HashMap<HandId, Self> {
        handles.iter().map(|&handle| (handle.id, handle)).collect()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(id) => id.fmt(f),
            Self::Link(link) => link.fmt(f),
        }
    }
}

impl FromStr for Key {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        text.parse().map(Self::Own).or_else(|_| text.parse().map(Self::Link))
    }
}

impl From<podium_holdem::Error> for Error {
    fn from(error: podium_holdem::Error) -> Self {
        let message = error.to_string();
        let (line, columns) = (error.line, error.columns);
        match error.kind {
            ErrorKind::Invalid(field) => Self::invalid(field, error.problem),
            ErrorKind::Unreadable => Self::Unreadable { field: "text", message, line, columns },
            ErrorKind::Illegal(index) => Self::IllegalAction { message, index, line, columns },
            ErrorKind::Limit => Self::LimitExceeded(message),
        }
    }
}
