//! Requests that are sent twice, or that are based on data which has since changed.

use crate::harness::*;

/// A final that was won 10–3, 4–10, 13–12.
async fn best_of_three(app: &TestApp) -> (Cup, Value) {
    let cup = app.staged(json!([{ "format": "SINGLE_ELIMINATION", "bestOf": 3 }]), 2).await;
    let id = cup.match_ids().await.remove(0);
    for (home, away) in [(10, 3), (4, 10), (13, 12)] {
        let score = format!("{{ homeScore: {home}, awayScore: {away} }}");
        cup.organiser.run(&format!("matchReportGame(matchId: {id}, score: {score})")).await;
    }
    (cup, id)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_same_result_again_changes_nothing() {
    let app = TestApp::start().await;
    let (cup, id) = best_of_three(&app).await;
    let state = async || cup.read("sequence matches { games { home away } }").await;
    let before = state().await;
    cup.report(&id, 2, 1).await;
    assert_eq!(state().await, before);

    for field in ["matchForfeit(forfeit: HOME", "matchReportWinner(winner: AWAY"] {
        cup.organiser.run(&format!("{field}, matchId: {id})")).await;
        let before = state().await;
        cup.organiser.run(&format!("{field}, matchId: {id})")).await;
        assert_eq!(state().await, before);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_is_in_a_tournament_once_whatever_its_case() {
    let app = TestApp::start().await;
    let cup = Cup::new(&app.guest("Organiser").await, "SINGLE", 2).await;
    for teams in
        [r#"{ name: "New" }, { name: " t1" }"#, r#"{ name: "Straße" }, { name: "STRASSE" }"#]
    {
        let field = cup.field("tournamentAddTeams", &format!("teams: [{teams}]"));
        assert_eq!(cup.organiser.attempt(&field).await, "CONFLICT");
    }
    let rename = cup.on_team(2, "teamUpdate", r#"input: { name: "t1" }"#).await;
    assert_eq!(cup.organiser.attempt(&rename).await, "CONFLICT");
    assert_eq!(cup.team_ids().await.len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stage_does_not_start_from_a_seeding_that_a_correction_has_changed() {
    let app = TestApp::start().await;
    let stages =
        json!([{ "format": "ROUND_ROBIN", "advancing": 2 }, { "format": "SINGLE_ELIMINATION" }]);
    let cup = app.staged(stages, 3).await;
    cup.play_by_seed().await;
    let starting = async || {
        let seeding = json!(each(
            &cup.read("stages { seeding { id } }").await["stages"][1]["seeding"],
            "/id"
        ));
        cup.on_stage(2, "stageStart", &format!("teamIds: {seeding} shownSeeding: {seeding}")).await
    };
    let (shown, id) = (starting().await, cup.between(2, 3).await);
    let score = cup.part("Match", &id, "homeScore awayScore").await;
    let [home, away] = ["awayScore", "homeScore"].map(|it| score[it].as_i64().unwrap() as i32);
    cup.report(&id, home, away).await;
    assert_eq!(cup.organiser.attempt(&shown).await, "CONFLICT");
    cup.organiser.run(&starting().await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn recaps_and_careers_count_the_points_of_a_series_and_none_for_a_win_without_a_score() {
    let mut app = TestApp::start().await;
    let ((cup, id), ada) = (best_of_three(&app).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    let number = async |key| each(&cup.blocks(None, key, "number").await, "/number");
    assert_eq!([number("total_score").await, number("best_score").await], [[52.0], [13.0]]);
    assert_eq!(ada.read("viewer { career { widestMargin } }").await["career"]["widestMargin"], 2);

    cup.organiser.run(&format!("matchReportWinner(matchId: {id}, winner: AWAY)")).await;
    app.restart(&[]).await;
    assert_eq!(
        cup.part("Match", &id, "homeScore forfeit winner { seed }").await,
        json!({ "homeScore": null, "forfeit": null, "winner": { "seed": 2 } })
    );
    assert_eq!([number("total_score").await, number("total_matches").await], [[0.0], [1.0]]);
    assert!(number("best_score").await.is_empty());
}
