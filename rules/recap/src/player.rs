//! The recap of one player's tournament.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::summary::{TeamMatch, first_max_by_key};
use crate::{Fact, MatchRef, PlayerRef, Record, Summary, TeamRef};

impl Summary {
    /// The facts of one player's recap. The place is their team's, and every other fact comes from
    /// the matches that the player took part in.
    pub fn player(&self, me @ PlayerRef(team, position): PlayerRef) -> Vec<Fact> {
        let mut matches = self.team_matches(team).to_vec();
        let mut results = self.results(team).to_vec();
        let (place, last_match) = (self.teams[team.0].place, results.last().map(|&(id, _)| id));
        matches.retain(|it| self.took_part(me, it.id));
        results.retain(|&(id, _)| self.took_part(me, id));

        let mut facts = vec![Fact::Placement { place, teams: self.teams.len(), last_match }];
        if results.is_empty() {
            return facts;
        }
        facts.push(Fact::Record(results.iter().map(|&(_, result)| result).collect()));
        if matches.iter().any(|it| it.has_points) {
            facts.push(Fact::Scored(matches.iter().map(|it| it.scored).sum()));
            facts.push(Fact::Conceded(matches.iter().map(|it| it.conceded).sum()));
        }
        facts.extend(biggest_blowout(&matches));
        facts.extend(win_streak(&results));
        facts.extend(nemesis(&matches, place == 1));
        facts.extend(victim(&matches));
        facts.extend(overtime(&matches));
        for other in (0..self.teams[team.0].players).filter(|&other| other != position) {
            let player = PlayerRef(team, other);
            let together = results.iter().filter(|&&(id, _)| self.took_part(player, id));
            let record: Record = together.map(|&(_, result)| result).collect();
            facts.extend((record.played > 0).then_some(Fact::Partner { player, record }));
        }
        facts
    }
}

fn biggest_blowout(matches: &[TeamMatch]) -> Option<Fact> {
    let best =
        first_max_by_key(matches.iter().filter(|it| it.is_clear_win()), |win| win.difference())?;
    Some(Fact::BiggestBlowout { id: best.id, opponent: best.opponent, margin: best.difference() })
}

fn win_streak(results: &[(MatchRef, Ordering)]) -> Option<Fact> {
    let longest = results.split(|(_, result)| result.is_le()).map(<[_]>::len).max()?;
    (longest > 0).then_some(Fact::WinStreak(longest))
}

fn nemesis(matches: &[TeamMatch], is_champion: bool) -> Option<Fact> {
    let differences = differences(matches);
    let team = match matches.iter().rfind(|it| it.result.is_lt()) {
        Some(last_loss) if !is_champion => last_loss.opponent,
        _ => *first_max_by_key(&differences, |(_, difference)| -**difference)?.0,
    };
    Some(Fact::Nemesis { team, difference: differences[&team] })
}

fn victim(matches: &[TeamMatch]) -> Option<Fact> {
    let (team, difference) = first_max_by_key(differences(matches), |&(_, difference)| difference)?;
    (difference > 0).then_some(Fact::Victim { team, difference })
}

fn overtime(matches: &[TeamMatch]) -> Option<Fact> {
    let record: Record = matches.iter().filter(|it| it.overtimes > 0).map(|it| it.result).collect();
    (record.played > 0).then_some(Fact::Overtime(record))
}

/// The summed score difference against each opponent, by seed.
fn differences(matches: &[TeamMatch]) -> BTreeMap<TeamRef, i64> {
    let mut sums = BTreeMap::new();
    for team_match in matches {
        *sums.entry(team_match.opponent).or_default() += team_match.difference();
    }
    sums
}
