//! The recap of one player's tournament.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::summary::{Outing, first_best};
use crate::{Fact, MatchRef, PlayerRef, Record, Summary, TeamRef};

impl Summary {
    pub fn player(&self, PlayerRef(team, position): PlayerRef) -> Vec<Fact> {
        let outings = self.outings(team);
        let place = self.teams[team.0].place;
        let record = self.record(team);
        let results = self.results(team);
        let last_match = results.last().map(|&(id, _)| id);

        let mut facts = vec![Fact::Placement { place, teams: self.teams.len(), last_match }];
        if results.is_empty() {
            return facts;
        }
        facts.push(Fact::Record(record));
        if !outings.is_empty() {
            facts.push(Fact::Scored(outings.iter().map(|it| u64::from(it.scored)).sum()));
            facts.push(Fact::Conceded(outings.iter().map(|it| u64::from(it.conceded)).sum()));
        }
        facts.extend(biggest_blowout(outings));
        facts.extend(win_streak(results));
        facts.extend(nemesis(outings, place == 1));
        facts.extend(victim(outings));
        facts.extend(overtime(outings));
        let teammates = (0..self.teams[team.0].players).filter(|&other| other != position);
        facts.extend(
            teammates.map(|other| Fact::Partner { player: PlayerRef(team, other), record }),
        );
        facts
    }
}

fn biggest_blowout(outings: &[Outing]) -> Option<Fact> {
    let wins = outings.iter().filter(|outing| outing.difference() > 0);
    let best = first_best(wins, |win| win.difference())?;
    Some(Fact::BiggestBlowout { id: best.id, opponent: best.opponent, margin: best.difference() })
}

fn win_streak(results: &[(MatchRef, Ordering)]) -> Option<Fact> {
    let longest = results.split(|(_, result)| result.is_le()).map(<[_]>::len).max()?;
    (longest > 0).then_some(Fact::WinStreak(longest))
}

fn nemesis(outings: &[Outing], is_champion: bool) -> Option<Fact> {
    let differences = differences(outings);
    let team = match outings.iter().rfind(|outing| outing.difference() < 0) {
        Some(last_loss) if !is_champion => last_loss.opponent,
        _ => *first_best(&differences, |(_, difference)| -**difference)?.0,
    };
    Some(Fact::Nemesis { team, difference: differences[&team] })
}

fn victim(outings: &[Outing]) -> Option<Fact> {
    let (team, difference) = first_best(differences(outings), |&(_, difference)| difference)?;
    (difference > 0).then_some(Fact::Victim { team, difference })
}

fn overtime(outings: &[Outing]) -> Option<Fact> {
    let record: Record =
        outings.iter().filter(|outing| outing.overtimes > 0).map(Outing::result).collect();
    (record.played > 0).then_some(Fact::Overtime(record))
}

/// The summed score difference against each opponent, by seed.
fn differences(outings: &[Outing]) -> BTreeMap<TeamRef, i64> {
    let mut sums = BTreeMap::new();
    for outing in outings {
        *sums.entry(outing.opponent).or_default() += outing.difference();
    }
    sums
}
