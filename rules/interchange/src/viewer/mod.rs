//! Writes a tournament as the tables of brackets-model, which brackets-viewer draws.
//!
//! The viewer tells a stage's sections apart by the order of their ids, so the ids of each table
//! count from 1 in the order in which the rows are drawn. A participant's id is its seed.

mod cell;
mod grid;

use podium_bracket::{Bracket, Competition, Format, Section, Status};
use serde_json::{Value, json};

use self::cell::Cell;

/// The id of the tournament, of which a file has only one.
const TOURNAMENT_ID: u32 = 1;

/// Writes the stages that have started. `competition` is `None` before the tournament starts, and
/// the result then has only participants. `team_names` must be in seed order.
pub fn write(
    competition: Option<&Competition>,
    stage_names: &[&str],
    team_names: &[&str],
) -> Value {
    let participant =
        |(id, name)| json!({ "id": id, "tournament_id": TOURNAMENT_ID, "name": name });
    let participants = (1..).zip(team_names).map(participant).collect();
    let mut tables = Tables { participants, ..Tables::default() };
    for (at, bracket) in competition.map_or(&[][..], Competition::brackets).iter().enumerate() {
        // The viewer refuses a stage with no matches.
        if bracket.matches().len() > 0 {
            let name = stage_names.get(at).map_or(format!("Stage {}", at + 1), |it| (*it).into());
            tables.add_stage(bracket, &name);
        }
    }
    let Tables { stages, groups, rounds, matches, match_games, participants } = tables;
    let names = ["stages", "groups", "rounds", "matches", "matchGames", "participants"];
    names.into_iter().zip([stages, groups, rounds, matches, match_games, participants]).collect()
}

#[derive(Default)]
struct Tables {
    stages: Vec<Value>,
    groups: Vec<Value>,
    rounds: Vec<Value>,
    matches: Vec<Value>,
    match_games: Vec<Value>,
    participants: Vec<Value>,
}

impl Tables {
    fn add_stage(&mut self, bracket: &Bracket, name: &str) {
        let (kind, settings) = describe(bracket);
        let number = self.stages.len() + 1;
        let row = json!({
            "tournament_id": TOURNAMENT_ID, "number": number, "name": name, "type": kind,
            "settings": settings,
        });
        let stage = add_row(&mut self.stages, row);
        for (number, rounds) in (1..).zip(grid::groups(bracket)) {
            let group = add_row(&mut self.groups, json!({ "stage_id": stage, "number": number }));
            for (number, cells) in (1..).zip(rounds) {
                let row = json!({ "stage_id": stage, "group_id": group, "number": number });
                let round = add_row(&mut self.rounds, row);
                for (number, cell) in (1..).zip(cells) {
                    self.add_match(bracket, [stage, group, round, number], &cell);
                }
            }
        }
    }

    fn add_match(&mut self, bracket: &Bracket, place: [usize; 4], cell: &Cell) {
        let [stage, group, round, number] = place;
        let played = cell.index.filter(|&index| bracket[index].status() != Status::Skipped);
        let best_of = played.map_or(1, |index| bracket.best_of(index));
        let [home, away] = cell.opponents(bracket);
        let row = json!({
            "stage_id": stage, "group_id": group, "round_id": round, "number": number,
            "child_count": if best_of > 1 { best_of } else { 0 },
            "status": cell.status(bracket), "opponent1": home, "opponent2": away,
        });
        let parent = add_row(&mut self.matches, row);
        for (number, [home, away]) in (1..).zip(cell.games(bracket)) {
            let row = json!({
                "stage_id": stage, "parent_id": parent, "number": number,
                "status": cell::COMPLETED, "opponent1": home, "opponent2": away,
            });
            add_row(&mut self.match_games, row);
        }
    }
}

/// Appends a row to a table, gives it the next id, and returns that id.
fn add_row(table: &mut Vec<Value>, mut row: Value) -> usize {
    row["id"] = (table.len() + 1).into();
    table.push(row);
    table.len()
}

/// A stage's type and settings. brackets-model has no Swiss type, so Swiss is written as a round
/// robin.
fn describe(bracket: &Bracket) -> (&'static str, Value) {
    let teams = bracket.seeding().len();
    let layout = bracket.layout();
    let size = teams.next_power_of_two();
    match bracket.plan().format {
        Format::Single { .. } => {
            let has_third_place = layout.rounds(Section::ThirdPlace) > 0;
            ("single_elimination", json!({ "size": size, "consolationFinal": has_third_place }))
        }
        Format::Double { reset } => {
            let grand_final = if reset { "double" } else { "simple" };
            ("double_elimination", json!({ "size": size, "grandFinal": grand_final }))
        }
        Format::RoundRobin { groups, meetings } => {
            let mode = if meetings > 1 { "double" } else { "simple" };
            ("round_robin", json!({ "size": teams, "groupCount": groups, "roundRobinMode": mode }))
        }
        Format::Swiss(_) => ("round_robin", json!({ "size": teams, "groupCount": 1 })),
    }
}
