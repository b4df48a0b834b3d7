//! What organisers have changed about a stage since it was drawn, apart from its matches.

use serde::{Deserialize, Serialize};

use crate::Seed;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Amendments {
    /// The teams that joined after the start.
    pub latecomers: Vec<Seed>,
    pub adjustments: Vec<Adjustment>,
    /// Each pair is a team and a Swiss round that it sits out.
    pub absences: Vec<(Seed, u32)>,
    /// The seeding that was proposed when the stage started, whether or not it was used. It is empty
    /// for the first stage.
    pub proposed: Vec<Seed>,
}

/// Points that a team has been given in a table, or has lost there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjustment {
    pub team: Seed,
    /// In hundredths. In a table that awards no points, a point counts as a win.
    pub points: i32,
    pub reason: String,
}

impl Amendments {
    pub fn adjustments_of(&self, team: Seed) -> impl Iterator<Item = &Adjustment> {
        self.adjustments.iter().filter(move |it| it.team == team)
    }

    /// These amendments with each team's new seed, and without the teams that have none.
    pub(crate) fn reseeded(&self, new: impl Fn(Seed) -> Option<Seed>) -> Self {
        let adjustment = |it: &Adjustment| Some(Adjustment { team: new(it.team)?, ..it.clone() });
        Self {
            latecomers: self.latecomers.iter().copied().filter_map(&new).collect(),
            adjustments: self.adjustments.iter().filter_map(adjustment).collect(),
            absences: self.absences.iter().filter_map(|&(it, at)| Some((new(it)?, at))).collect(),
            proposed: self.proposed.iter().copied().filter_map(&new).collect(),
        }
    }
}
