//! A poker tournament's events, and subscribing to them.

use std::sync::Arc;

use podium_desk::{ActionNumber, EntrantId};
use serde::{Deserialize, Serialize};

use super::PokerTournament;
use crate::id::DeskId;
use crate::platform::aggregate::{self, Aggregate};
use crate::platform::event::{self, Events, Hub, Logged, Subject};
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The first event of a subscription that does not resume. It is never stored.
    Snapshot,
    /// Sent in place of events that have been pruned. It is never stored.
    Resync,
    Created,
    Updated,
    Action,
    LevelStarted,
    RegistrationClosed,
    Completed,
    Reopened,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Facts {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<ActionNumber>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<i32>,
    /// The entrants whose rows of the rankings changed, or `None` if that is not known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed: Option<Vec<EntrantId>>,
}

impl From<Kind> for Facts {
    fn from(kind: Kind) -> Self {
        let changes_no_row = matches!(
            kind,
            Kind::Created | Kind::Updated | Kind::LevelStarted | Kind::RegistrationClosed
        );
        Self { kind, action: None, level: None, changed: changes_no_row.then(Vec::new) }
    }
}

impl Subject for PokerTournament {
    type Id = DeskId;
    type Facts = Facts;
}

impl Logged for PokerTournament {
    fn hub(app: &App) -> &Hub<Self> {
        &app.desks().hub
    }

    async fn current(app: &App, id: DeskId) -> Result<Arc<Self>> {
        aggregate::current(app, id).await?.ok_or(Error::NotFound(Self::NAME))
    }

    fn sequence(&self) -> i32 {
        self.header.sequence
    }

    fn resync() -> Facts {
        Kind::Resync.into()
    }
}

/// Yields the events after number `after`, or a snapshot if `after` is `None`, and then each event
/// as it happens.
#[crate::boxed]
pub async fn watch(
    app: &App,
    caller: &Caller,
    id: DeskId,
    after: Option<i32>,
) -> Result<Events<PokerTournament>> {
    event::watch(app, caller, id, after, Kind::Snapshot.into()).await
}
