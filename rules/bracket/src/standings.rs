//! Places and records, derived from each team's path through the bracket.

use crate::{Bracket, MatchIndex, Next, Seed};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub team: Seed,
    /// Shared by teams that went out in the same round. Missing while the team can still play.
    pub place: Option<u32>,
    /// Byes are not wins.
    pub wins: u32,
    pub losses: u32,
}

impl Bracket {
    /// Every team, best first. A team that is still in ranks by the place that it is sure of,
    /// ahead of those that have finished there. Seeds settle the rest.
    pub fn standings(&self) -> Vec<Standing> {
        let mut table: Vec<_> =
            (0..self.layout().teams()).map(|index| self.standing(Seed::at(index))).collect();
        table.sort_by_cached_key(|row| {
            let assured = || self.next_match(row.team).map(|index| self.worst_place(index));
            (row.place.or_else(assured), row.place.is_some(), row.team)
        });
        table
    }

    pub fn standing(&self, team: Seed) -> Standing {
        let mut standing = Standing { team, place: None, wins: 0, losses: 0 };
        for index in self.path(team) {
            standing.wins += u32::from(self[index].winner() == Some(team));
            standing.losses += u32::from(self[index].loser() == Some(team));
            if let Some(Next::Place(place)) = self.exit(index, team) {
                standing.place = Some(place);
            }
        }
        standing
    }

    /// The team in first place, once that is decided.
    pub fn champion(&self) -> Option<Seed> {
        // The title is decided in the last match, or the one before it when a reset is skipped.
        let count = self.layout().fixtures().len();
        (count.saturating_sub(2)..count)
            .filter_map(|index| self[MatchIndex(index)].winner())
            .find(|&team| self.standing(team).place == Some(1))
    }

    /// Where a team ends up if it loses every match from this one on.
    fn worst_place(&self, mut index: MatchIndex) -> u32 {
        loop {
            let fixture = &self.layout()[index];
            match if fixture.is_bye() { fixture.winner } else { fixture.loser } {
                Next::Match(next, _) => index = next,
                Next::Place(place) => return place,
            }
        }
    }
}
