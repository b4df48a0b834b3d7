use chrono::TimeDelta;
use podium_service::platform::job::Queue;

use super::{RECORD, history, next_of, subscribe};
use crate::harness::*;

async fn waiting_to_be_saved(client: &Client) -> Value {
    client.get("/readyz").await.json::<Value>().await.unwrap()["gamesWaitingToBeSaved"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_kill_each_game_resumes_with_every_acknowledged_move() {
    let storage = Storage::new().await;
    let mut server = Process::serve(&storage, &["--computer-delay", "3s"]).await;
    let guest = async |name| server.visitor().as_guest(name).await;
    let (table, ada) = (
        Table::between(&guest("South").await, &guest("North").await, "gameCreate").await,
        guest("Ada").await,
    );
    let computers = ada.game("gameChallengeComputer(moveFirst: false)").await;

    while table.step().await.is_some() {
        table.step().await;
        let before = table.read(RECORD).await;
        server = server.crash_and_restart(&storage).await;
        assert_eq!(table.read(RECORD).await, before);
    }
    eventually("the game is saved", async || waiting_to_be_saved(&ada).await == 0).await;
    assert_eq!(history(&table.players[1]).await, [table.id]);
    eventually("the computer has moved", async || {
        ada.read_game(&computers, "moveCount").await["moveCount"] != 0
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn without_the_database_games_start_go_on_and_end_and_are_saved_later_once() {
    let mut app = TestApp::on_sqlite(&[]).await;
    let first = app.table().await;
    let [south, north] = &first.players;
    app.service().db.close().await;

    let mut fan = subscribe(&first, &app.visitor()).await;
    first.play_out().await;
    assert_eq!(next_of(&mut fan, "MOVED").await["sequence"], 1);
    app.advance(TimeDelta::seconds(1));
    let second = Table::between(north, south, "gameCreate").await;
    let viewer =
        north.read("viewer { player { name } ongoingGame { players { name isGuest } } }").await;
    assert_eq!(
        (&viewer["player"]["name"], &viewer["ongoingGame"]["players"][1]),
        (&json!("North"), &json!({ "name": "South", "isGuest": true }))
    );
    app.advance(TimeDelta::minutes(30));
    app.run_queue(Queue::Deadlines).await;
    assert_eq!(
        (second.read("endReason").await["endReason"].take(), waiting_to_be_saved(south).await),
        (json!("INACTIVE"), json!(2))
    );

    assert_eq!(history(south).await, [second.id.clone(), first.id.clone()]);

    let save =
        podium_service::game::save(app.service(), first.id.as_str().unwrap().parse().unwrap());
    assert!(save.await.is_err());
    drop(fan);
    app.restart(&[]).await;
    // Make the next save write the game to the database but fail to delete it from the journal.
    sql(
        &app.service().journal,
        "CREATE TRIGGER stuck BEFORE DELETE ON games BEGIN SELECT RAISE(FAIL, 'stuck'); END",
    )
    .await;
    assert!(
        podium_service::game::save(app.service(), first.id.as_str().unwrap().parse().unwrap())
            .await
            .is_err()
    );
    assert_eq!(history(south).await, [second.id.clone(), first.id.clone()]);
    sql(&app.service().journal, "DROP TRIGGER stuck").await;

    app.run_jobs().await;
    let saved = number(&app.service().db, "SELECT COUNT(*) FROM games").await;
    assert_eq!((saved, waiting_to_be_saved(south).await), (2, json!(0)));
    assert_eq!(history(south).await, [second.id, first.id.clone()]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_disk_refuses_the_move_and_the_game_goes_on_when_there_is_room() {
    let mut app = TestApp::on_sqlite(&["--rate-limit", "off"]).await;
    let mut tables = Vec::new();
    for _ in 0..20 {
        tables.push(app.table().await);
    }
    let journal = app.service().journal.clone();
    number(&journal, "PRAGMA max_page_count = 1").await;

    let mut turns = tables.iter().cycle().take(1000);
    let (table, before) = loop {
        let table = turns.next().unwrap();
        let before = table.read(RECORD).await;
        match table.step().await.as_deref() {
            Some("UNAVAILABLE") => break (table, before),
            outcome => assert_eq!(outcome, Some("OK")),
        }
    };
    assert_eq!(table.read(RECORD).await, before);

    number(&journal, "PRAGMA max_page_count = 1000000").await;
    assert_eq!(table.step().await.unwrap(), "OK");
    let after = table.read(RECORD).await;
    app.restart(&[]).await;
    assert_eq!(table.read(RECORD).await, after);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PODIUM_TEST_POSTGRES"]
async fn a_server_restarts_and_plays_on_while_postgresql_is_away() {
    let (database, storage) = (Storage::new().await, Storage::folder());
    let cable =
        FaultProxy::to(&database.url().expect("this test needs PODIUM_TEST_POSTGRES")).await;
    let flags = ["--database-url", &cable.url];
    let mut server = Process::serve(&storage, &flags).await;
    let guest = async |name| server.visitor().as_guest(name).await;
    let (table, gone) = (
        Table::between(&guest("South").await, &guest("North").await, "gameCreate").await,
        guest("Gone").await,
    );
    gone.run("sessionSignOut").await;
    table.step().await;

    cable.cut();
    table.step().await;
    server = server.crash_and_restart_with(&storage, &flags).await;
    table.play_out().await;
    let again = Table::between(&table.players[1], &table.players[0], "gameCreate").await;
    again.leave(0).await;
    assert_eq!(waiting_to_be_saved(&gone).await, 2);
    assert_eq!(gone.attempt("gameCreate").await, "UNAUTHENTICATED");

    cable.restore();
    eventually("the games are saved", async || waiting_to_be_saved(&gone).await == 0).await;
    assert_eq!(history(&table.players[0]).await, [again.id, table.id.clone()]);
    assert!(server.visitor().as_guest("New").await.is_signed_in().await);
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_runs_out_of_time_while_the_server_is_the_one_refusing_moves() {
    let app = TestApp::on_sqlite(&[]).await;
    let table = app.table_from("gameCreate(moveLimitSeconds: 60)").await;
    let journal = &app.service().journal;
    sql(journal, "PRAGMA query_only = ON").await;
    assert_eq!(table.step().await.unwrap(), "UNAVAILABLE");
    assert_eq!(app.visitor().get("/readyz").await.status(), 503);
    app.advance(TimeDelta::minutes(2));
    sql(journal, "PRAGMA query_only = OFF").await;
    eventually("it knows", async || podium_service::game::is_journal_working(app.service())).await;
    app.run_jobs().await;
    assert_eq!(table.step().await.unwrap(), "OK");

    podium_service::game::suspend_deadlines(app.service());
    app.advance(TimeDelta::minutes(2));
    app.run_jobs().await;
    assert_eq!(table.read("status").await["status"], "LIVE");
}
