//! The standings of an elimination stage, worked out from each team's path through the bracket.

use std::collections::HashMap;

use super::Bracket;
use crate::standing::assign_positions;
use crate::{Forfeit, Match, MatchIndex, Next, Play, Seed, Standing, Status};

/// How a team finished: the place that the layout gives it, and whether it went out in a double
/// forfeit. A double forfeit ranks below the other teams that went out in the same round.
type Finish = (u32, bool);

impl Bracket {
    /// Ranks every team. A team that is still playing is ranked by the worst place that it can get,
    /// ahead of the teams that have already finished in that place. Tied teams are listed by seed.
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
        assign_positions(&mut rows, |a, b| keys[&a.team] == keys[&b.team]);
        rows
    }

    /// The place that a team gets if it loses the match at `index` and every match after it.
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
        let Next::Place(place) = self.destination(last, team)? else { return None };
        Some((place, self[last].play.forfeit == Some(Forfeit::Both)))
    }

    /// Returns a copy of the stage in which the home team has won every open match. The copy shows
    /// how many teams go out in each round, which is the same for any ending without a further
    /// double forfeit.
    fn played_out(&self) -> Self {
        let mut ending = self.clone();
        let ended_at = Some(Default::default());
        let forfeit = Some(Forfeit::Away);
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
