use podium_interchange::viewer;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::played::{exported, formats, play};
use super::*;

fn start(plan: impl Into<Plan>, teams: usize) -> Competition {
    Competition::start(vec![plan.into()], teams, NOW).unwrap()
}

fn report(cup: &mut Competition, index: usize, action: Action) {
    cup.play(key(index), action, Downstream::Protect, NOW).unwrap();
}

fn draw(cup: &Competition) -> Value {
    viewer::write(Some(cup), &[], &[])
}

/// Each group as text, such as `1-. 2-3 | 1-?`, where `?` is a team that is not known yet and `.`
/// is a bye.
fn groups(cup: &Competition) -> Vec<String> {
    let drawing = draw(cup);
    let side = |it: &Value| match &it["id"] {
        _ if it.is_null() => ".".into(),
        Value::Null => "?".into(),
        id => id.to_string(),
    };
    let pair = |it: &Value| format!("{}-{}", side(&it["opponent1"]), side(&it["opponent2"]));
    let round = |it: &[Value]| it.iter().map(pair).collect::<Vec<_>>().join(" ");
    let group = |it: &[Value]| {
        it.chunk_by(|a, b| a["round_id"] == b["round_id"])
            .map(round)
            .collect::<Vec<_>>()
            .join(" | ")
    };
    let matches = drawing["matches"].as_array().unwrap();
    matches.chunk_by(|a, b| a["group_id"] == b["group_id"]).map(group).collect()
}

#[test]
fn a_tournament_that_has_not_started_has_only_participants() {
    assert_eq!(
        viewer::write(None, &["Cup"], &["Owls"]),
        json!({
            "stages": [], "groups": [], "rounds": [], "matches": [], "matchGames": [],
            "participants": [{ "id": 1, "tournament_id": 1, "name": "Owls" }],
        })
    );
}

#[test]
fn a_single_elimination_has_its_byes_and_then_its_consolation_final() {
    let cup = start(Format::Single { third_place: true }, 5);
    assert_eq!(groups(&cup), ["1-. 4-5 2-. 3-. | 1-? 2-3 | ?-?", "?-?"]);
    let statuses: Vec<_> = (0..8).map(|at| draw(&cup)["matches"][at]["status"].clone()).collect();
    assert_eq!(statuses, [4, 2, 4, 4, 1, 2, 0, 0]);
}

#[test]
fn two_teams_get_a_losers_side_and_a_reset_only_while_it_may_be_needed() {
    let mut cup = start(Format::Double { reset: true }, 2);
    report(&mut cup, 0, result(1, 0));
    assert_eq!(groups(&cup), ["1-2", "2-.", "1-2 | ?-?"]);
    report(&mut cup, 1, result(1, 0));
    assert_eq!(groups(&cup), ["1-2", "2-.", "1-2"]);
}

#[test]
fn a_running_series_has_its_games() {
    let best_of = BestOf { usual: 3, rounds: Vec::new() };
    let mut cup = start(Plan { best_of, ..Format::Single { third_place: false }.into() }, 2);
    report(&mut cup, 0, Action::ReportGame(score(7, 11)));
    let drawing = draw(&cup);
    assert_eq!(
        [&drawing["matches"], &drawing["matchGames"]],
        [
            &json!([{
                "id": 1, "stage_id": 1, "group_id": 1, "round_id": 1, "number": 1,
                "child_count": 3, "status": 3,
                "opponent1": { "id": 1, "position": 1, "score": 0 },
                "opponent2": { "id": 2, "position": 2, "score": 1 },
            }]),
            &json!([{
                "id": 1, "stage_id": 1, "parent_id": 1, "number": 1, "status": 4,
                "opponent1": { "id": 1, "score": 7, "result": "loss" },
                "opponent2": { "id": 2, "score": 11, "result": "win" },
            }]),
        ]
    );
}

#[test]
fn draws_forfeits_and_swiss_byes_count_in_the_viewers_table() {
    let drawing = draw(&import(&export(SWISS, 3, "1 A=B 1-1; 2 A>C 0--1; 3 B=C -1--1")));
    let sides = |at: usize| ["opponent1", "opponent2"].map(|it| drawing["matches"][at][it].clone());
    let gave_up = |id| json!({ "id": id, "result": "loss", "forfeit": true });
    assert_eq!(drawing["stages"][0]["type"], "round_robin");
    assert_eq!(sides(0), [1, 2].map(|id| json!({ "id": id, "score": 1, "result": "draw" })));
    assert_eq!(sides(1), [json!({ "id": 3, "result": "win" }), Value::Null]);
    assert_eq!(sides(2), [json!({ "id": 1, "result": "win" }), gave_up(3)]);
    assert_eq!(sides(4), [2, 3].map(gave_up));
}

#[test]
fn an_imported_bracket_is_filled_with_byes() {
    let matches = "1 D>E; 2 A>D; 2 B>C; 3 A>B; -1 C>E; -2 D>C; -3 B>D; 4 A>B";
    assert_eq!(
        groups(&import(&export(DOUBLE, 5, matches))),
        ["1-. 4-5 2-. 3-. | 1-4 2-3 | 1-2", ".-. 5-. | 4-. 3-5 | 4-3 | 2-4", "1-2"]
    );
}

#[test]
fn an_imported_bracket_has_the_shape_of_one_that_was_played_here() {
    let random = &mut StdRng::seed_from_u64(4);
    let shape = |cup: &Competition| {
        let sizes = |group: &String| group.split('|').map(|it| it.matches('-').count()).collect();
        groups(cup).iter().map(sizes).collect::<Vec<Vec<_>>>()
    };
    for teams in 4..=20 {
        for cup in formats().into_iter().filter_map(|plans| play(plans, teams, random)) {
            assert_eq!(shape(&import(&exported(&cup))), shape(&cup), "{}", exported(&cup));
        }
    }
}
