//! The recap of the whole tournament.

use std::cmp::Reverse;

use crate::summary::{TeamMatch, first_max_by_key};
use crate::{Fact, Played, Summary, TeamRef};

/// Who the `mvp` block names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mvp {
    /// The best win percentage, and then the best score difference.
    BestRecord,
    Champion,
}

impl Summary {
    pub fn overall(&self, mvp: Mvp) -> Vec<Fact> {
        let overtime = || self.matches.iter().filter(|it| it.overtimes > 0);
        let mut facts: Vec<Fact> = (1..=3)
            .flat_map(|place| self.placed(place).map(move |team| Fact::Podium { place, team }))
            .collect();
        facts.extend(self.biggest_upset());
        facts.extend(self.highest_scoring());
        facts.extend(self.closest());
        facts.extend(self.longest());
        facts.extend(self.best_score());
        facts.push(Fact::TotalScore(self.matches.iter().map(Played::total).sum()));
        facts.push(Fact::TotalMatches(self.matches.len()));
        facts.push(Fact::OvertimeMatches {
            matches: overtime().count(),
            periods: overtime().map(|it| u64::from(it.overtimes)).sum(),
        });
        facts.extend(self.mvp(mvp).map(|team| Fact::Mvp { team, record: self.record(team) }));
        facts.push(Fact::TeamCount(self.teams.len()));
        facts.push(Fact::Attendance(self.teams.iter().map(|team| team.players).sum()));
        facts
    }

    fn by_seed(&self) -> impl Iterator<Item = TeamRef> + use<> {
        (0..self.teams.len()).map(TeamRef)
    }

    fn placed(&self, place: u32) -> impl Iterator<Item = TeamRef> {
        self.by_seed().filter(move |team| self.teams[team.0].place == place)
    }

    fn biggest_upset(&self) -> Option<Fact> {
        let wins = self.matches.iter().filter(|it| it.elimination).map(|it| it.team_matches()[0]);
        let upsets = wins.filter(|win| win.result.is_gt() && win.team > win.opponent);
        let win = first_max_by_key(upsets, |win| win.team.0 - win.opponent.0)?;
        Some(Fact::BiggestUpset { id: win.id, winner: win.team, loser: win.opponent })
    }

    fn highest_scoring(&self) -> Option<Fact> {
        let best = first_max_by_key(self.matches.iter().filter(|it| !it.games.is_empty()), |it| {
            it.total()
        })?;
        Some(Fact::HighestScoring { id: best.id, total: best.total() })
    }

    fn closest(&self) -> Option<Fact> {
        let wins =
            self.matches.iter().map(|it| it.team_matches()[0]).filter(TeamMatch::is_clear_win);
        let best =
            first_max_by_key(wins, |it| (Reverse(it.difference()), it.scored + it.conceded))?;
        Some(Fact::Closest { id: best.id, margin: best.difference() })
    }

    fn longest(&self) -> Option<Fact> {
        let known = self.matches.iter().filter(|it| it.overtimes > 0 || it.duration.is_some());
        let best = first_max_by_key(known, |it| (it.overtimes, it.duration))?;
        Some(Fact::Longest { id: best.id, overtimes: best.overtimes, duration: best.duration })
    }

    fn best_score(&self) -> Option<Fact> {
        let scored = self.matches.iter().flat_map(Played::team_matches).filter(|it| it.has_points);
        let best = first_max_by_key(scored, |team_match| team_match.best)?;
        Some(Fact::BestScore { id: best.id, team: best.team, score: best.best })
    }

    fn mvp(&self, rule: Mvp) -> Option<TeamRef> {
        let difference =
            |team| self.team_matches(team).iter().map(TeamMatch::difference).sum::<i64>();
        match rule {
            Mvp::Champion => self.placed(1).next().filter(|_| self.placed(1).count() == 1),
            Mvp::BestRecord => self
                .by_seed()
                .filter(|&team| !self.team_matches(team).is_empty())
                .max_by(|&a, &b| {
                    let record = self.record(a).compare(self.record(b));
                    record.then_with(|| difference(a).cmp(&difference(b))).then(b.cmp(&a))
                }),
        }
    }
}
