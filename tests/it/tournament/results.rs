use chrono::TimeDelta;

use crate::harness::*;

const EVERYTHING: &str = "status sequence endedAt standings { place wins losses team { id } }
    matches { id status label number home { id } away { id } homeScore awayScore overtimes startedAt endedAt }";

#[tokio::test(flavor = "multi_thread")]
async fn a_match_shows_its_place_in_the_bracket_its_score_and_its_times() {
    let app = TestApp::start().await;
    let cup = app.started("DOUBLE", 4).await;
    let id = &cup.match_ids().await[1];
    cup.organiser.run(&format!("matchStart(matchId: {id})")).await;
    app.advance(TimeDelta::minutes(12));
    cup.organiser
        .run(&format!(
            "matchReport(matchId: {id}, result: {{ homeScore: 9, awayScore: 10, overtimes: 2 }})"
        ))
        .await;

    let selection = "label number section round position homeSeed awaySeed homeScore awayScore overtimes startedAt endedAt
        winner { name } loser { name } winnerTo { side match { label } } loserTo { side match { label } }";
    assert_eq!(
        app.visitor().read(&format!("node(id: {id}) {{ ... on Match {{ {selection} }} }}")).await,
        json!({
            "label": "Winners Semi-Final", "number": 2, "section": "WINNERS", "round": 1, "position": 2,
            "homeSeed": 2, "awaySeed": 3, "homeScore": 9, "awayScore": 10, "overtimes": 2,
            "startedAt": "2030-05-01T19:00:00Z", "endedAt": "2030-05-01T19:12:00Z",
            "winner": { "name": "T3" }, "loser": { "name": "T2" },
            "winnerTo": { "side": "AWAY", "match": { "label": "Winners Final" } },
            "loserTo": { "side": "AWAY", "match": { "label": "Losers Semi-Final" } },
        })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_result_leaves_no_trace() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 3).await;
    let [bye, ready, waiting] = cup.match_ids().await.try_into().unwrap();
    let before = cup.read(EVERYTHING).await;
    for (id, home, away, code) in [
        (&ready, 2, 2, "INVALID_INPUT"),
        (&ready, -1, 2, "INVALID_INPUT"),
        (&bye, 2, 1, "CONFLICT"),
        (&waiting, 2, 1, "CONFLICT"),
        (&cup.id, 2, 1, "NOT_FOUND"),
    ] {
        assert_eq!(cup.organiser.attempt(&Cup::reporting(id, home, away)).await, code);
    }
    assert_eq!(cup.read(EVERYTHING).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correction_names_the_matches_in_its_way_and_resets_them_on_request() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 8).await;
    cup.play_out().await;
    let ids = cup.match_ids().await;
    let correct = "mutation($id: ID!, $reset: Boolean) {
        matchReport(matchId: $id, result: { homeScore: 0, awayScore: 5 }, resetLaterMatches: $reset) { __typename }
    }";

    let error = cup.organiser.error(correct, json!({ "id": ids[0] })).await;
    assert_eq!(error["extensions"], json!({ "code": "CONFLICT", "matchIds": [ids[4], ids[6]] }));
    let named = "Semi-Final (match 5: “T1” vs “T4”), Final (match 7: “T1” vs “T2”)";
    assert!(error["message"].as_str().unwrap().contains(named), "{error}");

    cup.organiser.ask(correct, json!({ "id": ids[0], "reset": true })).await;
    let after = cup.read(EVERYTHING).await;
    assert_eq!((&after["status"], &after["endedAt"]), (&json!("RUNNING"), &Value::Null));
    assert_eq!(each(&after["matches"], "/status")[4..], ["READY", "ENDED", "WAITING"]);
    app.restart(&[]).await;
    assert_eq!(cup.read(EVERYTHING).await, after);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correction_that_calls_for_the_reset_makes_the_tournament_run_again() {
    let app = TestApp::start().await;
    let cup = app.started("DOUBLE", 2).await;
    cup.play_out().await;
    let state = async || {
        let seen = cup.read("status matches { status }").await;
        json!([seen["status"], seen["matches"][2]["status"]])
    };
    assert_eq!(state().await, json!(["COMPLETE", "SKIPPED"]));
    cup.report(&cup.match_ids().await[1], 1, 2).await;
    assert_eq!(state().await, json!(["RUNNING", "READY"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn results_that_arrive_together_all_count() {
    let mut app = TestApp::start().await;
    let cup = app.started("DOUBLE", 32).await;
    let before = cup.read("sequence matches(status: READY) { id }").await;
    let ready = each(&before["matches"], "/id");
    futures_util::future::join_all(ready.iter().map(|id| cup.report(id, 2, 1))).await;

    let after = cup.read(EVERYTHING).await;
    assert_eq!(after["sequence"], before["sequence"].as_i64().unwrap() + 16);
    assert_eq!(
        each(&after["matches"], "/status").iter().filter(|status| *status == "READY").count(),
        16
    );
    app.restart(&[]).await;
    assert_eq!(cup.read(EVERYTHING).await, after);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_largest_bracket_fits_in_one_query_and_a_result_costs_it_no_more_statements() {
    let app = TestApp::start().await;
    let (small, large) = (app.started("DOUBLE", 8).await, app.started("DOUBLE", 4096).await);
    let team = "{ id name seed avatarUrl players { id name avatarUrl isGuest } }";
    let whole = large
        .read(&format!(
            "teams {team} matches {{ id status label home {team} away {team} winner {team} }}"
        ))
        .await;
    assert_eq!((each(&whole["teams"], "").len(), each(&whole["matches"], "").len()), (4096, 8191));

    let first = &small.match_ids().await[0];
    let statements = app.statements(small.report(first, 2, 1)).await;
    assert_eq!(app.statements(large.report(&whole["matches"][0]["id"], 2, 1)).await, statements);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_referees_each_keep_one_side_of_a_running_score() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let only = &cup.match_ids().await[0];
    let update = |input: &str| format!("matchUpdateScore(matchId: {only}, input: {{ {input} }})");
    let (home, away) = (update("homeScore: 3"), update("awayScore: 5"));
    tokio::join!(cup.organiser.run(&home), cup.organiser.run(&away));
    cup.organiser.run(&update("overtimes: 1")).await;
    assert_eq!(cup.organiser.attempt(&update("homeScore: -1")).await, "INVALID_INPUT");
    assert_eq!(
        cup.part("Match", only, "status homeScore awayScore overtimes").await,
        json!({ "status": "RUNNING", "homeScore": 3, "awayScore": 5, "overtimes": 1 })
    );
    cup.organiser.run(&Cup::reporting(only, 3, 6)).await;
    assert_eq!(cup.organiser.attempt(&home).await, "CONFLICT");
}
