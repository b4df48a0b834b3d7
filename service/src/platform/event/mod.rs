//! The numbered event log.
//!
//! Each topic's events are numbered from 1 without gaps, and stored in the commit that causes
//! them. The [`Hub`] is only a short cut to those who are listening: whatever it drops or reorders,
//! `follow` reads from the log.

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

/// Something that can be followed live.
pub trait Subject: Debug + Sized + Send + Sync + 'static {
    type Id: Copy + Debug + Eq + Hash + Send + Sync;
    /// What an event says.
    type Facts: Debug + Send + Sync;
}

/// A subject that has a topic in the log, named by its id. Later releases must still read its facts.
pub trait Logged:
    Subject<Id: Display + Serialize + DeserializeOwned, Facts: Serialize + DeserializeOwned>
{
    fn hub(app: &App) -> &Hub<Self>;
    /// The subject as it is now, whoever is asking.
    fn current(app: &App, id: Self::Id) -> impl Future<Output = Result<Arc<Self>>> + Send;
    /// The number of the latest event.
    fn sequence(&self) -> i32;
    /// What an event says that stands for others which are no longer kept.
    fn resync() -> Self::Facts;
}

#[derive(Debug)]
pub struct Event<S: Subject> {
    pub sequence: i32,
    pub at: DateTime<Utc>,
    pub facts: S::Facts,
    /// The subject with this event applied, and perhaps later ones.
    pub subject: Arc<S>,
    /// Present when every live subscriber in this process is handed this same event.
    pub shared: Option<Shared>,
}

impl<S: Logged> Event<S> {
    pub(crate) fn restore(row: event::Model, subject: &Arc<S>) -> Result<Self> {
        let (facts, subject) = (serde_json::from_value(row.body)?, subject.clone());
        Ok(Self { sequence: row.sequence, at: row.created_at, facts, subject, shared: None })
    }
}

impl<S: Subject<Facts = ()>> Event<S> {
    /// An item of a stream that is one subscriber's own, and so has no audience to share it with.
    pub(crate) fn for_one(app: &App, subject: S) -> (Arc<Self>, Audience) {
        let (at, subject) = (app.clock.now(), Arc::new(subject));
        (
            Arc::new(Self { sequence: 0, at, facts: (), subject, shared: None }),
            Audience::public(Uuid::nil()),
        )
    }
}

/// What one subscriber receives: events, each with the audience that the subscriber was in at the time.
pub type Events<S> = BoxStream<'static, Result<(Arc<Event<S>>, Audience)>>;

/// Room for subscribers to leave work for each other. It goes when the last of them drops the event.
#[derive(Debug, Default)]
pub struct Shared(OnceLock<Box<dyn Any + Send + Sync>>);

impl Shared {
    /// The `T` that the first caller made, or `None` if they made something else.
    pub fn get_or_default<T: Any + Default + Send + Sync>(&self) -> Option<&T> {
        self.0.get_or_init(|| Box::new(T::default())).downcast_ref()
    }
}

/// A group of callers who are all shown the same of one thing. Only this crate admits a caller to
/// one, so holding it is the proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Audience {
    pub(crate) of: Uuid,
    pub(crate) role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Public,
    /// Anyone who plays in it. What is for one of them alone needs the viewer as well.
    Player,
    Staff,
}

impl Audience {
    pub(crate) fn public(of: Uuid) -> Self {
        Self { of, role: Role::Public }
    }

    /// Tells audiences apart. It can't be turned back into one.
    pub fn key(&self) -> (Uuid, u8) {
        (self.of, self.role as u8)
    }

    pub fn is_of(&self, id: Uuid) -> bool {
        self.of == id
    }
}

/// Something that shows different things to different callers.
pub trait Guarded {
    /// What its audiences are of.
    fn key(&self) -> Uuid;
    fn is_visible_to(&self, caller: &Caller) -> bool;
    fn audience(&self, caller: &Caller) -> Audience;

    fn is_staff(&self, audience: Audience) -> bool {
        audience == Audience { of: self.key(), role: Role::Staff }
    }
}

/// Stores an event for each of `facts`, numbered up to the subject's sequence, which its locked header
/// already has. They are to be published once `write` is committed.
pub(crate) async fn append<S: Logged>(
    write: &Write<'_>,
    id: S::Id,
    subject: &Arc<S>,
    at: DateTime<Utc>,
    facts: Vec<S::Facts>,
) -> Result<Vec<Event<S>>> {
    let first = subject.sequence() - facts.len() as i32 + 1;
    let (mut rows, mut events) = (Vec::new(), Vec::new());
    for (sequence, facts) in (first..).zip(facts) {
        let body = serde_json::to_value(&facts)?;
        rows.push(event::Model { topic: id.to_string(), sequence, body, created_at: at });
        let (subject, shared) = (subject.clone(), Some(Shared::default()));
        events.push(Event { sequence, at, facts, subject, shared });
    }
    write.insert(event::Entity, rows).await?;
    Ok(events)
}

/// Refuses to resume from an event that there has never been.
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
