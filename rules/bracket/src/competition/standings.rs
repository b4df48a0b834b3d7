//! The standings of a whole competition.

use super::Competition;
use crate::standing::number;
use crate::{Seed, Standing};

impl Competition {
    /// Every team, best first: those of the latest stage, and then those that each earlier one left
    /// behind. Records cover all stages. Points and tie-breakers are from a team's last.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<Standing> = Vec::new();
        for (stage, bracket) in self.brackets.iter().enumerate().rev() {
            let next = self.brackets.get(stage + 1);
            let mut rows = bracket.standings();
            rows.retain(|row| next.is_none_or(|next| next.entrant(row.team).is_none()));
            number(&mut rows, |a, b| a.position == b.position);
            for row in &mut rows {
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

    /// The team that has first place to itself, once that is decided.
    pub fn champion(&self) -> Option<Seed> {
        let standings = self.brackets.get(self.plans.len() - 1)?.standings();
        let mut first = standings.iter().filter(|row| row.place == Some(1));
        first.next().filter(|_| first.next().is_none()).map(|row| row.team)
    }
}
