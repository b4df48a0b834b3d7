//! The names of the places at a table.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A position at the table. Positions sort clockwise from the left of the button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Position {
    Sb,
    Bb,
    Utg,
    Utg1,
    Utg2,
    Mp,
    Mp1,
    Lj,
    Hj,
    Co,
    Btn,
}

use Position::*;

impl Position {
    pub const ALL: [Self; 11] = [Sb, Bb, Utg, Utg1, Utg2, Mp, Mp1, Lj, Hj, Co, Btn];

    pub fn label(self) -> &'static str {
        ["SB", "BB", "UTG", "UTG+1", "UTG+2", "MP", "MP+1", "LJ", "HJ", "CO", "BTN"][self as usize]
    }

    pub(crate) fn labelled(label: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|position| position.label() == label)
    }

    /// What the seats of a table of `players` are usually called.
    pub fn usual(players: usize) -> Vec<Self> {
        const BY_PRIORITY: [Position; 11] = [Bb, Btn, Sb, Utg, Co, Mp, Hj, Utg1, Lj, Utg2, Mp1];
        let mut positions: Vec<Self> = BY_PRIORITY.into_iter().take(players).collect();
        positions.sort();
        positions
    }

    /// The usual positions at a table of three or more players that has no small blind.
    pub(crate) fn without_small_blind(players: usize) -> Vec<Self> {
        Self::usual(players + 1).split_off(1)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.label())
    }
}
