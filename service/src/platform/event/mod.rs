//! The numbered event log.
//!
//! Each topic's events are numbered from 1 without gaps, and stored in the commit that causes them.
//! The [`Hub`] is only a faster path to live subscribers. If it drops or reorders events, `follow`
//! reads them from the log.

mod follow;
mod hub;
mod watch;

use std::any::Any;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use chrono::{DateTime, Utc};
use futures_util::stream::BoxStream;
use podium_entity::event;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

pub(crate) use self::follow::{Appended, catch_up, follow};
pub use self::hub::Hub;
pub(crate) use self::watch::watch;
use super::write::Write;
use crate::{App, Caller, Error, Result};

/// Something that clients can subscribe to, such as a tournament.
pub trait Subject: Debug + Sized + Send + Sync + 'static {
    type Id: Copy + Debug + Eq + Hash + Send + Sync;
    /// The data that an event carries.
    type Facts: Debug + Send + Sync;
}

/// A subject whose events are stored in the log, in a topic named by its id. Later releases must
/// still be able to read the stored facts.
pub trait Logged:
    Subject<Id: Display + Serialize + DeserializeOwned, Facts: Serialize + DeserializeOwned>
{
    fn hub(app: &App) -> &Hub<Self>;
    /// Returns the subject as it is now. It checks no permission.
    fn current(app: &App, id: Self::Id) -> impl Future<Output = Result<Arc<Self>>> + Send;
    /// The number of the latest event.
    fn sequence(&self) -> i32;
    /// The facts of the event that is sent in place of events that have been pruned.
    fn resync() -> Self::Facts;
}

#[derive(Debug)]
pub struct Event<S: Subject> {
    pub sequence: i32,
    pub at: DateTime<Utc>,
    pub facts: S::Facts,
    /// The subject with this event applied, and perhaps later ones.
    pub subject: Arc<S>,
    /// Set when every live subscriber in this process is handed this same event.
    pub shared: Option<Shared>,
}

impl<S: Logged> Event<S> {
    pub(crate) fn restore(row: event::Model, subject: &Arc<S>) -> Result<Self> {
        let facts = serde_json::from_value(row.body)?;
        let subject = subject.clone();
        Ok(Self { sequence: row.sequence, at: row.created_at, facts, subject, shared: None })
    }
}

impl<S: Subject<Facts = ()>> Event<S> {
    /// Makes an event for a stream that has only one subscriber, so nothing about it is shared.
    pub(crate) fn for_one(app: &App, subject: S) -> (Arc<Self>, Audience) {
        let at = app.clock.now();
        let subject = Arc::new(subject);
        (
            Arc::new(Self { sequence: 0, at, facts: (), subject, shared: None }),
            Audience::public(Uuid::nil()),
        )
    }
}

/// What one subscriber receives: events, each with the audience that the subscriber was in at the
/// time.
pub type Events<S> = BoxStream<'static, Result<(Arc<Event<S>>, Audience)>>;

/// A cache on an event, where one subscriber can leave work for the others to reuse. It is freed
/// when the last subscriber drops the event.
#[derive(Debug, Default)]
pub struct Shared(OnceLock<Box<dyn Any + Send + Sync>>);

impl Shared {
    /// Returns the shared `T`, which the first caller creates. Returns `None` if the first caller
    /// created a value of another type.
    pub fn get_or_default<T: Any + Default + Send + Sync>(&self) -> Option<&T> {
        self.0.get_or_init(|| Box::new(T::default())).downcast_ref()
    }
}

/// A group of callers who all get the same view of one subject. Only this crate can make an
/// `Audience`, so having one proves that the caller belongs to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Audience {
    pub(crate) of: Uuid,
    pub(crate) role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Public,
    /// Anyone who plays in the subject. Data for one particular player also needs the viewer.
    Player,
    Staff,
}

impl Audience {
    pub(crate) fn public(of: Uuid) -> Self {
        Self { of, role: Role::Public }
    }

    /// A value that identifies the audience, and that can't be turned back into an `Audience`.
    pub fn key(&self) -> (Uuid, u8) {
        (self.of, self.role as u8)
    }

    pub fn is_of(&self, id: Uuid) -> bool {
        self.of == id
    }
}

/// Something that shows different things to different callers.
pub trait Guarded {
    /// The id that this subject's audiences refer to.
    fn key(&self) -> Uuid;
    fn is_visible_to(&self, caller: &Caller) -> bool;
    fn audience(&self, caller: &Caller) -> Audience;

    fn is_staff(&self, audience: Audience) -> bool {
        audience == Audience { of: self.key(), role: Role::Staff }
    }
}

/// Stores an event for each of `facts`, and returns the events for the caller to publish after the
/// commit. The last event gets the subject's sequence, so the caller must already have raised the
/// sequence in the locked header.
pub(crate) async fn append<S: Logged>(
    write: &Write<'_>,
    id: S::Id,
    subject: &Arc<S>,
    at: DateTime<Utc>,
    facts: Vec<S::Facts>,
) -> Result<Vec<Event<S>>> {
    let first = subject.sequence() - facts.len() as i32 + 1;
    let mut rows = Vec::new();
    let mut events = Vec::new();
    for (sequence, facts) in (first..).zip(facts) {
        let body = serde_json::to_value(&facts)?;
        rows.push(event::Model { topic: id.to_string(), sequence, body, created_at: at });
        let subject = subject.clone();
        let shared = Some(Shared::default());
        events.push(Event { sequence, at, facts, subject, shared });
    }
    write.insert(event::Entity, rows).await?;
    Ok(events)
}

/// Fails if a client asks to resume after an event number that doesn't exist.
pub(crate) fn check_resumable(after: Option<i32>, latest: i32) -> Result<()> {
    if after.is_some_and(|after| !(0..=latest).contains(&after)) {
        return Err(Error::invalid(
            "afterSequence",
            format!("must be from 0 to {latest}, the latest sequence"),
        ));
    }
    Ok(())
}

/// Deletes the events from before `cutoff` of every subject that has an `Id` of this type.
pub(crate) async fn prune<Id: From<Uuid> + Display>(
    app: &App,
    cutoff: DateTime<Utc>,
) -> Result<()> {
    // Unlike `LIKE`, a range of ids can use the primary key on both databases.
    let [first, last] = [Uuid::nil(), Uuid::max()].map(|id| Id::from(id).to_string());
    event::Entity::delete_many()
        .filter(event::Column::Topic.between(first, last))
        .filter(event::Column::CreatedAt.lt(cutoff))
        .exec(&app.db.writer)
        .await?;
    Ok(())
}
