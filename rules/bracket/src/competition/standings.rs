//! The standings of a whole competition.

use super::Competition;
use crate::standing::{assign_positions, sole_first};
use crate::{Seed, Standing};

impl Competition {
    /// Every team, best first: the teams of the latest stage, and then the teams that went out in
    /// each earlier stage.
    ///
    /// A team's record covers all stages, while its points and tie-breakers are from its last
    /// stage. In a round robin or a Swiss stage, a disqualified team comes after the other teams.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<Standing> = Vec::new();
        for (stage, bracket) in self.brackets.iter().enumerate().rev() {
            let next = self.brackets.get(stage + 1);
            let mut rows = bracket.standings();
            rows.retain(|row| next.is_none_or(|next| next.entrant(row.team).is_none()));
            let is_last = |row: &Standing| {
                !bracket.plan().format.is_elimination() && self.disqualified.contains(&row.team)
            };
            rows.sort_by_key(is_last);
            let has_moved = rows.last().is_some_and(is_last);
            assign_positions(&mut rows, |a, b| {
                a.position == b.position && is_last(a) == is_last(b)
            });
            for row in &mut rows {
                row.place = if has_moved {
                    row.place.and(Some(row.position + all.len() as u32))
                } else {
                    row.place
                };
                row.position += all.len() as u32;
                if next.is_some() {
                    row.place = Some(row.position);
                } else if stage + 1 < self.plans.len() {
                    row.place = None;
                }
                for earlier in &self.brackets[..stage] {
                    row.record += earlier.record(row.team);
                }
            }
            all.append(&mut rows);
        }
        all
    }

    /// The team that is alone in first place, once that is decided. A team that was disqualified or
    /// forfeited every match is not a champion.
    pub fn champion(&self) -> Option<Seed> {
        let standings = self.standings();
        let only = sole_first(&standings)?;
        (!only.record.never_showed() && !self.disqualified.contains(&only.team))
            .then_some(only.team)
    }
}
