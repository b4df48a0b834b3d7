//! Proposing a blind structure for a night of a given length.
//!
//! It goes by a rule of thumb: a tournament ends in the first level in which all its chips come to
//! 20 big blinds or fewer.

use std::iter::successors;

use crate::error::validate_range;
use crate::{Chips, Error, Level, MAX_AMOUNT, MAX_PLAYERS};

const FINAL_BIG_BLINDS: i64 = 20;
/// The most big blinds in a starting stack, unless the smallest chip allows no fewer.
const STARTING_BIG_BLINDS: i64 = 200;
const MIN_LEVEL_MINUTES: u32 = 10;
const BREAK_MINUTES: u32 = 10;
/// A night has one break for each full period of this length.
const MINUTES_PER_BREAK: u32 = 100;
/// How many levels follow the likely end, for a night that runs late.
const SPARE_LEVELS: usize = 4;

/// A proposed structure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub levels: Vec<Level>,
    /// The time from the start to the end of the level in which play is likely to end.
    pub likely_seconds: u32,
}

impl Plan {
    /// Proposes levels that can be paid in `smallest_chip`, and that end play after about `minutes`.
    pub fn new(
        players: u32,
        stack: Chips,
        smallest_chip: Chips,
        minutes: u32,
    ) -> Result<Self, Error> {
        let (stack, chip) = (stack.0, smallest_chip.0);
        validate_range(players, 2, MAX_PLAYERS, "players")?;
        validate_range(stack, 40, MAX_AMOUNT / i64::from(players), "stack")?;
        validate_range(chip, 1, stack / 40, "smallestChip")?;
        validate_range(minutes, 30, 24 * 60, "minutes")?;

        let mut small_blinds = successors(Some(chip), |&small| Some(raise(small, chip)))
            .skip_while(|small| 2 * small * STARTING_BIG_BLINDS < stack);
        let mut ladder = Vec::new();
        for small in small_blinds.by_ref() {
            ladder.push(small);
            if 2 * small * FINAL_BIG_BLINDS >= stack * i64::from(players) {
                break;
            }
        }

        // A short night skips some steps of the ladder, and keeps its first and its last.
        let breaks = minutes / MINUTES_PER_BREAK;
        let count =
            (ladder.len() as u32).min((minutes - breaks * BREAK_MINUTES) / MIN_LEVEL_MINUTES);
        let breaks = breaks.min(count - 1);
        let seconds = (minutes - breaks * BREAK_MINUTES + count / 2) / count * 60;
        let play = |small| Level::Play {
            seconds,
            small_blind: Chips(small),
            big_blind: Chips(2 * small),
            ante: Chips::ZERO,
        };
        let breaks_before = |index: u32| index * (breaks + 1) / count;
        let mut levels = Vec::new();
        for index in 0..count {
            if breaks_before(index) > breaks_before(index.saturating_sub(1)) {
                levels.push(Level::Break { seconds: BREAK_MINUTES * 60 });
            }
            levels.push(play(ladder[index as usize * (ladder.len() - 1) / (count as usize - 1)]));
        }
        let likely_seconds = levels.iter().map(|level| level.seconds()).sum();
        levels.extend(small_blinds.take(SPARE_LEVELS).map(play));
        Ok(Self { levels, likely_seconds })
    }
}

/// The small blind after `small`: one more chip at first, and then the next round number that can
/// be paid in chips.
fn raise(small: i64, chip: i64) -> i64 {
    if small < 4 * chip {
        return small + chip;
    }
    let power = 10_i64.pow(small.ilog10());
    let round = [15, 20, 30, 40, 60, 80, 100, 150].map(|tenths| power * tenths / 10);
    let next = round.into_iter().find(|next| next * 5 >= small * 6).unwrap_or(2 * small);
    (next + chip - 1) / chip * chip
}
