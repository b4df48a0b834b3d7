//! The state of one match, and what can be done to it.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use crate::{Seed, Side};

/// Who is on one side of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// A team may come, but an earlier match has to end first.
    Pending,
    /// No team will come.
    Empty,
    Team(Seed),
}

/// The score of a match, or of one of its games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn of(self, side: Side) -> u32 {
        [self.home, self.away][side as usize]
    }
}

/// A match's score, with the scores of its games if they are known. In a series of several games,
/// `score` counts the games won.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: Score,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Score>,
    /// The side that won although the score is level, as on penalties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie_winner: Option<Side>,
}

impl Tally {
    /// The side that wins if this is the final score.
    pub fn winner(&self) -> Option<Side> {
        self.score.leader().or(self.tie_winner)
    }

    /// This tally with home and away exchanged, in the match's score and in each game's.
    pub fn with_sides_swapped(mut self) -> Self {
        for score in self.games.iter_mut().chain([&mut self.score]) {
            std::mem::swap(&mut score.home, &mut score.away);
        }
        Self { tie_winner: self.tie_winner.map(Side::other), ..self }
    }
}

impl From<Score> for Tally {
    fn from(score: Score) -> Self {
        Self { score, ..Self::default() }
    }
}

/// Who gave a match up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Home,
    Away,
    Both,
}

impl Forfeit {
    /// The forfeit by the sides for which `gives_up` is true, or `None` if it is true for neither.
    pub fn of(gives_up: impl Fn(Side) -> bool) -> Option<Self> {
        match Side::BOTH.map(gives_up) {
            [true, true] => Some(Self::Both),
            [true, false] => Some(Self::Home),
            [false, true] => Some(Self::Away),
            [false, false] => None,
        }
    }

    pub fn includes(self, side: Side) -> bool {
        self == Self::Both || self == [Self::Home, Self::Away][side as usize]
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Starts the match. A match that is already running keeps its start time.
    Start,
    /// Sets the running score, and starts the match if it has not started.
    PostScore(Tally),
    /// Ends a match, or corrects one that has ended. A correction keeps the match's times.
    Report(Tally),
    /// Ends or corrects a match like `Report`, for when only the winner is known.
    ReportWinner(Side),
    /// Adds the score of the next game, and ends the match if that game decides it.
    ReportGame(Score),
    /// Removes the last game of a series and keeps the others. The match is then running.
    TakeBackGame,
    Forfeit(Forfeit),
    /// Takes back a forfeit, or else wipes the match's play.
    Reopen,
}

/// What has happened in a match.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Play {
    /// `None` until the match starts, and also if its result was reported without a start.
    pub started_at: Option<DateTime<Utc>>,
    pub ended_at: Option<DateTime<Utc>>,
    /// The running score until the match ends, and then the result. After a forfeit this is still
    /// the running score, which doesn't count but is kept in case the forfeit is undone.
    pub tally: Option<Tally>,
    /// The winner of a match that ended with no tally and no forfeit. Such a match was a draw if
    /// this is `None`.
    pub winner: Option<Side>,
    pub forfeit: Option<Forfeit>,
    /// Whether the forfeit was caused by a team's withdrawal. Reinstating the team undoes it.
    pub is_walkover: bool,
}

impl Play {
    /// Whether wiping this play would lose anything. A walkover alone doesn't count, because it is
    /// applied again automatically.
    pub fn has_begun(&self) -> bool {
        self.started_at.is_some() || self.has_result()
    }

    pub(crate) fn has_result(&self) -> bool {
        self.ended_at.is_some() && !self.is_walkover
    }

    /// The tally to show and to count, which is `None` after a forfeit.
    pub fn shown(&self) -> Option<&Tally> {
        self.tally.as_ref().filter(|_| self.forfeit.is_none())
    }

    pub fn score(&self) -> Option<Score> {
        self.shown().map(|tally| tally.score)
    }

    pub fn duration(&self) -> Option<TimeDelta> {
        Some(self.ended_at? - self.started_at?)
    }

    /// This play as it was before the forfeit.
    pub(crate) fn resumed(&self) -> Self {
        Self { started_at: self.started_at, tally: self.tally.clone(), ..Self::default() }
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

    /// Whether the match has both its teams and no result.
    pub fn is_playable(self) -> bool {
        matches!(self, Self::Ready | Self::Running)
    }
}

/// How a match ended for one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
    /// The side forfeited, which also counts as a loss.
    Forfeit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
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

    /// Home and away, once both are known.
    pub fn teams(&self) -> Option<[Seed; 2]> {
        Some([self.team(Side::Home)?, self.team(Side::Away)?])
    }

    pub fn side_of(&self, team: Seed) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.team(side) == Some(team))
    }

    /// How the match ended for `side`, or `None` until it has ended.
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        self.play.ended_at?;
        Some(match self.play.forfeit {
            Some(forfeit) if forfeit.includes(side) => Outcome::Forfeit,
            Some(_) => Outcome::Win,
            None => match self.play.shown().map_or(self.play.winner, Tally::winner) {
                Some(leader) if leader == side => Outcome::Win,
                Some(_) => Outcome::Loss,
                None => Outcome::Draw,
            },
        })
    }

    /// The side that won. An open match, a draw and a double forfeit have no winner.
    pub fn winning_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.outcome(side) == Some(Outcome::Win))
    }

    pub fn winner(&self) -> Option<Seed> {
        self.team(self.winning_side()?)
    }

    pub fn loser(&self) -> Option<Seed> {
        self.team(self.winning_side()?.other())
    }

    /// Who moves on as this match's winner. In a bye, that is whoever is on the other side.
    pub(crate) fn advancing(&self) -> Slot {
        match self.slots {
            [Slot::Empty, other] | [other, Slot::Empty] => other,
            _ => self.leaving(self.winner()),
        }
    }

    /// Who moves on as this match's loser. A bye has no loser.
    pub(crate) fn dropping(&self) -> Slot {
        self.leaving(self.loser())
    }

    /// The slot that `team` fills in its next match. Without a team, the slot is pending while this
    /// match is open, and empty after a bye or a double forfeit.
    fn leaving(&self, team: Option<Seed>) -> Slot {
        team.map_or(if self.status().is_open() { Slot::Pending } else { Slot::Empty }, Slot::Team)
    }
}
