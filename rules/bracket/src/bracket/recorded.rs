//! Builds a stage from the results of a tournament that was played elsewhere.
//!
//! The layout is worked out from who played whom, so it can differ from the one that Podium would
//! draw for the same format.

use std::collections::HashMap;

use super::StoredStage;
use crate::{
    Address, Error, Forfeit, Match, MatchIndex, Play, Section, Seed, Side, Slot, Source,
    StoredFixture, Tally,
};

/// A match that was played elsewhere and has ended, or a Swiss bye.
#[derive(Debug, Clone)]
pub struct RecordedMatch {
    pub section: Section,
    pub group: u32,
    pub round: u32,
    pub home: Seed,
    /// `None` for a bye.
    pub away: Option<Seed>,
    pub play: Play,
}

impl StoredStage {
    /// Builds a stage by following each team from one recorded match to its next. Within a round,
    /// `matches` must be in order from the top of the bracket.
    pub fn from_recorded(
        seeding: Vec<Seed>,
        mut matches: Vec<RecordedMatch>,
    ) -> Result<Self, Error> {
        let third_place_round = matches.iter().filter(|it| it.section == Section::Winners);
        let third_place_round = third_place_round.map(|it| it.round).max().unwrap_or(0);
        matches.sort_by_key(|it| match it.section {
            Section::ThirdPlace => (Section::Winners as usize, third_place_round, 0),
            section => (section as usize, it.round, it.group),
        });
        let mut next: HashMap<Seed, Source> =
            seeding.iter().copied().zip((0..).map(Source::Entrant)).collect();
        let mut traced: Vec<(StoredFixture, Play)> = Vec::new();
        for mut recorded in matches {
            let from_winners = |team: Option<Seed>| match team.and_then(|team| next.get(&team)) {
                Some(Source::Winner(from)) => traced[from.0].0.address.section == Section::Winners,
                _ => false,
            };
            // The rest of this crate expects the unbeaten team to be at home in the grand final.
            if recorded.section == Section::GrandFinal && from_winners(recorded.away) {
                recorded.swap_sides();
            }
            let RecordedMatch { section, group, round, home, away, play } = recorded;
            let source = |team| next.get(&team).copied();
            let sources = source(home).zip(away.map_or(Some(Source::Bye), source));
            let sources = sources.filter(|(home, away)| home != away).ok_or(WRONG_TEAMS)?.into();
            if section != Section::Group {
                let slots = [Slot::Team(home), Slot::Team(away.ok_or(WRONG_TEAMS)?)];
                let state = Match { slots, play: play.clone() };
                let index = MatchIndex(traced.len());
                let (winner, loser) = state.winner().zip(state.loser()).ok_or(NO_WINNER)?;
                next.extend([(winner, Source::Winner(index)), (loser, Source::Loser(index))]);
            }
            let above = traced.last().map(|(line, _)| line.address);
            let above =
                above.filter(|it| (it.section, it.group, it.round) == (section, group, round));
            let position = above.map_or(1, |it| it.position + 1);
            traced.push((
                StoredFixture { address: Address { section, group, round, position }, sources },
                play,
            ));
        }
        let unbeaten = next.values().filter(|source| {
            matches!(source, Source::Winner(it) if traced[it.0].0.address.section != Section::ThirdPlace)
        });
        if unbeaten.count() > 1 {
            return Err(Error::Inconsistent("More than one team leaves the bracket with a win."));
        }
        Ok(Self { seeding, matches: traced, ..Self::default() })
    }
}

const WRONG_TEAMS: Error = Error::Inconsistent("A match is not between two teams of its stage.");
const NO_WINNER: Error = Error::Inconsistent("An elimination match has no winner.");

impl RecordedMatch {
    fn swap_sides(&mut self) {
        let Some(away) = &mut self.away else { return };
        std::mem::swap(&mut self.home, away);
        self.play.tally = self.play.tally.take().map(Tally::with_sides_swapped);
        self.play.winner = self.play.winner.map(Side::other);
        self.play.forfeit =
            self.play.forfeit.and_then(|it| Forfeit::of(|side: Side| it.includes(side.other())));
    }
}
