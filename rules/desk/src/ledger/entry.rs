//! One player's running figures, across all their re-entries.

use chrono::TimeDelta;

use super::Exit;
use crate::{Chips, EntrantId, Money, Time};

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
    Dealt {
        position: u32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub state: EntryState,
    pub chips: Chips,
    /// The ledger's `stack_changes` when the player was last counted.
    pub counted_after: Option<u32>,
    pub bounty: Money,
    pub hitmen: Vec<EntrantId>,
    pub knockouts: u32,
    pub bounty_winnings: Money,
    /// The prize that deals have given the player, in place of the one for their position.
    pub agreed: Option<Money>,
    /// What the player's purchases cost.
    pub invested: Money,
    /// What the player has handed over for those purchases.
    pub paid_in: Money,
    /// What the player has been handed, less any of it that they have given back.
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
            EntryState::Dealt { .. } => EntryStatus::Deal,
        }
    }

    /// What the player has yet to hand over for their purchases.
    pub fn unpaid(&self) -> Money {
        (self.invested - self.paid_in).max(Money::ZERO)
    }

    /// What the player is still to be handed, if they are entitled to `due` in all. It is negative
    /// if they owe money.
    pub fn owed(&self, due: Money) -> Money {
        due - self.paid + self.paid_in - self.invested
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
