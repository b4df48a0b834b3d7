//! Exporting a tournament as a file, which anyone who can see the tournament may do.

use chrono::{DateTime, SecondsFormat, Utc};
use podium_bracket::{Forfeit, MatchKey, Seed, Side, Standing, Status as MatchStatus};
use podium_sheet::Cell;

use super::find;
use super::{Departure, Draw, Tournament};
use crate::id::TournamentId;
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone, Copy)]
pub enum File {
    /// CSV, with a row for each team.
    Results,
    /// CSV, with a row for each match that is not skipped.
    Matches,
    /// The JSON that brackets-viewer draws.
    Bracket,
}

const RESULTS: [&str; 14] = [
    "Place",
    "Team",
    "Seed",
    "Players",
    "Matches",
    "Wins",
    "Draws",
    "Losses",
    "Forfeits",
    "Score for",
    "Score against",
    "Score difference",
    "Points",
    "Left",
];
const MATCHES: [&str; 15] = [
    "Stage",
    "Round",
    "Number",
    "Status",
    "Home",
    "Away",
    "Home score",
    "Away score",
    "Games",
    "Overtimes",
    "Forfeit",
    "Winner",
    "Best of",
    "Started at",
    "Ended at",
];

#[crate::boxed]
pub async fn export(app: &App, caller: &Caller, id: TournamentId, file: File) -> Result<String> {
    let tournament = find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
    let write = move || match file {
        File::Results => podium_sheet::write_csv(
            &RESULTS,
            tournament.standings().iter().map(|it| result(&tournament, it)),
        ),
        File::Matches => podium_sheet::write_csv(&MATCHES, matches(&tournament)),
        File::Bracket => bracket(&tournament),
    };
    tokio::task::spawn_blocking(write).await.map_err(Error::internal)
}

fn result(tournament: &Tournament, row: &Standing) -> [Cell; RESULTS.len()] {
    let team = &tournament.teams[row.team];
    let record = &row.record;
    let players: Vec<_> = team.members.iter().map(|member| member.player.name.as_str()).collect();
    [
        optional(row.place),
        text(&team.name),
        number(row.team.0),
        text(&players.join("; ")),
        number(record.matches()),
        number(record.wins),
        number(record.draws),
        number(record.losses),
        number(record.forfeits),
        number(record.score_for),
        number(record.score_against),
        number(record.score_difference()),
        optional(row.points.map(|hundredths| hundredths as f64 / 100.0)),
        text(team.departure.map_or("", |departure| match departure {
            Departure::Withdrawn => "Withdrawn",
            Departure::Disqualified => "Disqualified",
        })),
    ]
}

fn matches(tournament: &Tournament) -> impl Iterator<Item = [Cell; MATCHES.len()]> {
    tournament.draw.iter().flat_map(move |draw| {
        draw.competition.matches().filter_map(move |(key, _)| of_match(tournament, draw, key))
    })
}

fn of_match(tournament: &Tournament, draw: &Draw, key: MatchKey) -> Option<[Cell; MATCHES.len()]> {
    let state = &draw[key];
    let competition = &draw.competition;
    let status = match state.status() {
        MatchStatus::Skipped => return None,
        MatchStatus::Waiting => "Waiting",
        MatchStatus::Ready => "Ready",
        MatchStatus::Running => "Running",
        MatchStatus::Ended => "Ended",
    };
    let team = |seed: Option<Seed>| text(seed.map_or("", |seed| &tournament.teams[seed].name));
    let time = |time: Option<DateTime<Utc>>| {
        text(&time.map(|it| it.to_rfc3339_opts(SecondsFormat::Secs, true)).unwrap_or_default())
    };
    let score = state.play.score();
    let games = state.play.shown().into_iter().flat_map(|it| &it.games);
    let games: Vec<_> = games.map(|game| format!("{}–{}", game.home, game.away)).collect();
    Some([
        text(tournament.stage_name(key.stage)),
        text(&competition.label(key)),
        optional(competition.fixture(key).number),
        text(status),
        team(state.team(Side::Home)),
        team(state.team(Side::Away)),
        optional(score.map(|it| it.home)),
        optional(score.map(|it| it.away)),
        text(&games.join("; ")),
        optional(score.map(|it| it.overtimes)),
        text(state.play.forfeit.map_or("", |forfeit| match forfeit {
            Forfeit::Home => "Home",
            Forfeit::Away => "Away",
            Forfeit::Both => "Both",
        })),
        team(state.winner()),
        number(competition.brackets()[key.stage].best_of(key.index)),
        time(state.play.started_at),
        time(state.play.ended_at),
    ])
}

fn bracket(tournament: &Tournament) -> String {
    let stages: Vec<_> =
        (0..tournament.stages.len()).map(|index| tournament.stage_name(index)).collect();
    let teams: Vec<_> = tournament.teams.iter().map(|(_, team)| team.name.as_str()).collect();
    let competition = tournament.draw.as_ref().map(|draw| &draw.competition);
    podium_interchange::viewer::write(competition, &stages, &teams).to_string()
}

fn text(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

fn number(number: impl ToString) -> Cell {
    Cell::Number(number.to_string())
}

fn optional(value: Option<impl ToString>) -> Cell {
    value.map_or_else(|| text(""), number)
}
