//! One player's running figures, across all their re-entries.

use chrono::TimeDelta;

use super::Exit;
use crate::{Chips, DealShare, EntrantId, Money, Time};

/// Where a player stands. The winner stays active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryStatus {
    Registered,
    Active,
    Busted,
    Deal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EntryState {
    #[default]
    Registered,
    Active {
        since: Time,
    },
    Busted {
        exit: Exit,
        at: Time,
    },
    Dealt(DealShare),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub state: EntryState,
    pub chips: Chips,
    pub bounty: Money,
    pub hitmen: Vec<EntrantId>,
    pub knockouts: u32,
    pub bounty_winnings: Money,
    pub invested: Money,
    pub paid: Money,
    pub rebuys: u32,
    pub add_ons: u32,
    pub reentries: u32,
    /// Playing time up to the player's latest bust or deal.
    pub played: TimeDelta,
}

impl Entry {
    pub fn status(&self) -> EntryStatus {
        match self.state {
            EntryState::Registered => EntryStatus::Registered,
            EntryState::Active { .. } => EntryStatus::Active,
            EntryState::Busted { .. } => EntryStatus::Busted,
            EntryState::Dealt(_) => EntryStatus::Deal,
        }
    }

    pub fn playing_time(&self, started_at: Option<Time>, until: Time) -> TimeDelta {
        match (self.state, started_at) {
            (EntryState::Active { since }, Some(start)) => {
                self.played + (until - since.max(start)).max(TimeDelta::zero())
            }
            _ => self.played,
        }
    }
}
