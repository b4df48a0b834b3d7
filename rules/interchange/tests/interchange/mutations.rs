//! Damages exports at random, and checks that neither importing nor using the result panics.

use podium_interchange::viewer;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::played::{exported, formats, play};
use super::*;

const SCORES: [&str; 7] =
    ["", "0-0", "-1--1", "2-0,0-2", "1-0,1-0,1-0", "2147483647-2147483647", "0-2147483647"];

#[test]
fn a_damaged_export_is_refused_or_can_be_used() {
    let (random, mut accepted) = (&mut StdRng::seed_from_u64(3), 0);
    for _ in 0..150 {
        let plans = formats().choose(random).unwrap().clone();
        let Some(cup) = play(plans, random.random_range(2..10), random) else { continue };
        let whole = exported(&cup);
        for _ in 0..12 {
            let mut export = whole.clone();
            (0..random.random_range(1..4)).for_each(|_| damage(&mut export, random));
            let Ok(Imported { teams, mut competition, .. }) = read(&export) else { continue };
            accepted += 1;
            assert!(competition.is_complete(), "{export}");
            assert!(competition.standings().iter().all(|row| row.place.is_some()), "{export}");
            for _ in 0..5 {
                look_at(&competition, teams.len());
                correct(&mut competition, random);
            }
        }
    }
    assert!(accepted > 300, "only {accepted} were accepted");
}

fn damage(export: &mut Value, random: &mut StdRng) {
    let matches = export["matches"].as_array_mut().unwrap();
    let (at, team) = (random.random_range(0..matches.len()), random.random_range(1..8));
    let state = &mut matches[at];
    match random.random_range(0..12) {
        0 => state["round"] = random.random_range(-4..6).into(),
        1 => state["player1_id"] = team.into(),
        2 => state["player2_id"] = Value::Null,
        3 => state["winner_id"] = state["player2_id"].clone(),
        4 => state["winner_id"] = Value::Null,
        5 => state["scores_csv"] = (*SCORES.choose(random).unwrap()).into(),
        6 => state["state"] = "open".into(),
        7 => state["group_id"] = json!([None, Some(1), Some(3)].choose(random)),
        8 => matches.push(matches[at].clone()),
        9 => export["tournament_type"] = json!([SINGLE, DOUBLE, LEAGUE, SWISS].choose(random)),
        10 => export["grand_finals_modifier"] = "skip".into(),
        _ => export["participants"][team % 2]["final_rank"] = team.into(),
    }
}

fn look_at(cup: &Competition, teams: usize) {
    assert_eq!(cup.standings().len(), teams);
    let _ = (cup.champion(), cup.seeding(0), cup.seeding(1));
    cup.brackets().iter().for_each(|bracket| drop(bracket.tables()));
    cup.matches().for_each(|(key, _)| drop(cup.label(key)));

    let drawing = viewer::write(Some(cup), &[], &[]);
    let has_two = |it: &&Value| it["opponent1"]["id"].is_u64() && it["opponent2"]["id"].is_u64();
    let drawn = drawing["matches"].as_array().unwrap().iter().filter(has_two).count();
    assert_eq!(drawn, cup.matches().filter(|(_, it)| it.teams().is_some()).count());
}

fn correct(cup: &mut Competition, random: &mut StdRng) {
    let Some(key) = cup.nth_match(random.random_range(0..=cup.match_count())) else { return };
    let team = *cup.brackets()[key.stage].seeding().choose(random).unwrap();
    let actions = [
        result(0, 2),
        result(2, 0),
        result(1, 1),
        Action::ReportGame(score(1, 0)),
        Action::Forfeit(Forfeit::Both),
        Action::Reopen,
    ];
    let _ = match random.random_range(0..10) {
        0 => cup.withdraw(team, NOW),
        1 => cup.start_stage(1, None, NOW),
        2 => cup.reset_stage(key.stage, Downstream::Reset, NOW),
        _ => cup.play(key, actions.choose(random).unwrap().clone(), Downstream::Reset, NOW),
    };
}
