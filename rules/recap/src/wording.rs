//! Turns facts into text that is ready to show.

use std::time::Duration;

use crate::{Fact, MatchRef, PlayerRef, Record, TeamRef};

/// Supplies the current names of a tournament's teams, players and rounds.
pub trait Names {
    /// The tournament's word for points, in the plural: "cups", "games".
    fn points(&self) -> &str;
    fn team(&self, team: TeamRef) -> &str;
    /// The names of all who were on a team, in the order of their [`PlayerRef`]s.
    fn roster(&self, team: TeamRef) -> Vec<&str>;
    /// The name of a match's round: "Losers Semi-Final".
    fn round(&self, id: MatchRef) -> String;
    /// Describes the finish of a team whose last match was in a round robin or a Swiss stage, such
    /// as "Group stage" or "5th place". Returns `None` if `last_match` was an elimination match.
    fn table_finish(&self, last_match: MatchRef, place: u32) -> Option<String>;
    /// Whether one team is alone in first place.
    fn has_champion(&self) -> bool;
    /// Who played and how it ended: "Owls 10–8 Foxes".
    fn scoreline(&self, id: MatchRef) -> String;
}

/// One item of a recap, as text that is ready to show.
#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub key: &'static str,
    pub label: String,
    pub value: String,
    pub sublabel: Option<String>,
    pub number: Option<f64>,
    pub team: Option<TeamRef>,
    pub player: Option<PlayerRef>,
    pub r#match: Option<MatchRef>,
}

impl Fact {
    pub fn block(&self, names: &impl Names) -> Block {
        let points = names.points();
        let in_match = |block: Block, id| {
            let sublabel = format!("{}, {}", names.scoreline(id), names.round(id));
            Block { r#match: Some(id), ..block.sublabel(sublabel) }
        };
        let rival = |key, label, team, difference: i64| {
            let sublabel = format!("Difference in {points}: {}", format_signed(difference));
            Block::new(key, label, names.team(team))
                .number(difference as f64)
                .team(team)
                .sublabel(sublabel)
        };
        match *self {
            Self::Podium { place, team } => {
                let (key, label) = podium(place, names.has_champion());
                Block::new(key, label, names.team(team)).number(place.into()).team(team)
            }
            Self::BiggestUpset { id, winner, loser } => {
                let value = format!("Seed {} beat seed {}", winner.0 + 1, loser.0 + 1);
                let block = Block::new("biggest_upset", "Biggest upset", value);
                in_match(block.number((winner.0 - loser.0) as f64).team(winner), id)
            }
            Self::HighestScoring { id, total } => in_match(
                Block::count("highest_scoring", format!("Most {points} in a match"), total),
                id,
            ),
            Self::Closest { id, margin } => {
                let block = Block::new("closest", "Closest match", format!("Won by {margin}"));
                in_match(block.number(margin as f64), id)
            }
            Self::Longest { id, overtimes, duration } => {
                let block =
                    Block::new("longest", "Longest match", format_length(overtimes, duration));
                in_match(block.number(overtimes.into()), id)
            }
            Self::BestScore { id, team, score } => in_match(
                Block::count("best_score", format!("Most {points} by one team"), score.into())
                    .team(team),
                id,
            ),
            Self::TotalScore(total) => {
                Block::count("total_score", format!("Total {points}"), total)
            }
            Self::TotalMatches(count) => {
                Block::count("total_matches", "Matches played", count as u64)
            }
            Self::OvertimeMatches { matches, periods } => {
                Block::count("overtime_matches", "Overtime matches", matches as u64)
                    .sublabel(pluralise(periods, "overtime period"))
            }
            Self::Mvp { team, record } => Block::new("mvp", "MVP", names.roster(team).join(", "))
                .number(record.win_percentage())
                .team(team)
                .sublabel(format!("{}, {}", names.team(team), format_win_rate(record))),
            Self::TeamCount(count) => Block::count("team_count", "Teams", count as u64),
            Self::Attendance(count) => Block::count("attendance", "Players", count as u64),

            Self::Placement { place, teams, last_match } => {
                let value = match last_match {
                    _ if place <= 3 => podium(place, names.has_champion()).1.to_owned(),
                    Some(id) => names.table_finish(id, place).unwrap_or_else(|| names.round(id)),
                    None => "Did not play".to_owned(),
                };
                let block = Block::new("placement", "Finish", value)
                    .sublabel(format!("Place {place} of {teams}"));
                Block { number: (place <= 3).then_some(place.into()), ..block }
            }
            Self::Record(record) => Block::new("record", "Record", format_record(record))
                .number(record.win_percentage())
                .sublabel(format_win_rate(record)),
            Self::Scored(total) => Block::count("scored", format!("Total {points} scored"), total),
            Self::Conceded(total) => {
                Block::count("conceded", format!("Total {points} conceded"), total)
            }
            Self::BiggestBlowout { id, opponent, margin } => {
                let block = Block::new("biggest_blowout", "Biggest win", format_signed(margin));
                in_match(block.number(margin as f64).team(opponent), id)
            }
            Self::WinStreak(wins) => Block::count("win_streak", "Longest win streak", wins as u64),
            Self::Nemesis { team, difference } => rival("nemesis", "Nemesis", team, difference),
            Self::Victim { team, difference } => {
                rival("victim", "Favourite opponent", team, difference)
            }
            Self::Overtime(record) => Block::new("overtime", "In overtime", format_record(record))
                .number(record.played.into()),
            Self::Partner { player, record } => {
                let block = Block::new("partner", "Partner", names.roster(player.0)[player.1])
                    .number(record.win_percentage())
                    .sublabel(format!("{} together", format_record(record)));
                Block { player: Some(player), ..block }
            }
        }
    }
}

impl Block {
    /// The block for a badge that a player earned in the tournament.
    pub fn badge(name: &str, description: &str) -> Self {
        Self::new("badge", "Badge earned", name).sublabel(description.to_owned())
    }

    pub(crate) fn new(
        key: &'static str,
        label: impl Into<String>,
        value: impl Into<String>,
    ) -> Self {
        let label = label.into();
        let value = value.into();
        Self {
            key,
            label,
            value,
            sublabel: None,
            number: None,
            team: None,
            player: None,
            r#match: None,
        }
    }

    pub(crate) fn count(key: &'static str, label: impl Into<String>, count: u64) -> Self {
        Self::new(key, label, count.to_string()).number(count as f64)
    }

    pub(crate) fn number(self, number: f64) -> Self {
        Self { number: Some(number), ..self }
    }

    fn team(self, team: TeamRef) -> Self {
        Self { team: Some(team), ..self }
    }

    pub(crate) fn sublabel(self, sublabel: String) -> Self {
        Self { sublabel: Some(sublabel), ..self }
    }
}

pub(crate) fn podium(place: u32, has_champion: bool) -> (&'static str, &'static str) {
    match place {
        1 => ("champion", if has_champion { "Champion" } else { "First place" }),
        2 => ("runner_up", "Runner-up"),
        _ => ("third_place", "Third place"),
    }
}

fn format_record(record: Record) -> String {
    match record.draws() {
        0 => format!("{}–{}", record.wins, record.losses),
        draws => format!("{}–{}–{draws}", record.wins, record.losses),
    }
}

fn format_win_rate(record: Record) -> String {
    match record.draws() {
        0 => format!("{:.0}% won", record.win_percentage()),
        draws => format!("{:.0}% won, {draws} drawn", record.win_percentage()),
    }
}

pub(crate) fn format_signed(difference: i64) -> String {
    match difference {
        1.. => format!("+{difference}"),
        0 => "0".to_owned(),
        _ => format!("−{}", difference.unsigned_abs()),
    }
}

pub(crate) fn pluralise(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn format_length(overtimes: u32, duration: Option<Duration>) -> String {
    let overtimes = (overtimes > 0).then(|| pluralise(overtimes.into(), "overtime"));
    overtimes.into_iter().chain(duration.map(format_duration)).collect::<Vec<_>>().join(", ")
}

pub(crate) fn format_duration(duration: Duration) -> String {
    match duration.as_secs() {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..3600 => format!("{} min", seconds / 60),
        seconds => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
    }
}

/// Formats a place as "1st", "12th" or "23rd".
pub fn ordinal(place: u32) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{place}{suffix}")
}
