//! The tournament clock. It does not tick: it keeps an [`Anchor`] and the time at which that was
//! set, and works out each reading from the time that has passed.
//!
//! There is always at least one level, and the last level never ends.

use std::sync::Arc;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use crate::error::{require, validate_range};
use crate::structure::MAX_LEVEL_SECONDS;
use crate::{Action, Deadline, Error, Level, Time};

/// Something that staff do to a clock that has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClockChange {
    Pause,
    Resume,
    /// Goes to the beginning of the next level.
    Next,
    /// Goes to the beginning of the previous level.
    Previous,
    /// Goes to the beginning of the given level.
    Jump {
        level: u32,
    },
    /// Adds to the time left in the current level. A negative number takes time away.
    Adjust {
        seconds: i32,
    },
}

/// A snapshot of the clock: the level, the time left in it, and whether the clock is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub level: u32,
    pub remaining_ms: i64,
    pub running: bool,
}

/// What the clock shows at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    /// The level's number, counting from 1 and including breaks.
    pub level: u32,
    pub current: Level,
    pub next: Option<Level>,
    pub remaining: TimeDelta,
    pub running: bool,
    /// `None` while the clock is stopped, and in the last level.
    pub next_level_at: Option<Time>,
    /// `None` while the clock is stopped, and when no break is to come.
    pub next_break_at: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub levels: Arc<[Level]>,
    pub anchor: Anchor,
    pub set_at: Time,
    pub started_at: Option<Time>,
}

impl Clock {
    pub fn new(levels: Vec<Level>) -> Self {
        let anchor = Anchor { level: 1, remaining_ms: length_ms(levels[0]), running: false };
        Self { levels: levels.into(), anchor, set_at: Time::UNIX_EPOCH, started_at: None }
    }

    /// Applies an action, if it is one that concerns the clock. A clock that has not started stays
    /// at the beginning, whatever was done to it after a start that has been undone.
    pub fn apply(&mut self, action: &Action, at: Time) -> Result<(), Error> {
        let anchor = match action {
            Action::Start => {
                self.started_at = Some(at);
                Anchor { running: true, ..self.anchor }
            }
            Action::Clock { anchor, .. } | Action::Undo { anchor: Some(anchor), .. } => *anchor,
            Action::SetLevels { levels, anchor } => {
                self.levels = levels.as_slice().into();
                *anchor
            }
            Action::SetTerms { terms, .. } if *self.levels != terms.structure.levels() => {
                let levels = terms.structure.levels();
                let anchor = self.anchor_for_levels(&levels, at);
                self.levels = levels.into();
                anchor
            }
            _ => return Ok(()),
        };
        if self.started_at.is_none() {
            self.reset();
            return Ok(());
        }
        self.set(anchor, at)
    }

    /// Puts the clock back to how it was before the start.
    pub fn reset(&mut self) {
        *self = Self::new(self.levels.to_vec());
    }

    fn level(&self, number: u32) -> Option<Level> {
        self.levels.get(number.checked_sub(1)? as usize).copied()
    }

    pub fn anchor_at(&self, now: Time) -> Anchor {
        let mut anchor = self.anchor;
        if anchor.running {
            anchor.remaining_ms -= (now - self.set_at).num_milliseconds().max(0);
            while anchor.remaining_ms <= 0
                && let Some(next) = self.level(anchor.level + 1)
            {
                anchor.level += 1;
                anchor.remaining_ms += length_ms(next);
            }
            anchor.remaining_ms = anchor.remaining_ms.max(0);
        }
        anchor
    }

    pub fn read(&self, now: Time) -> ClockReading {
        let Anchor { level, remaining_ms, running } = self.anchor_at(now);
        let remaining = TimeDelta::milliseconds(remaining_ms);
        let next = self.level(level + 1);
        // The time is counted from the anchor in whole milliseconds, so that every reading gives
        // the same instant for the next level.
        let run = TimeDelta::milliseconds((now - self.set_at).num_milliseconds().max(0));
        let next_level_at = (running && next.is_some()).then(|| self.set_at + run + remaining);
        let current = self.levels[level as usize - 1];
        let later = &self.levels[level as usize..];
        let until_break = later
            .iter()
            .position(|it| matches!(it, Level::Break { .. }))
            .map(|index| later[..index].iter().copied().map(length_ms).sum());
        let next_break_at =
            next_level_at.zip(until_break).map(|(next, wait)| next + TimeDelta::milliseconds(wait));
        ClockReading { level, current, next, remaining, running, next_level_at, next_break_at }
    }

    pub fn has_passed(&self, deadline: Option<Deadline>, now: Time) -> bool {
        deadline.is_some_and(|deadline| match deadline {
            Deadline::Level(level) => self.anchor_at(now).level > level,
            Deadline::Time(time) => now >= time,
        })
    }

    /// When `deadline` passes if nobody changes the clock, or `None` if it never does. For a level
    /// that was already over when the clock was last set, returns the time at which it was set.
    pub fn passes_at(&self, deadline: Deadline) -> Option<Time> {
        let Anchor { level, remaining_ms, running } = self.anchor;
        match deadline {
            Deadline::Time(time) => Some(time),
            Deadline::Level(last) if last < level => Some(self.set_at),
            Deadline::Level(last) => {
                self.level(last + 1).filter(|_| running)?;
                let between =
                    self.levels[level as usize..last as usize].iter().copied().map(length_ms);
                Some(self.set_at + TimeDelta::milliseconds(remaining_ms + between.sum::<i64>()))
            }
        }
    }

    pub fn set(&mut self, anchor: Anchor, at: Time) -> Result<(), Error> {
        require(self.level(anchor.level).is_some(), "The levels must include the current one.")?;
        (self.anchor, self.set_at) = (anchor, at);
        Ok(())
    }

    pub fn anchor_after(&self, change: ClockChange, now: Time) -> Result<Anchor, Error> {
        let anchor = self.anchor_at(now);
        let beginning_of = |level| {
            let found =
                self.level(level).ok_or_else(|| Error::conflict("There is no such level."))?;
            Ok(Anchor { level, remaining_ms: length_ms(found), ..anchor })
        };
        match change {
            ClockChange::Pause => {
                require(anchor.running, "The clock is already paused.")?;
                Ok(Anchor { running: false, ..anchor })
            }
            ClockChange::Resume => {
                require(!anchor.running, "The clock is already running.")?;
                Ok(Anchor { running: true, ..anchor })
            }
            ClockChange::Next => beginning_of(anchor.level + 1),
            ClockChange::Previous => beginning_of(anchor.level - 1),
            ClockChange::Jump { level } => {
                validate_range(level as usize, 1, self.levels.len(), "level")?;
                beginning_of(level)
            }
            ClockChange::Adjust { seconds } => {
                let seconds = i64::from(seconds);
                let most = i64::from(MAX_LEVEL_SECONDS);
                validate_range(seconds, -most, most, "seconds")?;
                let remaining_ms = (anchor.remaining_ms + seconds * 1000).clamp(0, most * 1000);
                Ok(Anchor { remaining_ms, ..anchor })
            }
        }
    }

    /// The anchor to use when `levels` replace the current ones. The clock stays at the same level
    /// number, and keeps the time already played in that level.
    pub fn anchor_for_levels(&self, levels: &[Level], now: Time) -> Anchor {
        let anchor = self.anchor_at(now);
        let index = anchor.level as usize - 1;
        let old = length_ms(self.levels[index]);
        let gained = levels.get(index).map_or(0, |&new| length_ms(new) - old);
        Anchor { remaining_ms: (anchor.remaining_ms + gained).max(0), ..anchor }
    }
}

fn length_ms(level: Level) -> i64 {
    i64::from(level.seconds()) * 1000
}
