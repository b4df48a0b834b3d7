//! The standings of an elimination stage, from each team's path through it.

use std::collections::HashMap;

use super::Bracket;
use crate::standing::number;
use crate::{Forfeit, Match, MatchIndex, Next, Play, Seed, Standing, Status};

/// How a team goes out: the place that the drawing gives it, and whether it was in a double
/// forfeit, which ranks below the others of that round.
type Finish = (u32, bool);

impl Bracket {
    /// A team that is still in ranks by the place that it is sure of, ahead of those that have
    /// finished there. Seeds settle the rest.
    pub(super) fn places(&self) -> Vec<Standing> {
        let mut finishes: Vec<Finish> = {
            let ending = self.played_out();
            self.seeding().iter().filter_map(|&team| ending.finish(team)).collect()
        };
        finishes.sort_unstable();

        let mut keys = HashMap::new();
        let row = |&team: &Seed| {
            let finish = self.finish(team);
            let assured = || self.next_match(team).map(|index| (self.worst_place(index), false));
            keys.insert(team, (finish.or_else(assured), finish.is_some()));
            let place = finish.map(|own| finishes.partition_point(|&other| other < own) as u32 + 1);
            Standing { place, record: self.record(team), ..Standing::new(team, 0) }
        };
        let mut rows: Vec<_> = self.seeding().iter().map(row).collect();
        rows.sort_by_key(|row| keys[&row.team]);
        number(&mut rows, |a, b| keys[&a.team] == keys[&b.team]);
        rows
    }

    /// Where a team ends up if it loses every match from this one on.
    pub(super) fn worst_place(&self, mut index: MatchIndex) -> u32 {
        loop {
            let fixture = &self.layout[index];
            match if fixture.is_bye() { fixture.winner } else { fixture.loser } {
                Next::Match(next, _) => index = next,
                Next::Place(place) => return place,
                Next::Table => return self.seeding().len() as u32,
            }
        }
    }

    fn finish(&self, team: Seed) -> Option<Finish> {
        let last = self.path(team).last()?;
        let Next::Place(place) = self.exit(last, team)? else { return None };
        Some((place, self[last].play.forfeit == Some(Forfeit::Both)))
    }

    /// One way for the stage to end. How many teams go out in each round is the same for all that
    /// have no further double forfeit.
    fn played_out(&self) -> Self {
        let mut ending = self.clone();
        let (ended_at, forfeit) = (Some(Default::default()), Some(Forfeit::Away));
        for (index, fixture) in
            self.layout.fixtures().filter(|(it, _)| self[*it].status() != Status::Ended)
        {
            let mut state = Match { slots: ending.slots(fixture), play: Play::default() };
            if state.status().is_open() {
                state.play = Play { ended_at, forfeit, ..Play::default() };
            }
            ending.set(index, state);
        }
        ending
    }
}
