//! Who has a game open. It is kept by identity, because someone who watches a waiting game may
//! become its second player.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};

use super::model::Presence;
use super::{Game, Status, strength_of};
use crate::id::PlayerId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum Watcher {
    Player(PlayerId),
    /// One connection without a token.
    Anonymous(u64),
}

#[derive(Debug, Default)]
pub(super) struct Attendance {
    /// How many subscriptions each watcher has open.
    tabs: HashMap<Watcher, u32>,
    /// Those who have come since the crowd was last counted.
    arrivals: HashSet<Watcher>,
    /// The spectators who have been counted.
    pub seen: HashSet<Watcher>,
    /// The signed-in ones among them who are not in the journal yet.
    pub unrecorded: Vec<PlayerId>,
    pub peak: u32,
    pub distinct: u32,
}

impl Attendance {
    pub fn arrive(&mut self, watcher: Watcher) {
        *self.tabs.entry(watcher).or_default() += 1;
        self.arrivals.insert(watcher);
    }

    pub fn depart(&mut self, watcher: Watcher) {
        match self.tabs.get_mut(&watcher) {
            Some(tabs @ 2..) => *tabs -= 1,
            _ => {
                self.tabs.remove(&watcher);
                self.arrivals.remove(&watcher);
            }
        }
    }

    /// Brings a game's presence and crowd up to date. Peak and distinct count while it is live.
    pub fn observe(&mut self, game: &mut Game, now: DateTime<Utc>) {
        let mut present = self.tabs.len() as u32;
        for (player, presence) in game.players.iter().zip(&mut game.presence) {
            let has_tab = self.tabs.contains_key(&Watcher::Player(player.id));
            present -= u32::from(has_tab);
            let is_online = has_tab || strength_of(player.id).is_some();
            if is_online != presence.is_online {
                *presence = Presence { is_online, since: now };
            }
        }
        if game.status() == Status::Live {
            for watcher in self.arrivals.drain() {
                match watcher {
                    Watcher::Player(id) if game.side_of(id).is_some() => continue,
                    _ if !self.seen.insert(watcher) => continue,
                    Watcher::Player(id) => self.unrecorded.push(id),
                    Watcher::Anonymous(_) => {}
                }
                self.distinct += 1;
            }
            self.peak = self.peak.max(present);
        }
        game.crowd.present = if game.is_open() { present } else { 0 };
        (game.crowd.peak, game.crowd.distinct) = (self.peak, self.distinct);
    }
}
