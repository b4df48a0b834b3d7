//! Stored data must be read in the same way by every later release.

use serde_json::{from_value, json};

use crate::*;

#[test]
fn a_stored_plan_tally_and_sources_still_read() {
    let plan = json!({
        "format": { "kind": "swiss", "rounds": 5, "through_at": 3, "out_at": null },
        "best_of": { "usual": 1, "rounds": [{ "section": "group", "round": -1, "best_of": 3 }] },
        "scoring": {
            "allows_draws": true,
            "points": { "win": 100, "draw": 50, "loss": 0 },
            "tie_breakers": ["head_to_head", "opponents_win_percentage"],
        },
        "advance": 8,
    });
    assert_eq!(json!(from_value::<Plan>(plan.clone()).unwrap()), plan);
    assert_eq!(
        json!([SINGLE, DOUBLE, LEAGUE]),
        json!([
            { "kind": "single", "third_place": false },
            { "kind": "double", "reset": true },
            { "kind": "round_robin", "groups": 1, "meetings": 1 },
        ])
    );
    assert_eq!(
        json!([Source::Entrant(3), Source::Bye, Source::Winner(MatchIndex(0))]),
        json!([{ "entrant": 3 }, "bye", { "winner": 0 }])
    );
    assert_eq!(
        json!(Tally::from(score(2, 1))),
        json!({ "score": { "home": 2, "away": 1, "overtimes": 0 } })
    );
}

#[test]
fn a_stage_traced_from_its_results_has_the_same_standings() {
    for (format, teams) in [(WITH_THIRD, 11), (DOUBLE, 13), (groups(2), 7), (swiss(3), 7)] {
        let mut played = cup(format, teams);
        play_out(&mut played);
        let recorded = played.matches().filter_map(|(key, it)| {
            let Address { section, group, round, .. } = played.fixture(key).address;
            let (home, away) = (it.team(Side::Home)?, it.team(Side::Away));
            let play = it.play.clone();
            (away.is_some() || section == Section::Group).then_some(RecordedMatch {
                section,
                group,
                round,
                home,
                away,
                play,
            })
        });
        let traced =
            StoredStage::from_recorded((0..teams).map(Seed::at).collect(), recorded.collect())
                .unwrap();
        let traced = Competition::restore(vec![format.into()], vec![traced], []).unwrap();
        assert_eq!(traced.standings(), played.standings());
    }
}
