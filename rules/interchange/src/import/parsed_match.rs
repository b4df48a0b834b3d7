//! Converts the matches of an export to Podium's seeds and results.

use std::collections::{BTreeSet, HashSet};

use chrono::{DateTime, Utc};
use podium_bracket::{Play, RecordedMatch, Section, Seed, Side};

use super::entrants::Entrants;
use super::export::{Id, Kind, Match, Tournament, time};
use super::{Error, result};

/// The highest round number accepted, which is enough for the largest group to play itself four
/// times.
const MAX_ROUND: u64 = 256;

/// A match of the export, whether or not it was played.
pub struct ParsedMatch<'a> {
    pub source: &'a Match,
    pub group: Option<Id>,
    /// The round as the export numbers it, except that the third-place match is always in round 0.
    pub round: i32,
    /// `None` unless the match has two teams.
    pub teams: Option<[Seed; 2]>,
    /// `None` unless the match has two teams and has ended.
    pub play: Option<Play>,
}

/// A match of the export that has two teams and has ended.
pub struct PlayedMatch<'a> {
    pub source: &'a Match,
    pub round: i32,
    pub teams: [Seed; 2],
    pub play: Play,
}

impl<'a> ParsedMatch<'a> {
    /// Converts one match. `latest` is used as its end time if the export gives none.
    pub fn new(
        source: &'a Match,
        entrants: &Entrants,
        latest: DateTime<Utc>,
        now: DateTime<Utc>,
    ) -> Result<Self, Error> {
        let refuse = |problem: &str| Error::inconsistent(format!("{source} {problem}"));
        if source.round.unsigned_abs() > MAX_ROUND {
            return Err(refuse(&format!("is in round {}", source.round)));
        }
        let is_third_place = source.identifier.as_ref().is_some_and(|it| it == "3P");
        let round = if is_third_place { 0 } else { source.round as i32 };

        let seed = |id| entrants.seed(id, source);
        let teams = seed(source.player1_id)?.zip(seed(source.player2_id)?).map(<[_; 2]>::from);
        let mut parsed = Self { source, group: source.group_id, round, teams, play: None };
        let Some(teams) = teams.filter(|_| source.is_complete()) else { return Ok(parsed) };
        if teams[0] == teams[1] {
            return Err(refuse("has the same participant on both sides"));
        }
        let side = |id| {
            let team = seed(Some(id))?;
            let side = Side::BOTH.into_iter().find(|&side| Some(teams[side as usize]) == team);
            side.ok_or_else(|| refuse("was won or lost by a participant who is not in it"))
        };
        let winner = match (source.winner_id, source.loser_id) {
            (Some(winner), _) => Some(side(winner)?),
            (None, Some(loser)) => Some(side(loser)?.other()),
            (None, None) => None,
        };
        let ended_at = time(&source.completed_at, now).or(time(&source.updated_at, now));
        // A match can be marked as under way after its result is in.
        let started_at = time(&source.underway_at, now).filter(|&it| Some(it) <= ended_at);
        let ended_at = Some(ended_at.unwrap_or(latest));
        parsed.play = Some(Play { started_at, ended_at, ..result::read(source, winner)? });
        Ok(parsed)
    }

    pub fn played(self) -> Option<PlayedMatch<'a>> {
        Some(PlayedMatch {
            source: self.source,
            round: self.round,
            teams: self.teams?,
            play: self.play?,
        })
    }
}

impl PlayedMatch<'_> {
    pub fn record(self, section: Section, group: u32, round: u32) -> RecordedMatch {
        let [home, away] = self.teams;
        RecordedMatch { section, group, round, home, away: Some(away), play: self.play }
    }
}

/// Checks that every match that matters has a result. An organiser can end a tournament without
/// playing some matches of a table, or a match for a lower place.
pub fn require_played(
    matches: &[ParsedMatch<'_>],
    kind: Kind,
    tournament: &Tournament,
) -> Result<(), Error> {
    let last_round = matches.iter().filter(|it| it.group.is_none()).map(|it| it.round).max();
    let is_optional = |parsed: &ParsedMatch<'_>| match kind {
        _ if parsed.group.is_some() || parsed.round == 0 => true,
        Kind::RoundRobin | Kind::Swiss => tournament.is_closed(),
        // `elimination::double` checks later whether the grand final needed its reset.
        Kind::Double => Some(parsed.round) == last_round && is_reset(parsed.source),
        Kind::Single => false,
    };
    match matches.iter().find(|it| !it.source.is_complete() && !is_optional(it)) {
        Some(parsed) => Err(unplayed(parsed.source)),
        None => Ok(()),
    }
}

/// Whether a match is a grand final's reset, in which both teams come from the same match.
fn is_reset(source: &Match) -> bool {
    source.player1_prereq_match_id == source.player2_prereq_match_id
}

pub fn unplayed(source: &Match) -> Error {
    Error::Unfinished(format!("The tournament has not finished: {source} has no result."))
}

/// The teams that played in any of the matches, in seed order.
pub fn teams_of(matches: &[ParsedMatch<'_>]) -> Vec<Seed> {
    let teams = matches.iter().filter(|it| it.play.is_some()).flat_map(|it| it.teams).flatten();
    teams.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Sorts matches into rounds, starting with the round number nearest to 0. Fails if a team plays
/// twice in one round.
pub fn in_rounds<'a>(
    mut matches: Vec<PlayedMatch<'a>>,
    entrants: &Entrants,
) -> Result<Vec<Vec<PlayedMatch<'a>>>, Error> {
    matches.sort_by_key(|it| it.round.abs());
    let (mut rounds, mut seen) = (Vec::<Vec<PlayedMatch<'_>>>::new(), HashSet::new());
    for played in matches {
        if let Some(&team) = played.teams.iter().find(|&&team| !seen.insert((played.round, team))) {
            return Err(
                entrants.team_error(team, &format!("plays twice in round {}", played.round))
            );
        }
        match rounds.last_mut() {
            Some(round) if round[0].round == played.round => round.push(played),
            _ => rounds.push(vec![played]),
        }
    }
    Ok(rounds)
}
