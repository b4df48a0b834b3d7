//! Word that something has been committed. It carries no data: whoever follows the thing reads it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Message;
use crate::account::revocation;
use crate::desk::PokerTournament;
use crate::event::{self, Logged};
use crate::id::{DeskId, ExportId, MatchId, PlayerId, TeamId, TournamentId};
use crate::tournament::Tournament;
use crate::{App, game, reaction};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// It has new events with these numbers.
    Tournament(TournamentId, RangeInclusive<i32>),
    Poker(DeskId, RangeInclusive<i32>),
    Reaction(TournamentId, MatchId),
    Queue(TournamentId),
    /// Their clubs changed, and so what they see of queues.
    Viewer(PlayerId),
    Chat(TeamId),
    Inbox(PlayerId),
    Export(ExportId),
    Card,
    /// Some tournament's visibility has changed, and with it that of its games.
    Visibility,
    /// The tokens of a session or a player are void below this generation.
    Revocation(Uuid, i32),
}

impl Signal {
    /// On every node.
    pub(crate) fn raise(self, app: &App) {
        self.clone().wake(app);
        self.send(app);
    }

    /// On the other nodes.
    pub(crate) fn send(self, app: &App) {
        if let Some(cluster) = &app.cluster {
            cluster.send(Message::Signal(self));
        }
    }

    /// On this node.
    pub(super) fn wake(self, app: &App) {
        match self {
            Self::Tournament(id, events) => event::relay::<Tournament>(app, id, events),
            Self::Poker(id, events) => event::relay::<PokerTournament>(app, id, events),
            Self::Reaction(tournament, id) => reaction::changed(app, tournament, id),
            Self::Queue(id) => app.lfg.queues.ring(id),
            Self::Viewer(id) => app.lfg.viewers.ring(id),
            Self::Chat(id) => app.lfg.chats.ring(id),
            Self::Inbox(id) => app.notifications.inboxes.ring(id),
            Self::Export(id) => app.exports.changes.ring(id),
            Self::Card => app.cards.drawn.ring(()),
            Self::Visibility => game::doubt_listings(app),
            Self::Revocation(subject, generation) => revocation::hear(app, subject, generation),
        }
    }
}

/// Has every subscriber on this node look again, because signals may have been missed. Exports, cards
/// and revocations are looked for regularly anyway.
pub fn raise_all(app: &App) {
    Tournament::hub(app).interrupt_all();
    PokerTournament::hub(app).interrupt_all();
    game::doubt_listings(app);
    app.reactions.hub.interrupt_all();
    app.lfg.queues.ring_all();
    app.lfg.chats.ring_all();
    app.notifications.inboxes.ring_all();
}
