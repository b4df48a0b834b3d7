//! The state of one match.

use chrono::{DateTime, TimeDelta, Utc};

use crate::{Seed, Side};

/// Who is on one side of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// A team will come, but an earlier match has to end first.
    Pending,
    /// No team will ever come.
    Empty,
    Team(Seed),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    pub home: u32,
    pub away: u32,
    pub overtimes: u32,
}

impl Score {
    pub fn leader(self) -> Option<Side> {
        match self.home.cmp(&self.away) {
            std::cmp::Ordering::Greater => Some(Side::Home),
            std::cmp::Ordering::Less => Some(Side::Away),
            std::cmp::Ordering::Equal => None,
        }
    }
}

/// What has happened in a match. This is all that a bracket needs stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Play {
    /// Missing when a result was reported without a start.
    pub started_at: Option<DateTime<Utc>>,
    pub ended_at: Option<DateTime<Utc>>,
    /// The running score until the match ends, and then the result.
    pub score: Option<Score>,
}

impl Play {
    pub fn has_begun(&self) -> bool {
        self.started_at.is_some() || self.ended_at.is_some()
    }

    pub fn duration(&self) -> Option<TimeDelta> {
        Some(self.ended_at? - self.started_at?)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Ready,
    Running,
    Ended,
    Skipped,
}

impl Status {
    /// Whether the match has yet to be decided.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Ended | Self::Skipped)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Match {
    /// Home, then away.
    pub slots: [Slot; 2],
    pub play: Play,
}

impl Match {
    pub fn status(&self) -> Status {
        if self.slots.contains(&Slot::Empty) {
            Status::Skipped
        } else if self.slots.contains(&Slot::Pending) {
            Status::Waiting
        } else if self.play.ended_at.is_some() {
            Status::Ended
        } else if self.play.started_at.is_some() {
            Status::Running
        } else {
            Status::Ready
        }
    }

    pub fn team(&self, side: Side) -> Option<Seed> {
        match self.slots[side as usize] {
            Slot::Team(seed) => Some(seed),
            Slot::Pending | Slot::Empty => None,
        }
    }

    /// The side that won a match that was played.
    pub fn winning_side(&self) -> Option<Side> {
        self.play.ended_at.and(self.play.score)?.leader()
    }

    pub fn winner(&self) -> Option<Seed> {
        self.team(self.winning_side()?)
    }

    pub fn loser(&self) -> Option<Seed> {
        self.team(self.winning_side()?.other())
    }

    /// Who follows the winner's link. Through a bye that is whoever turns up.
    pub(crate) fn advancing(&self) -> Slot {
        match self.slots {
            [Slot::Empty, other] | [other, Slot::Empty] => other,
            _ => self.winner().map_or(Slot::Pending, Slot::Team),
        }
    }

    /// Who follows the loser's link. A bye has no loser.
    pub(crate) fn dropping(&self) -> Slot {
        match self.status() {
            Status::Skipped => Slot::Empty,
            _ => self.loser().map_or(Slot::Pending, Slot::Team),
        }
    }
}
