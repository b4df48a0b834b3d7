//! All the stages of a tournament that has started.
//!
//! Every started stage except the last is complete. A change that would reopen such a stage, or
//! change who advances from it, undoes the start of the later stages.

mod actions;
mod amend;
mod seeding;
mod separation;
mod standings;

use std::ops::Index;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use crate::{Bracket, Error, Fixture, Match, MatchIndex, Plan, Seed, StoredStage};

/// What to do when a change would wipe later matches that have begun or ended, or undo a later
/// stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Downstream {
    /// Refuse the change.
    Protect,
    /// Make the change, and wipe the later matches and stages.
    Reset,
}

/// Identifies a match in any stage. Keys sort in order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchKey {
    /// The stage's position, from 0.
    pub stage: usize,
    pub index: MatchIndex,
}

/// What an action did. Each list is in order of play.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Changes {
    /// The matches that are new or different.
    pub matches: Vec<MatchKey>,
    /// The matches that had begun and whose play was wiped, including any that were dropped.
    pub reset: Vec<MatchKey>,
    /// The matches that were removed. Unless there are `origins`, these are the last ones of their
    /// stages. A new match may reuse the key of a removed one.
    pub dropped: Vec<MatchKey>,
    /// If the current stage was drawn again with its play kept, this has, for each of its matches,
    /// the old match that it continues.
    pub origins: Option<Vec<Option<MatchIndex>>>,
}

/// A tournament that has started. Every action on a match, a team or a stage goes through this
/// type.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Competition {
    /// The plan of every stage, whether or not it has started.
    plans: Vec<Arc<Plan>>,
    /// The stages that have started. There is always at least one.
    brackets: Vec<Bracket>,
    /// The teams that have withdrawn or been disqualified.
    withdrawn: imbl::OrdSet<Seed>,
    /// The teams in `withdrawn` that were disqualified.
    disqualified: imbl::OrdSet<Seed>,
}

impl Competition {
    /// Starts the first of `plans`, with the teams in the order of their seeds.
    pub fn start(plans: Vec<Plan>, teams: usize, now: DateTime<Utc>) -> Result<Self, Error> {
        let plans = plans.into_iter().map(Arc::new).collect();
        let (withdrawn, disqualified) = Default::default();
        let mut competition = Self { plans, brackets: Vec::new(), withdrawn, disqualified };
        competition.open_stage((0..teams).map(Seed::at).collect(), Vec::new(), now)?;
        Ok(competition)
    }

    /// Rebuilds a competition from its started stages.
    pub fn restore(
        plans: Vec<Plan>,
        stages: Vec<StoredStage>,
        withdrawn: impl IntoIterator<Item = Seed>,
    ) -> Result<Self, Error> {
        if !(1..=plans.len()).contains(&stages.len()) {
            return Err(Error::Inconsistent("No stage has started, or one has no plan."));
        }
        let plans: Vec<_> = plans.into_iter().map(Arc::new).collect();
        let brackets =
            plans.iter().cloned().zip(stages).map(|(plan, it)| Bracket::restore(plan, it));
        let (brackets, withdrawn) =
            (brackets.collect::<Result<_, _>>()?, withdrawn.into_iter().collect());
        Ok(Self { plans, brackets, withdrawn, disqualified: Default::default() })
    }

    /// Marks which of the withdrawn teams were disqualified. Call this after [`Self::restore`].
    pub fn with_disqualified(self, teams: impl IntoIterator<Item = Seed>) -> Self {
        Self { disqualified: teams.into_iter().collect(), ..self }
    }

    /// The stages that have started.
    pub fn brackets(&self) -> &[Bracket] {
        &self.brackets
    }

    /// The position of the latest stage that has started.
    pub fn current(&self) -> usize {
        self.brackets.len() - 1
    }

    /// Whether the last stage has started, and every match is ended or skipped.
    pub fn is_complete(&self) -> bool {
        self.brackets.len() == self.plans.len() && self.brackets[self.current()].is_complete()
    }

    pub fn is_withdrawn(&self, team: Seed) -> bool {
        self.withdrawn.contains(&team)
    }

    /// Every match, in order of play.
    pub fn matches(&self) -> impl Iterator<Item = (MatchKey, &Match)> {
        (0..self.brackets.len()).flat_map(|stage| self.matches_of(stage))
    }

    /// The matches of one stage, in order of play. A stage that has not started has no matches.
    pub fn matches_of(&self, stage: usize) -> impl Iterator<Item = (MatchKey, &Match)> {
        let matches = self.brackets.get(stage).into_iter().flat_map(Bracket::matches);
        matches.map(move |(index, state)| (MatchKey { stage, index }, state))
    }

    pub fn match_count(&self) -> usize {
        self.brackets.iter().map(|bracket| bracket.matches().len()).sum()
    }

    /// The match at a position in [`Self::matches`].
    pub fn nth_match(&self, mut position: usize) -> Option<MatchKey> {
        for (stage, bracket) in self.brackets.iter().enumerate() {
            match position.checked_sub(bracket.matches().len()) {
                Some(rest) => position = rest,
                None => return Some(MatchKey { stage, index: MatchIndex(position) }),
            }
        }
        None
    }

    pub fn fixture(&self, key: MatchKey) -> &Fixture {
        &self.brackets[key.stage].layout()[key.index]
    }

    /// The position of a match in [`Self::matches`].
    pub fn position_of(&self, key: MatchKey) -> usize {
        self.brackets[..key.stage].iter().map(|it| it.matches().len()).sum::<usize>() + key.index.0
    }

    /// The name of a match's round.
    pub fn label(&self, key: MatchKey) -> String {
        self.brackets[key.stage].layout().label(key.index)
    }

    /// The match that a team is playing, or else its first match that is still open.
    pub fn next_match(&self, team: Seed) -> Option<MatchKey> {
        let stage = self.current();
        Some(MatchKey { stage, index: self.brackets[stage].next_match(team)? })
    }

    /// Whether a match can be played, and neither of its teams has another to play first.
    pub fn is_due(&self, key: MatchKey) -> bool {
        let teams = self[key].teams().filter(|_| self[key].status().is_playable());
        teams.is_some_and(|teams| teams.iter().all(|&team| self.next_match(team) == Some(key)))
    }
}

impl Index<MatchKey> for Competition {
    type Output = Match;

    fn index(&self, key: MatchKey) -> &Match {
        &self.brackets[key.stage][key.index]
    }
}
