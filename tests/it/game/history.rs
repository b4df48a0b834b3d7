use chrono::TimeDelta;
use futures_util::future::join_all;

use super::{RECORD, history, subscribe};
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_game_reads_the_same_from_the_journal_and_from_the_database() {
    let mut app = TestApp::start().await;
    let create = "gameCreate(variant: MANGALA, moveLimitSeconds: 900)";
    let table =
        Table::between(&app.guest("South").await, &app.account("north").await, create).await;
    let fan = subscribe(&table, &app.visitor()).await;
    app.advance(TimeDelta::microseconds(90_500_001));
    table.play_out().await;
    drop(fan);
    let record = table.read(RECORD).await;
    assert_eq!(
        [&record["durationSeconds"], &record["peakSpectators"]],
        [&json!(90.500001), &json!(1)]
    );

    table.players[0]
        .signing_in("accountCreate", "south", PASSWORD)
        .await
        .run(r#"playerUpdate(input: { name: "Renamed" })"#)
        .await;
    app.restart(&[]).await;
    assert_eq!(table.read(RECORD).await, record);
    app.run_jobs().await;
    app.restart(&[]).await;
    assert_eq!(
        app.visitor()
            .read(&format!("node(id: {}) {{ ... on Game {{ {RECORD} }} }}", table.id))
            .await,
        record
    );
    assert_eq!(
        record["players"][0],
        json!({ "id": table.players[0].id, "name": "South", "isGuest": true })
    );
    let left = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM spectators)";
    assert_eq!(number(&app.service().journal, left).await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_history_pages_through_saved_and_unsaved_games_from_the_viewers_side() {
    let app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    let mut ids = Vec::new();
    for game in 0..5 {
        app.advance(TimeDelta::milliseconds(500));
        let table = Table::between(&ada, &bo, "gameCreate").await;
        table.leave(game % 2).await;
        ids.insert(0, table.id);
        if game == 2 {
            app.run_jobs().await;
        }
    }
    Table::between(&ada, &bo, "gameCreate").await;
    assert_eq!((history(&ada).await, history(&app.guest("Cy").await).await), (ids, vec![]));

    let query = "query($after: String) { viewer { games(after: $after) {
        nodes { viewerResult endReason viewerOpponent { name } } pageInfo { hasNextPage endCursor }
    } } }";
    let first = bo.ask(query, json!({})).await["games"].take();
    let second =
        bo.ask(query, json!({ "after": first["pageInfo"]["endCursor"] })).await["games"].take();
    assert_eq!(
        first["nodes"][0],
        json!({ "viewerResult": "WON", "endReason": "LEFT", "viewerOpponent": { "name": "Ada" } })
    );
    assert_eq!(
        [each(&first["nodes"], "/viewerResult"), each(&second["nodes"], "/viewerResult")].concat(),
        ["WON", "LOST", "WON", "LOST", "WON"]
    );
    assert_eq!(
        [&first["pageInfo"]["hasNextPage"], &second["pageInfo"]["hasNextPage"]],
        [true, false]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_end_together_are_all_saved() {
    let app = TestApp::start().await;
    let tables = join_all((0..8).map(|_| app.table())).await;
    join_all(tables.iter().map(|table| table.leave(0))).await;
    app.run_jobs().await;
    assert_eq!(number(&app.service().db, "SELECT COUNT(*) FROM game_seats").await, 16);
}

#[tokio::test(flavor = "multi_thread")]
async fn equal_stores_are_a_draw() {
    let app = TestApp::start().await;
    let table = app.table().await;
    for pit in [5, 3, 1, 2, 3, 4, 5, 0, 3, 2, 0, 5, 3, 3, 4, 3, 5] {
        table.play(table.read("turn").await["turn"].as_u64().unwrap() as usize, pit).await;
    }
    assert_eq!(
        table.read("endReason scores winner { id } viewerResult").await,
        json!({ "endReason": "COMPLETED", "scores": [24, 24], "winner": null, "viewerResult": "DRAW" })
    );
}
