use chrono::TimeDelta;

use super::{next_of, subscribe};
use crate::harness::*;

/// Advances the clock, runs the jobs that are due, and returns the game's end reason and winner.
async fn after(app: &TestApp, table: &Table, minutes: i64) -> Value {
    app.advance(TimeDelta::minutes(minutes));
    app.run_jobs().await;
    let game = table.read("endReason winner { name }").await;
    json!([game["endReason"], game["winner"]["name"]])
}

async fn until_online(table: &Table, online: [bool; 2]) {
    eventually("presence has settled", async || {
        table.read("online").await["online"] == json!(online)
    })
    .await;
}

const GOES_ON: Value = Value::Null;

#[tokio::test(flavor = "multi_thread")]
async fn a_player_who_leaves_loses_and_the_end_takes_the_next_number() {
    let app = TestApp::start().await;
    let table = app.table().await;
    let mut fan = subscribe(&table, &app.visitor()).await;
    table.play(0, 0).await;
    table.leave(0).await;
    assert_eq!(next_of(&mut fan, "ENDED").await["sequence"], 2);
    assert_eq!(after(&app, &table, 0).await, json!(["LEFT", "North"]));
    assert_eq!(table.players[1].attempt(&table.field("gameLeave", "")).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_countdown_runs_from_the_latest_change_and_subscribers_hear_it_start_and_stop() {
    let app = TestApp::start().await;
    let table = app.table().await;
    let [south, north] = &table.players;
    let timeout_at = async || table.read("timeoutAt").await["timeoutAt"].take();
    assert_eq!(timeout_at().await, Value::Null);

    app.advance(TimeDelta::minutes(1));
    let mut waiting = subscribe(&table, north).await;
    assert_eq!(timeout_at().await, "2030-05-01T19:06:00Z", "the opponent came online");

    assert_eq!(after(&app, &table, 4).await[0], GOES_ON);
    let tabs = [subscribe(&table, south).await, subscribe(&table, south).await];
    assert_eq!(next_of(&mut waiting, "PRESENCE_CHANGED").await["game"]["timeoutAt"], Value::Null);
    let [one, other] = tabs;
    drop(one);
    assert_eq!(after(&app, &table, 10).await[0], GOES_ON, "one tab is enough");
    drop(other);
    assert_eq!(
        next_of(&mut waiting, "PRESENCE_CHANGED").await["game"]["timeoutAt"],
        "2030-05-01T19:20:00Z",
        "the mover went"
    );

    app.advance(TimeDelta::minutes(1));
    table.play(0, 0).await;
    assert_eq!(timeout_at().await, Value::Null);
    app.advance(TimeDelta::minutes(1));
    table.play(1, 0).await;
    assert_eq!(timeout_at().await, "2030-05-01T19:22:00Z", "the turn began");

    assert_eq!(after(&app, &table, 4).await[0], GOES_ON);
    assert_eq!(after(&app, &table, 1).await, json!(["TIMEOUT", "North"]));
    assert_eq!(next_of(&mut waiting, "ENDED").await["sequence"], 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_both_have_left_alone_ends_with_no_result() {
    let app = TestApp::start().await;
    let table = app.table().await;
    let _fan = subscribe(&table, &app.visitor()).await;
    assert_eq!(after(&app, &table, 29).await[0], GOES_ON);
    table.play(0, 2).await;
    assert_eq!(after(&app, &table, 29).await[0], GOES_ON, "a move starts it again");
    drop(subscribe(&table, &table.players[0]).await);
    until_online(&table, [false, false]).await;
    assert_eq!(after(&app, &table, 29).await[0], GOES_ON, "so does a disconnect");
    assert_eq!(after(&app, &table, 1).await, json!(["INACTIVE", null]));
    assert_eq!(table.read("viewerResult").await["viewerResult"], "NO_RESULT");
}

#[tokio::test(flavor = "multi_thread")]
async fn no_countdown_runs_from_before_the_server_started() {
    let mut app = TestApp::start().await;
    let person = app.guest("Ada").await;
    let (abandoned, computer) = (app.table().await, person.game("gameChallengeComputer").await);
    let limited = app.table_from("gameCreate(moveLimitSeconds: 600)").await;
    app.advance(TimeDelta::hours(1));
    app.restart(&[]).await;

    assert_eq!(after(&app, &abandoned, 0).await[0], GOES_ON);
    assert_eq!(person.read_game(&computer, "timeoutAt").await["timeoutAt"], "2030-05-01T20:05:00Z");
    assert_eq!(limited.read("moveDeadlineAt").await["moveDeadlineAt"], "2030-05-01T20:10:00Z");
    assert_eq!(after(&app, &abandoned, 29).await[0], GOES_ON);
    assert_eq!(after(&app, &abandoned, 1).await[0], "INACTIVE");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_online_player_who_runs_out_of_the_limit_for_a_move_times_out() {
    let app = TestApp::start().await;
    for is_job_late in [false, true] {
        let table = app.table_from("gameCreate(moveLimitSeconds: 120)").await;
        let _online = (
            subscribe(&table, &table.players[0]).await,
            subscribe(&table, &table.players[1]).await,
        );
        assert_eq!(after(&app, &table, 1).await[0], GOES_ON);
        table.play(0, 0).await;
        assert_eq!(after(&app, &table, 1).await[0], GOES_ON);
        app.advance(TimeDelta::minutes(1));
        if is_job_late {
            assert_eq!(table.step().await.unwrap(), "CONFLICT");
        }
        assert_eq!(after(&app, &table, 0).await, json!(["TIMEOUT", "South"]));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_countdown_shows_the_limit_for_a_move_when_that_comes_first() {
    let app = TestApp::start().await;
    let ada = app.guest("Ada").await;
    let id = ada.game("gameChallengeComputer(moveLimitSeconds: 120)").await;
    assert_eq!(ada.read_game(&id, "timeoutAt").await["timeoutAt"], "2030-05-01T19:02:00Z");
}

#[tokio::test(flavor = "multi_thread")]
async fn moves_do_not_each_cost_a_deadline_job() {
    let app = TestApp::start().await;
    app.table().await.play_out().await;
    assert_eq!(
        number(&app.service().journal, "SELECT COUNT(*) FROM {jobs} WHERE job_type = 'deadlines'")
            .await,
        1
    );
}
