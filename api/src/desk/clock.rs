//! Levels and the clock.

use async_graphql::{Enum, InputObject, List, SimpleObject};
use podium_desk::{Chips, Level, Preset, Structure};
use podium_service::Error;

use super::PokerTournament;
use crate::error::Result;
use crate::scalar::{Amount, DateTime, natural};

/// A built-in structure: 24 levels from 25/50, with a ten-minute break after every four.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "Preset")]
pub(super) enum PokerPreset {
    /// Ten-minute levels.
    Turbo,
    /// Twenty-minute levels.
    Standard,
    /// Forty-minute levels.
    DeepStack,
}

/// A built-in structure with its levels.
#[derive(SimpleObject)]
pub(super) struct PokerStructure {
    /// Its name.
    preset: PokerPreset,
    /// In order, breaks included.
    levels: List<PokerLevel>,
}

impl PokerStructure {
    pub fn all() -> List<Self> {
        let presets = [Preset::Turbo, Preset::Standard, Preset::DeepStack];
        presets
            .map(|it| Self { preset: it.into(), levels: PokerLevel::numbered(&it.levels()) })
            .into()
    }
}

/// A structure that is proposed for one night.
#[derive(SimpleObject)]
pub(super) struct PokerStructureProposal {
    /// In order, with breaks, and with a few levels to spare.
    pub levels: List<PokerLevel>,
    /// How long play is likely to last: to the end of the first level in which all the chips come to
    /// 20 big blinds or fewer.
    pub likely_seconds: u32,
}

/// A period of play, or a break.
#[derive(SimpleObject)]
pub(super) struct PokerLevel {
    /// From 1, breaks included.
    number: u32,
    /// Its length. The last level never ends.
    seconds: u32,
    /// A break has blinds and an ante of 0.
    is_break: bool,
    /// In chips.
    small_blind: Amount,
    /// In chips.
    big_blind: Amount,
    /// In chips.
    ante: Amount,
}

impl PokerLevel {
    pub fn new(number: u32, level: Level) -> Self {
        let (is_break, stakes) = match level {
            Level::Play { small_blind, big_blind, ante, .. } => {
                (false, [small_blind, big_blind, ante])
            }
            Level::Break { .. } => (true, [Chips::ZERO; 3]),
        };
        let [small_blind, big_blind, ante] = stakes.map(Into::into);
        Self { number, seconds: level.seconds(), is_break, small_blind, big_blind, ante }
    }

    pub fn numbered(levels: &[Level]) -> List<Self> {
        (1..).zip(levels).map(|(number, &level)| Self::new(number, level)).collect()
    }
}

/// A period of play, or a break.
#[derive(InputObject)]
pub(super) struct PokerLevelInput {
    /// From 1 to 86,400.
    seconds: i32,
    /// A break has no blinds or ante.
    #[graphql(default)]
    is_break: bool,
    /// At most the big blind.
    #[graphql(default)]
    small_blind: Amount,
    /// At least 1, unless it is a break.
    #[graphql(default)]
    big_blind: Amount,
    /// In chips.
    #[graphql(default)]
    ante: Amount,
}

impl PokerLevelInput {
    fn level(self, index: usize) -> Result<Level> {
        let seconds = natural(&format!("levels[{index}].seconds"), self.seconds)?;
        let stakes = [self.small_blind, self.big_blind, self.ante].map(|it| Chips(it.0));
        match stakes {
            [small_blind, big_blind, ante] if !self.is_break => {
                Ok(Level::Play { seconds, small_blind, big_blind, ante })
            }
            [Chips::ZERO, Chips::ZERO, Chips::ZERO] => Ok(Level::Break { seconds }),
            _ => Err(Error::invalid(
                format!("levels[{index}]"),
                "is a break, so it can't have blinds or an ante",
            )
            .into()),
        }
    }
}

/// Returns the structure that `preset` or `levels` gives, or `None` if neither is given. Giving
/// both is an error.
pub(super) fn structure(
    preset: Option<PokerPreset>,
    levels: Option<Vec<PokerLevelInput>>,
) -> Result<Option<Structure>> {
    match (preset, levels) {
        (Some(_), Some(_)) => Err(Error::invalid("levels", "can't be given with `preset`").into()),
        (preset, None) => Ok(preset.map(|preset| Structure::Preset(preset.into()))),
        (None, Some(levels)) => {
            let levels = levels.into_iter().enumerate().map(|(index, input)| input.level(index));
            Ok(Some(Structure::Custom(levels.collect::<Result<_>>()?)))
        }
    }
}

/// The clock at one moment. Count down from it: it is not sent again until something changes.
#[derive(SimpleObject)]
pub(super) struct PokerClock {
    /// The server's time at this reading, by which a device can correct its own.
    read_at: DateTime,
    /// False before the start, during a pause and after the end.
    is_running: bool,
    /// The level that it is in.
    level: PokerLevel,
    /// The level or break that follows.
    next_level: Option<PokerLevel>,
    /// The time left in the level at `readAt`.
    remaining_ms: i32,
    /// Null while it is not running, and in the last level.
    level_ends_at: Option<DateTime>,
    /// Null while it is not running, and when no break is to come.
    next_break_at: Option<DateTime>,
    /// Every chip that has been sold.
    chips_in_play: Amount,
    /// Those chips over the players left, rounded down.
    average_stack: Amount,
}

impl PokerClock {
    pub fn of(tournament: &PokerTournament) -> Self {
        let desk = tournament.desk();
        let reading = desk.clock(tournament.now);
        Self {
            read_at: DateTime(tournament.now),
            is_running: reading.running,
            level: PokerLevel::new(reading.level, reading.current),
            next_level: reading.next.map(|next| PokerLevel::new(reading.level + 1, next)),
            remaining_ms: reading.remaining.num_milliseconds().try_into().unwrap_or(i32::MAX),
            level_ends_at: reading.next_level_at.map(DateTime),
            next_break_at: reading.next_break_at.map(DateTime),
            chips_in_play: desk.chips_in_play().into(),
            average_stack: desk.average_stack().into(),
        }
    }
}
