//! The recap of one player's tournament.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::summary::{Outing, first_best};
use crate::{Fact, MatchRef, PlayerRef, Record, Summary, TeamRef};

impl Summary {
    /// The facts of one player's recap. The place is their team's, and every other fact comes from
    /// the matches that the player took part in.
    pub fn player(&self, me @ PlayerRef(team, position): PlayerRef) -> Vec<Fact> {
        let (mut outings, mut results) = (self.outings(team).to_vec(), self.results(team).to_vec());
        let (place, last_match) = (self.teams[team.0].place, results.last().map(|&(id, _)| id));
        outings.retain(|outing| self.took_part(me, outing.id));
        results.retain(|&(id, _)| self.took_part(me, id));

        let mut facts = vec![Fact::Placement { place, teams: self.teams.len(), last_match }];
        if results.is_empty() {
            return facts;
        }
        facts.push(Fact::Record(results.iter().map(|&(_, result)| result).collect()));
        if outings.iter().any(|outing| outing.has_points) {
            facts.push(Fact::Scored(outings.iter().map(|it| it.scored).sum()));
            facts.push(Fact::Conceded(outings.iter().map(|it| it.conceded).sum()));
        }
        facts.extend(biggest_blowout(&outings));
        facts.extend(win_streak(&results));
        facts.extend(nemesis(&outings, place == 1));
        facts.extend(victim(&outings));
        facts.extend(overtime(&outings));
        for other in (0..self.teams[team.0].players).filter(|&other| other != position) {
            let player = PlayerRef(team, other);
            let together = results.iter().filter(|&&(id, _)| self.took_part(player, id));
            let record: Record = together.map(|&(_, result)| result).collect();
            facts.extend((record.played > 0).then_some(Fact::Partner { player, record }));
        }
        facts
    }
}

fn biggest_blowout(outings: &[Outing]) -> Option<Fact> {
    let best = first_best(outings.iter().filter(|it| it.is_clear_win()), |win| win.difference())?;
    Some(Fact::BiggestBlowout { id: best.id, opponent: best.opponent, margin: best.difference() })
}

fn win_streak(results: &[(MatchRef, Ordering)]) -> Option<Fact> {
    let longest = results.split(|(_, result)| result.is_le()).map(<[_]>::len).max()?;
    (longest > 0).then_some(Fact::WinStreak(longest))
}

fn nemesis(outings: &[Outing], is_champion: bool) -> Option<Fact> {
    let differences = differences(outings);
    let team = match outings.iter().rfind(|outing| outing.result.is_lt()) {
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
        outings.iter().filter(|outing| outing.overtimes > 0).map(|it| it.result).collect();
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
