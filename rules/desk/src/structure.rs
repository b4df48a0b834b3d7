//! Blind structures. Levels count from 1 by their place in the list, breaks included.

use serde::{Deserialize, Serialize};

use crate::error::{validate, validate_range};
use crate::{Chips, Error, MAX_AMOUNT, MAX_LEVELS};

pub(crate) const MAX_LEVEL_SECONDS: u32 = 24 * 60 * 60;

/// A period of play, or a break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Level {
    Play { seconds: u32, small_blind: Chips, big_blind: Chips, ante: Chips },
    Break { seconds: u32 },
}

/// A built-in structure, with a ten-minute break after every four levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// Ten-minute levels.
    Turbo,
    /// Twenty-minute levels.
    Standard,
    /// Forty-minute levels.
    DeepStack,
}

/// The levels of a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Structure {
    Preset(Preset),
    Custom(Vec<Level>),
}

impl Level {
    pub fn seconds(self) -> u32 {
        let (Self::Play { seconds, .. } | Self::Break { seconds }) = self;
        seconds
    }
}

impl Preset {
    /// The preset's levels. A stored tournament holds only the preset's name, so these levels must
    /// never change.
    pub fn levels(self) -> Vec<Level> {
        const SMALL_BLINDS: [i64; 24] = [
            25, 50, 75, 100, 150, 200, 300, 400, 500, 700, 1_000, 1_500, 2_000, 3_000, 4_000,
            5_000, 7_000, 10_000, 15_000, 20_000, 30_000, 40_000, 50_000, 75_000,
        ];
        let minutes = match self {
            Self::Turbo => 10,
            Self::Standard => 20,
            Self::DeepStack => 40,
        };
        let mut levels = Vec::new();
        for (index, small) in SMALL_BLINDS.into_iter().enumerate() {
            if index > 0 && index % 4 == 0 {
                levels.push(Level::Break { seconds: 600 });
            }
            let small_blind = Chips(small);
            let big_blind = Chips(2 * small);
            let ante = if index < 4 { Chips::ZERO } else { big_blind };
            levels.push(Level::Play { seconds: minutes * 60, small_blind, big_blind, ante });
        }
        levels
    }
}

impl Structure {
    pub fn levels(&self) -> Vec<Level> {
        match self {
            Self::Preset(preset) => preset.levels(),
            Self::Custom(levels) => levels.clone(),
        }
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let Self::Custom(levels) = self else { return Ok(()) };
        let fits = (1..=MAX_LEVELS).contains(&levels.len());
        validate(fits, "levels", &format!("must hold from 1 to {MAX_LEVELS} levels"))?;
        for (index, level) in levels.iter().enumerate() {
            let field = |name| format!("levels[{index}].{name}");
            validate_range(level.seconds(), 1, MAX_LEVEL_SECONDS, &field("seconds"))?;
            if let Level::Play { small_blind, big_blind, ante, .. } = level {
                validate_range(big_blind.0, 1, MAX_AMOUNT, &field("bigBlind"))?;
                validate_range(small_blind.0, 0, big_blind.0, &field("smallBlind"))?;
                validate_range(ante.0, 0, MAX_AMOUNT, &field("ante"))?;
            }
        }
        Ok(())
    }
}
