//! Word that something has been committed. It carries no data: whoever follows the thing reads it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::account::revocation;
use crate::desk::PokerTournament;
use crate::id::{DeskId, ExportId, GameId, MatchId, PlayerId, TeamId, TournamentId};
use crate::platform::event;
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
    /// The game has changed, or its rematch has.
    Game(GameId),
    /// The sender can't reach the journal, and has players who are waiting for it.
    Outage,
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
            cluster.send(app, [self]);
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
            Self::Game(id) => game::wake(app, id),
            Self::Outage => game::restart_countdowns(app),
            Self::Visibility => game::forget_listings(app),
            Self::Revocation(subject, generation) => revocation::hear(app, subject, generation),
        }
    }
}

/// Makes up for lost signals. Call it every second, and it reads that often while any node is without
/// Redis. Otherwise a signal is lost only with the node that was to send it, so it reads far less.
pub fn poll(app: &App, second: u64) {
    let Some(is_redis_up) = super::is_redis_up(app) else { return };
    // Without the journal there is no telling whether the other nodes have Redis.
    if !is_redis_up || game::is_redis_missed(app) || !game::is_journal_working(app) {
        wake_subscribers(app);
    } else if second.is_multiple_of(3) {
        catch_up_logs(app);
    }
}

/// Has the subscribers on this node look again. Games, exports, cards and revocations are looked at
/// regularly anyway.
pub fn wake_subscribers(app: &App) {
    catch_up_logs(app);
    app.reactions.hub.interrupt_all();
    app.lfg.queues.ring_all();
    app.lfg.chats.ring_all();
    app.notifications.inboxes.ring_all();
}

fn catch_up_logs(app: &App) {
    event::catch_up::<Tournament>(app);
    event::catch_up::<PokerTournament>(app);
}
