//! The standings of a whole competition.

use super::Competition;
use crate::standing::{number, sole_first};
use crate::{Seed, Standing};

impl Competition {
    /// Every team, best first: those of the latest stage, and then those that each earlier one left
    /// behind. Records cover all stages. Points and tie-breakers are from a team's last. A
    /// disqualified team comes after the others of a stage that has tables.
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
            number(&mut rows, |a, b| a.position == b.position && is_last(a) == is_last(b));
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

    /// The team that has first place to itself, once that is decided, unless it was disqualified or
    /// forfeited every match.
    pub fn champion(&self) -> Option<Seed> {
        let standings = self.standings();
        let only = sole_first(&standings)?;
        (!only.record.never_showed() && !self.disqualified.contains(&only.team))
            .then_some(only.team)
    }
}
