//! Who is there, as far as this node can tell. It goes by the process's own time, not by the clock.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use super::carrier::Carrier;
use super::message::{Bearing, Frame};
use super::{Cluster, SILENCE};
use crate::id::NodeId;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    #[default]
    Present,
    Away,
    /// For so long that its players are free to start other games.
    LongGone,
}

#[derive(Debug, Default)]
pub(super) struct Roster {
    peers: HashMap<NodeId, Peer>,
    /// For each carrier that is up, when it last brought this node one of its own frames.
    echoes: [Option<Instant>; 2],
    /// Rises each time that this node comes back from being cut off.
    epoch: u64,
    pub is_draining: bool,
    /// Whether its last frame has been heard.
    pub has_left: bool,
}

#[derive(Debug)]
struct Peer {
    boot: u64,
    /// That of its latest frame.
    number: u64,
    heard_at: Instant,
    bearing: Bearing,
    whereabouts: Whereabouts,
    /// Whether what this node knows of its games may be incomplete.
    is_stale: bool,
}

/// How a frame fits with its sender's others.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Fit {
    #[default]
    InTurn,
    /// Something before it may have been missed.
    AfterGap,
    /// A later one has come already.
    Late,
}

impl Roster {
    pub fn hears(&self, carrier: Carrier) -> bool {
        self.echoes[carrier as usize].is_some_and(|at| at.elapsed() < SILENCE)
    }

    /// `None` while this node is cut off: it has no carrier, or has just been frozen.
    pub fn epoch(&self) -> Option<u64> {
        Carrier::BOTH.into_iter().any(|carrier| self.hears(carrier)).then_some(self.epoch)
    }

    pub fn lose(&mut self, carrier: Carrier) {
        self.echoes[carrier as usize] = None;
    }

    /// Notes one of this node's own frames, and says whether that ends a time of being cut off.
    pub fn echo(&mut self, carrier: Carrier) -> bool {
        let (is_back, now) = (self.epoch().is_none(), Instant::now());
        self.echoes[carrier as usize] = Some(now);
        if is_back {
            self.epoch += 1;
            // Their silence meanwhile says nothing about them.
            let present =
                self.peers.values_mut().filter(|it| it.whereabouts == Whereabouts::Present);
            present.for_each(|peer| peer.heard_at = now);
        }
        is_back
    }

    /// Notes another node's frame.
    pub fn hear(&mut self, frame: &Frame) -> Fit {
        let peer = self.peers.entry(frame.from).or_insert_with(Peer::unheard);
        if peer.boot != frame.boot {
            *peer = Peer { boot: frame.boot, ..Peer::unheard() };
        } else if peer.bearing.is_leaving
            || frame.number.is_some_and(|number| number <= peer.number)
        {
            return Fit::Late;
        }
        let is_in_turn = peer.whereabouts == Whereabouts::Present
            && frame.number.is_none_or(|number| number == peer.number + 1);
        peer.number = frame.number.unwrap_or(peer.number);
        (peer.heard_at, peer.bearing, peer.whereabouts) =
            (Instant::now(), frame.bearing, Whereabouts::Present);
        peer.is_stale |= !is_in_turn;
        if is_in_turn { Fit::InTurn } else { Fit::AfterGap }
    }

    /// Notes a node that others speak of, and says where it is.
    pub fn hear_of(&mut self, node: NodeId) -> Whereabouts {
        self.peers.entry(node).or_insert_with(Peer::unheard).whereabouts
    }

    pub fn set_stale(&mut self, node: NodeId, is_stale: bool) {
        self.peers.entry(node).and_modify(|peer| peer.is_stale = is_stale);
    }

    /// The nodes that have newly gone away, or have now been away for `inactive`.
    pub fn review(&mut self, inactive: Duration) -> Vec<(NodeId, Whereabouts)> {
        let mut changes = Vec::new();
        if self.epoch().is_none() {
            return changes;
        }
        for (&node, peer) in &mut self.peers {
            let silence = peer.heard_at.elapsed();
            peer.whereabouts = match peer.whereabouts {
                Whereabouts::Present if peer.bearing.is_leaving || silence > SILENCE => {
                    Whereabouts::Away
                }
                Whereabouts::Away if silence > inactive => Whereabouts::LongGone,
                _ => continue,
            };
            changes.push((node, peer.whereabouts));
        }
        self.peers.retain(|_, it| {
            it.whereabouts != Whereabouts::LongGone || it.bearing.is_host || it.boot == 0
        });
        changes
    }

    pub fn present(&self) -> impl Iterator<Item = (NodeId, Bearing)> {
        let present =
            self.peers.iter().filter(|(_, peer)| peer.whereabouts == Whereabouts::Present);
        present.map(|(&node, peer)| (node, peer.bearing))
    }

    /// The nodes that went away without a word, and how long ago each was heard.
    pub fn silent(&self) -> Vec<(NodeId, Duration)> {
        let is_silent = |it: &Peer| {
            it.whereabouts == Whereabouts::Away && it.boot != 0 && !it.bearing.is_leaving
        };
        self.peers
            .iter()
            .filter(|(_, it)| is_silent(it))
            .map(|(&node, it)| (node, it.heard_at.elapsed()))
            .collect()
    }

    /// The present nodes that can be home to games.
    pub fn hosts(&self) -> impl Iterator<Item = NodeId> {
        self.present().filter(|(_, bearing)| bearing.is_host).map(|(node, _)| node)
    }

    pub fn is_present(&self, node: NodeId) -> bool {
        self.peers.get(&node).is_some_and(|peer| peer.whereabouts == Whereabouts::Present)
    }

    pub fn is_stale(&self, node: NodeId) -> bool {
        self.is_present(node) && self.peers[&node].is_stale
    }

    /// Whether this node knows them all, as of when it last heard the other.
    pub fn knows_games_of(&self, node: NodeId) -> bool {
        self.peers.get(&node).is_some_and(|peer| !peer.is_stale)
    }

    /// Redis if every node hears it, else PostgreSQL, and both if some node hears only one of each.
    pub fn carriers(&self) -> [bool; 2] {
        let all_hear = |carrier: Carrier| {
            self.hears(carrier)
                && self.present().all(|(_, bearing)| bearing.hears[carrier as usize])
        };
        let [redis, postgres] = Carrier::BOTH.map(all_hear);
        [redis || !postgres, !redis]
    }
}

impl Peer {
    fn unheard() -> Self {
        let (heard_at, bearing) = (Instant::now(), Bearing::default());
        Self {
            boot: 0,
            number: 0,
            heard_at,
            bearing,
            whereabouts: Whereabouts::Away,
            is_stale: true,
        }
    }
}

impl Cluster {
    /// `None` while this node is cut off, and another number each time that it is back.
    pub fn epoch(&self) -> Option<u64> {
        self.roster.borrow().epoch()
    }

    pub fn takes_games(&self) -> bool {
        self.settings.address.is_some() && !self.roster.borrow().is_draining
    }

    /// Another node that does. `chance` spreads games among them.
    pub fn other_host(&self, chance: usize) -> Option<NodeId> {
        let roster = self.roster.borrow();
        let open: Vec<_> =
            roster.present().filter(|(_, it)| it.is_host && !it.is_draining).collect();
        Some(open.get(chance.checked_rem(open.len())?)?.0)
    }
}
