//! Decides which teams advance from a stage, and how they are seeded in the next one.
//!
//! Group winners take the top seeds, runners-up the next, and so on. Each of these tiers is ordered
//! by record. Teams then swap seeds within their tier, to keep teams of the same group apart.

use std::collections::BTreeSet;

use super::Competition;
use super::separation::keep_apart;
use crate::bracket::compare_across_groups;
use crate::{Format, MIN_TEAMS, Seed, Standing};

struct Qualifier {
    row: Standing,
    group: usize,
    /// The team's rank among its group's qualifiers, from 0.
    tier: usize,
}

impl Competition {
    /// A stage's teams, with the top seed first. For a stage that has not started, this is the
    /// proposed seeding, which exists only once the previous stage is complete.
    pub fn seeding(&self, stage: usize) -> Option<Vec<Seed>> {
        match self.brackets.get(stage) {
            Some(bracket) => Some(bracket.seeding().to_vec()),
            None => self.proposed_seeding(stage),
        }
    }

    /// The seeding that would be proposed now for a stage that has started, if a correction has
    /// changed the proposal since then. It has the teams that the organiser chose: those that were
    /// added take the seeds of those that were left out, and then the last seeds.
    pub fn corrected_seeding(&self, stage: usize) -> Option<Vec<Seed>> {
        let bracket = self.brackets.get(stage)?;
        let earlier = Some(&bracket.amendments().proposed).filter(|it| !it.is_empty())?;
        let proposed = self.proposed_seeding(stage).filter(|now| now != earlier)?;
        let was_proposed: BTreeSet<_> = proposed.iter().copied().collect();
        let mut added = bracket.seeding().iter().copied().filter(|it| !was_proposed.contains(it));
        let chosen = |team| bracket.entrant(team).map(|_| team).or_else(|| added.next());
        let mut corrected: Vec<_> = proposed.into_iter().filter_map(chosen).collect();
        corrected.extend(added);
        Some(corrected).filter(|it| it != bracket.seeding())
    }

    /// The seeding that follows from the previous stage's results, once that stage is complete.
    pub fn proposed_seeding(&self, stage: usize) -> Option<Vec<Seed>> {
        let format = self.plans.get(stage)?.format;
        let qualifiers = self.qualifiers(stage.checked_sub(1)?)?;
        let tiers = qualifiers.chunk_by(|a, b| a.tier == b.tier);
        let groups: Vec<Vec<usize>> =
            tiers.map(|tier| tier.iter().map(|it| it.group).collect()).collect();
        Some(keep_apart(format, &groups).into_iter().map(|at| qualifiers[at].row.team).collect())
    }

    /// The teams that advance from a stage, or `None` until the stage is complete.
    pub(super) fn advancing_teams(&self, stage: usize) -> Option<BTreeSet<Seed>> {
        Some(self.qualifiers(stage)?.iter().map(|it| it.row.team).collect())
    }

    /// The teams that advance from a complete stage, best first. A withdrawn team advances only if
    /// its group has no other team to send, or if it is in the next stage already.
    fn qualifiers(&self, stage: usize) -> Option<Vec<Qualifier>> {
        let bracket = self.brackets.get(stage).filter(|it| it.is_complete())?;
        let plan = bracket.plan();
        let next = self.brackets.get(stage + 1);
        let has_left = |row: &Standing| {
            self.is_withdrawn(row.team) && next.is_none_or(|it| it.entrant(row.team).is_none())
        };
        let mut qualifiers = Vec::new();
        for (group, mut table) in bracket.tables().into_iter().enumerate() {
            let is_through = |row: &Standing| {
                matches!(plan.format, Format::Swiss(it) if it.is_through(&row.record))
                    && plan.advance().is_none()
            };
            table.sort_by_key(|row| (has_left(row), !is_through(row)));
            let through = table.iter().filter(|row| is_through(row) && !has_left(row)).count();
            table.truncate(plan.advance().map_or(through.max(MIN_TEAMS), |count| count as usize));
            let rows = table.into_iter().enumerate();
            qualifiers.extend(rows.map(|(tier, row)| Qualifier { row, group, tier }));
        }
        qualifiers.sort_by(|a, b| {
            let by_seed = bracket.entrant(a.row.team).cmp(&bracket.entrant(b.row.team));
            a.tier
                .cmp(&b.tier)
                .then(compare_across_groups(&a.row, &b.row, plan.scoring.points))
                .then(by_seed)
        });
        Some(qualifiers)
    }
}
