//! Builds the stages that have tables: round robin, Swiss, and the groups of a tournament with two
//! stages.
//!
//! The export doesn't state the format of the groups, so it is inferred from their matches. The
//! export doesn't list Swiss byes either, so they are inferred from who is missing from a round.

use std::collections::{BTreeMap, HashMap, HashSet};

use podium_bracket::{
    Format, MAX_GROUP_SIZE, MAX_SWISS_ROUNDS, MAX_SWISS_TEAMS, Plan, Play, RecordedMatch, Section,
    Seed, StoredStage, Swiss,
};

use super::entrants::Entrants;
use super::export::{Kind, Tournament};
use super::parsed_match::{self, ParsedMatch, PlayedMatch};
use super::{Error, Stage, ranking};

/// Builds the last or only stage of a tournament.
pub fn last(
    matches: Vec<ParsedMatch<'_>>,
    kind: Kind,
    entrants: &Entrants,
    tournament: &Tournament,
) -> Result<Stage, Error> {
    let group = Group::new(matches, kind, entrants)?;
    let mut stage = stage(vec![group], |team| entrants.team(team).is_active)?;
    let scorings = ranking::scorings(kind, tournament);
    ranking::fit(&mut stage, &scorings, |team| entrants.team(team).final_rank)?;
    Ok(stage)
}

/// Builds the group stage of a tournament with two stages. `finalists` are the teams of the second
/// stage, and must be sorted.
pub fn groups(
    matches: Vec<ParsedMatch<'_>>,
    finalists: &[Seed],
    entrants: &Entrants,
    tournament: &Tournament,
) -> Result<Stage, Error> {
    let mut by_id: BTreeMap<_, Vec<_>> = BTreeMap::new();
    matches.into_iter().for_each(|parsed| by_id.entry(parsed.group).or_default().push(parsed));
    let mut groups = Vec::new();
    let mut seen = HashSet::new();
    for matches in by_id.into_values().filter(|it| it.iter().any(|parsed| parsed.play.is_some())) {
        let kind = kind_of(&matches);
        let group = Group::new(matches, kind, entrants)?;
        if let Some(&team) = group.teams.iter().find(|&&team| !seen.insert(team)) {
            return Err(entrants.team_error(team, "plays in two groups"));
        }
        groups.push(group);
    }
    if let Some(&team) = finalists.iter().find(|team| !seen.contains(team)) {
        return Err(entrants.team_error(team, "is in the final stage but played in no group"));
    }
    let went_on = |team: Seed| finalists.binary_search(&team).is_ok();
    let advance = groups.iter().map(|it| it.teams.iter().filter(|&&it| went_on(it)).count()).max();
    let kind =
        if groups.iter().all(|it| it.kind == Kind::Swiss) { Kind::Swiss } else { Kind::RoundRobin };

    let mut stage = stage(groups, |_| true)?;
    stage.0.advance = advance.map(|count| count as u32);
    let rank = |team| if went_on(team) { Some(0) } else { entrants.team(team).final_rank };
    ranking::fit(&mut stage, &ranking::group_scorings(kind, tournament), rank)?;
    Ok(stage)
}

/// Infers a group's format from its matches. Both kinds of elimination give [`Kind::Double`].
fn kind_of(matches: &[ParsedMatch<'_>]) -> Kind {
    let is_fed =
        |it: &ParsedMatch<'_>| it.round <= 0 || it.source.player2_prereq_match_id.is_some();
    let teams = parsed_match::teams_of(matches).len();
    if matches.iter().any(is_fed) {
        Kind::Double
    } else if meetings(matches).len() >= teams * (teams - 1) / 2 {
        Kind::RoundRobin
    } else {
        Kind::Swiss
    }
}

/// How many matches each pair of teams was scheduled to play.
fn meetings(matches: &[ParsedMatch<'_>]) -> HashMap<[Seed; 2], u32> {
    let mut meetings = HashMap::new();
    for [a, b] in matches.iter().filter_map(|it| it.teams) {
        *meetings.entry([a.min(b), a.max(b)]).or_default() += 1;
    }
    meetings
}

struct Group<'a> {
    kind: Kind,
    /// The group's teams, in seed order.
    teams: Vec<Seed>,
    meetings: u32,
    rounds: Vec<Vec<PlayedMatch<'a>>>,
}

impl<'a> Group<'a> {
    fn new(matches: Vec<ParsedMatch<'a>>, kind: Kind, entrants: &Entrants) -> Result<Self, Error> {
        let teams = parsed_match::teams_of(&matches);
        let meetings = meetings(&matches).into_values().max().filter(|_| kind == Kind::RoundRobin);
        let mut matches: Vec<_> = matches.into_iter().filter_map(ParsedMatch::played).collect();
        if kind == Kind::Double {
            number_rounds(&mut matches);
        } else if let Some(it) = matches.iter().find(|it| it.round <= 0) {
            return Err(Error::inconsistent(format!("{} is in round {}", it.source, it.round)));
        }
        let rounds = parsed_match::in_rounds(matches, entrants)?;
        if kind != Kind::RoundRobin && rounds.len() > MAX_SWISS_ROUNDS as usize {
            return Err(Error::TooLarge(format!(
                "A stage that is no round robin has at most {MAX_SWISS_ROUNDS} rounds."
            )));
        }
        Ok(Self { kind, teams, meetings: meetings.unwrap_or(1), rounds })
    }

    /// Finds the team that had the bye in each Swiss round. A candidate is a team that missed the
    /// round but plays in a later one. In the last round, a candidate is an active team that played
    /// in the round before. Among several candidates, the bye goes to the lowest seed that has not
    /// had one.
    fn byes(&self, is_active: impl Fn(Seed) -> bool) -> Vec<Option<Seed>> {
        let mut byes = Vec::new();
        if self.kind != Kind::Swiss {
            return byes;
        }
        let teams_in =
            |round: &Vec<PlayedMatch<'_>>| round.iter().flat_map(|it| it.teams).collect();
        let rounds: Vec<HashSet<Seed>> = self.rounds.iter().map(teams_in).collect();
        for (at, round) in rounds.iter().enumerate() {
            let is_still_in = |team: &Seed| match &rounds[at + 1..] {
                [] => is_active(*team) && at > 0 && rounds[at - 1].contains(team),
                later => later.iter().any(|it| it.contains(team)),
            };
            let resting = self.teams.iter().filter(|it| !round.contains(it) && is_still_in(it));
            byes.push(resting.copied().max_by_key(|&team| !byes.contains(&Some(team))));
        }
        byes
    }
}

/// Renumbers an elimination group's matches as the rounds of a table. Each match goes in the first
/// round after both teams' previous matches.
fn number_rounds(matches: &mut [PlayedMatch<'_>]) {
    let mut last = HashMap::new();
    for played in matches {
        played.round = played.teams.iter().filter_map(|it| last.get(it)).max().unwrap_or(&0) + 1;
        last.extend(played.teams.map(|team| (team, played.round)));
    }
}

/// Builds one stage from its groups. In Podium only a round robin can have several groups, so the
/// stage gets that format unless it is a single Swiss group.
fn stage(groups: Vec<Group<'_>>, is_active: impl Fn(Seed) -> bool) -> Result<Stage, Error> {
    let (format, noun, most) = match &groups[..] {
        [only] if only.kind == Kind::Swiss => {
            let swiss = Swiss { rounds: Some(only.rounds.len() as u32), ..Swiss::default() };
            (Format::Swiss(swiss), "A Swiss stage", MAX_SWISS_TEAMS)
        }
        _ => {
            let meetings = groups.iter().map(|it| it.meetings).max().unwrap_or(1);
            (
                Format::RoundRobin { groups: groups.len() as u32, meetings },
                "A group",
                MAX_GROUP_SIZE,
            )
        }
    };
    if let Some(teams) = groups.iter().map(|it| it.teams.len()).find(|&teams| teams > most) {
        return Err(Error::TooLarge(format!("{noun} takes {most} teams, and this has {teams}.")));
    }
    let mut seeding = Vec::new();
    let mut matches = Vec::new();
    let section = Section::Group;
    for (number, group) in (1..).zip(groups) {
        let mut byes = group.byes(&is_active).into_iter();
        for (round, played) in (1..).zip(group.rounds) {
            matches.extend(played.into_iter().map(|it| it.record(section, number, round)));
            let group = number;
            let away = None;
            let play = Play::default();
            let bye = byes.next().flatten();
            matches.extend(bye.map(|home| RecordedMatch {
                section,
                group,
                round,
                home,
                away,
                play,
            }));
        }
        seeding.extend(group.teams);
    }
    seeding.sort_unstable();
    let mut plan = Plan::from(format);
    plan.scoring.allows_draws = true;
    Ok((plan, StoredStage::from_recorded(seeding, matches)?))
}
