//! Builds a finished tournament from an [`Export`], whichever site it came from.
//!
//! The layout is worked out only from who played whom in which round, and `winner_id` decides each
//! match. Files are untrusted, so this module checks everything that `podium_bracket` assumes.

mod best_of;
mod elimination;
mod entrants;
mod error;
pub mod export;
mod parsed_match;
mod ranking;
mod result;
mod table;
mod tracker;

use chrono::{DateTime, FixedOffset, Utc};
use podium_bracket::{Competition, MAX_MATCHES, Plan, Section, StoredStage};

use self::entrants::Entrants;
pub use self::error::Error;
use self::export::{Export, Kind};
use self::parsed_match::ParsedMatch;

/// A finished event that has been read from its files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    /// Identifies the event at its site, such as `challonge:12345` or `start.gg:98765`, in at most
    /// 100 ASCII characters. `None` if the file has no id.
    pub source: Option<String>,
    pub name: Option<String>,
    /// The description as plain text.
    pub description: Option<String>,
    pub is_private: bool,
    pub started_at: Option<DateTime<Utc>>,
    pub ended_at: Option<DateTime<Utc>>,
    /// The tournament's offset from UTC, if the file's times are not in UTC.
    pub utc_offset: Option<FixedOffset>,
    /// The teams' names, in seed order.
    pub teams: Vec<String>,
    /// The names of each team's players, in the order of `teams`. A team's list is empty if the
    /// file names only the team, as Challonge's always do.
    pub rosters: Vec<Vec<String>>,
    /// The participants who are left out, because they never played.
    pub absentees: Vec<String>,
    /// How many matches are left out, because they were for fifth place or below.
    pub minor_matches: usize,
    /// The tournament's stages, all of them complete.
    pub competition: Competition,
}

/// A stage that is being imported. Its seeding is sorted, so it can be binary-searched.
type Stage = (Plan, StoredStage);

/// Times later than `now` are ignored. A match with no end time ends when the tournament did, or at
/// `now` if that is unknown too.
pub fn build(export: Export, now: DateTime<Utc>) -> Result<Imported, Error> {
    let Export { source, kind, tournament, participants, matches } = export;
    let entrants = Entrants::new(participants, &matches)?;

    let time = |text: &Option<String>| export::time(text, now);
    let ended_at = time(&tournament.completed_at);
    let parsed =
        matches.iter().map(|it| ParsedMatch::new(it, &entrants, ended_at.unwrap_or(now), now));
    let parsed = parsed.collect::<Result<Vec<_>, _>>()?;
    parsed_match::require_played(&parsed, kind, &tournament)?;
    let (groups, last): (Vec<_>, Vec<_>) = parsed.into_iter().partition(|it| it.group.is_some());
    let finalists = parsed_match::teams_of(&last);
    if finalists.is_empty() {
        return Err(Error::Unfinished("The tournament's final stage has not been played.".into()));
    }

    let is_knock_out = matches!(kind, Kind::Single | Kind::Double);
    let for_places = last.iter().filter(|it| is_knock_out && it.round == 0 && it.play.is_some());
    let for_places = for_places.count();

    let mut stages = Vec::new();
    if !groups.is_empty() {
        stages.push(table::groups(groups, &finalists, &entrants, &tournament)?);
    }
    let (plan, stored) = match kind {
        Kind::Single => elimination::single(last, &entrants)?,
        Kind::Double => elimination::double(last, &entrants, &tournament)?,
        Kind::RoundRobin | Kind::Swiss => table::last(last, kind, &entrants, &tournament)?,
    };
    if let Some(&team) = finalists.iter().find(|it| stored.seeding.binary_search(it).is_err()) {
        return Err(entrants.team_error(team, "plays for a place but is not in the bracket"));
    }
    let has_third = stored.matches.iter().any(|(it, _)| it.address.section == Section::ThirdPlace);
    stages.push((plan, stored));
    if stages.iter().map(|(_, stored)| stored.matches.len()).sum::<usize>() > MAX_MATCHES {
        return Err(Error::too_many_matches());
    }
    stages.iter_mut().for_each(best_of::fit);
    let (plans, stages) = stages.into_iter().unzip();
    let competition = Competition::restore(plans, stages, [])?;

    let last_result = competition.matches().filter_map(|(_, it)| it.play.ended_at).max();
    let ended_at = ended_at.or(last_result.filter(|&it| it < now));
    let started_at = time(&tournament.started_at).or(time(&tournament.start_at));
    let times = [&tournament.started_at, &tournament.start_at, &tournament.completed_at];
    let local = times.into_iter().find_map(|it| it.as_ref()?.parse::<DateTime<FixedOffset>>().ok());
    let (teams, absentees) = entrants.into_teams();
    let (teams, rosters) = teams.into_iter().map(|it| (it.name, it.roster)).unzip();
    Ok(Imported {
        source,
        name: tournament.name.as_deref().and_then(export::one_line),
        description: tournament.description,
        is_private: tournament.private == Some(true),
        started_at: started_at.filter(|&start| ended_at.is_none_or(|end| start <= end)),
        ended_at,
        utc_offset: local.map(|it| *it.offset()).filter(|it| it.local_minus_utc() != 0),
        teams,
        rosters,
        absentees,
        minor_matches: for_places - usize::from(has_third),
        competition,
    })
}
