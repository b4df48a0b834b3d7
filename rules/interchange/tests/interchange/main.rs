//! Every export here is made up. Only its shape is Challonge's or start.gg's.

#![allow(clippy::unwrap_used)]

mod batch;
mod drawing;
mod elimination;
mod files;
mod json_api;
mod mutations;
mod played;
mod scores;
mod startgg;
mod tables;

use chrono::{DateTime, Utc};
use podium_bracket::*;
use podium_interchange::challonge::{self, Imported};
use serde_json::{Value, json};

const NOW: DateTime<Utc> = DateTime::from_timestamp(1_800_000_000, 0).unwrap();

const SINGLE: &str = "single elimination";
const DOUBLE: &str = "double elimination";
const LEAGUE: &str = "round robin";
const SWISS: &str = "swiss";

/// Makes the export of a finished tournament of teams `A`, `B` and so on, whose ids are 1, 2 and so
/// on. Matches are separated by `;`. Each has its round, then `A>B`, `A<B`, `A=B` or the unplayed
/// `A?B`, and then an optional score.
fn export(kind: &str, teams: u8, matches: &str) -> Value {
    let participant = |id: u8| {
        let name = char::from(b'@' + id).to_string();
        json!({ "id": id, "seed": id, "name": name, "active": true, "final_rank": null })
    };
    let state = |(id, text): (u32, &str)| {
        let words: Vec<_> = text.split_whitespace().collect();
        let &[home, sign, away] = words[1].as_bytes() else { panic!("{text}") };
        let (home, away) = (home - b'@', away - b'@');
        let winner = [(b'>', home), (b'<', away)].into_iter().find(|it| it.0 == sign);
        json!({
            "id": id, "round": words[0].parse::<i64>().unwrap(),
            "state": if sign == b'?' { "open" } else { "complete" },
            "player1_id": home, "player2_id": away, "winner_id": winner.map(|it| it.1),
            "scores_csv": words.get(2).unwrap_or(&""),
        })
    };
    json!({
        "tournament_type": kind, "state": "complete",
        "participants": (1..=teams).map(participant).collect::<Value>(),
        "matches": (101..).zip(matches.split(';')).map(state).collect::<Value>(),
    })
}

fn ranked(mut export: Value, ranks: &[u32]) -> Value {
    for (at, &rank) in ranks.iter().enumerate() {
        export["participants"][at]["final_rank"] = rank.into();
    }
    export
}

fn read(export: &Value) -> Result<Imported, challonge::Error> {
    challonge::read(&[export.to_string()], NOW)
}

fn import(export: &Value) -> Competition {
    let competition = read(export).unwrap().competition;
    assert!(competition.is_complete());
    competition
}

fn refusal(export: &Value) -> String {
    read(export).unwrap_err().to_string()
}

/// Each team's place and name, such as `1B 2A 3C 3D`.
fn places(export: &Value) -> String {
    let Imported { teams, competition, .. } = read(export).unwrap();
    let place = |row: &Standing| format!("{}{}", row.place.unwrap(), teams[row.team.index()]);
    competition.standings().iter().map(place).collect::<Vec<_>>().join(" ")
}

fn plan(export: &Value) -> Plan {
    import(export).brackets()[0].plan().clone()
}

fn key(index: usize) -> MatchKey {
    MatchKey { stage: 0, index: MatchIndex(index) }
}

fn score(home: u32, away: u32) -> Score {
    Score { home, away, overtimes: 0 }
}

fn result(home: u32, away: u32) -> Action {
    Action::Report(score(home, away).into())
}
