use chrono::TimeDelta;

use super::{next_of, subscribe};
use crate::harness::*;

async fn until_spectators(app: &TestApp, table: &Table, [present, peak, distinct]: [u32; 3]) {
    let wanted = json!({ "spectatorCount": present, "peakSpectators": peak, "distinctSpectators": distinct });
    eventually(&format!("the crowd is {wanted}"), async || {
        app.advance(TimeDelta::seconds(1));
        table.read("spectatorCount peakSpectators distinctSpectators").await == wanted
    })
    .await;
}

async fn spectators(app: &TestApp, table: &Table, size: usize) -> Vec<Socket> {
    let visitor = app.visitor();
    futures_util::future::join_all((0..size).map(|_| subscribe(table, &visitor))).await
}

async fn until_featured(app: &TestApp, is_live: bool, tables: &[Table], order: &[usize]) {
    app.advance(TimeDelta::seconds(1));
    let wanted = json!({ "isLive": is_live, "games": order.iter().map(|&n| json!({ "id": tables[n].id })).collect::<Vec<_>>() });
    eventually(&format!("{order:?} are featured"), async || {
        app.visitor().read("featuredGames { isLive games { id } }").await == wanted
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_viewer_resumes_with_the_moves_that_they_missed_and_goes_live() {
    let mut app = TestApp::start().await;
    let table = app.table().await;
    for _ in 0..3 {
        table.step().await;
    }
    app.restart(&[]).await;
    let query = |after| table.watching(Some(after), "sequence kind move { number }");
    let moved =
        |number| json!({ "sequence": number, "kind": "MOVED", "move": { "number": number } });
    let (mut viewer, first) = app.visitor().watch(&query(1)).await;
    table.step().await;
    table.leave(0).await;
    assert_eq!(
        [first, next_of(&mut viewer, "MOVED").await, next_of(&mut viewer, "MOVED").await],
        [2, 3, 4].map(moved)
    );
    let end = json!({ "sequence": 5, "kind": "ENDED", "move": null });
    assert_eq!(next_of(&mut viewer, "ENDED").await, end);

    app.run_jobs().await;
    assert_eq!(app.visitor().watch(&query(4)).await.1, end);
    assert_eq!(
        app.visitor().watch(&query(5)).await.1,
        json!({ "sequence": 5, "kind": "SNAPSHOT", "move": null })
    );
    viewer.subscribe("2", &query(6)).await;
    assert_eq!(viewer.error().await["extensions"]["field"], "afterSequence");
}

#[tokio::test(flavor = "multi_thread")]
async fn spectators_count_once_each_and_the_counts_outlast_a_restart() {
    let mut app = TestApp::start().await;
    let (table, fan) = (app.table().await, app.guest("Fan").await);
    let _player = subscribe(&table, &table.players[0]).await;
    let (first_tab, second_tab) = (subscribe(&table, &fan).await, subscribe(&table, &fan).await);
    let anonymous = spectators(&app, &table, 2).await;
    until_spectators(&app, &table, [3, 3, 3]).await;
    drop((first_tab, anonymous));
    until_spectators(&app, &table, [1, 3, 3]).await;

    drop((second_tab, _player));
    app.restart(&[]).await;
    let _again = (subscribe(&table, &fan).await, spectators(&app, &table, 1).await);
    until_spectators(&app, &table, [2, 3, 4]).await;
    table.leave(0).await;
    let _late = spectators(&app, &table, 4).await;
    until_spectators(&app, &table, [0, 3, 4]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_who_watched_a_waiting_game_and_then_joined_it_is_no_spectator() {
    let app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    let table = Table { id: ada.game("gameCreate").await, players: [ada, bo.clone()] };
    let _watching = (subscribe(&table, &bo).await, spectators(&app, &table, 1).await);
    bo.run(&table.field("gameJoin", "")).await;
    until_spectators(&app, &table, [1, 1, 1]).await;
    assert_eq!(table.read("online").await["online"], json!([false, true]));
}

#[tokio::test(flavor = "multi_thread")]
async fn spectators_who_arrive_within_a_second_make_two_events() {
    let app = TestApp::start().await;
    let table = app.table().await;
    let mut player = subscribe(&table, &table.players[0]).await;
    let _first = spectators(&app, &table, 1).await;
    let _rest = spectators(&app, &table, 19).await;
    app.advance(TimeDelta::seconds(1));
    for count in [1, 20] {
        let event = player.event().await;
        assert_eq!(
            (&event["kind"], &event["game"]["spectatorCount"]),
            (&json!("SPECTATORS_CHANGED"), &json!(count))
        );
    }
    table.play(0, 0).await;
    assert_eq!(player.event().await["kind"], "MOVED");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_most_watched_live_games_are_featured_and_the_best_finished_ones_stand_in() {
    let mut app = TestApp::start().await;
    let mut tables = Vec::new();
    for _ in 0..6 {
        app.advance(TimeDelta::seconds(1));
        tables.push(app.table().await);
    }
    app.guest("Waiting").await.run("gameCreate").await;
    until_featured(&app, true, &tables, &[5, 4, 3, 2, 1]).await;

    let mut crowds = Vec::new();
    for (table, size) in tables.iter().zip([4, 1, 5, 0, 3, 2]) {
        crowds.push(spectators(&app, table, size).await);
    }
    until_featured(&app, true, &tables, &[2, 0, 4, 5, 1]).await;
    for table in &tables[1..] {
        table.leave(0).await;
    }
    until_featured(&app, true, &tables, &[0]).await;
    tables[0].leave(0).await;
    until_featured(&app, false, &tables, &[2, 0, 4, 5, 1]).await;

    drop(crowds);
    app.run_jobs().await;
    app.restart(&[]).await;
    until_featured(&app, false, &tables, &[2, 0, 4, 5, 1]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_preview_follows_the_list_and_its_moves_and_is_neither_watching_nor_being_online() {
    let app = TestApp::start().await;
    let (south, north) = (app.guest("South").await, app.guest("North").await);
    let query = "subscription { featuredGamesUpdated { isLive games { moveCount online distinctSpectators } } }";
    let ((mut previews, first), _other) =
        (south.watch(query).await, app.visitor().watch(query).await);
    assert_eq!(first, json!({ "isLive": false, "games": [] }));

    let table = Table::between(&south, &north, "gameCreate").await;
    for (is_live, moves) in [(true, 0), (true, 1), (false, 1)] {
        match (is_live, moves) {
            (true, 1) => table.play(0, 0).await,
            (false, _) => table.leave(0).await,
            _ => {}
        }
        let game = json!({ "moveCount": moves, "online": [false, false], "distinctSpectators": 0 });
        assert_eq!(previews.event().await, json!({ "isLive": is_live, "games": [game] }));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_socket_without_a_token_is_one_spectator_however_often_it_subscribes() {
    let app = TestApp::start().await;
    let table = app.table().await;
    let mut socket = subscribe(&table, &app.visitor()).await;
    for id in 2..6 {
        socket.subscribe(&id.to_string(), &table.watching(None, "kind")).await;
        next_of(&mut socket, "SNAPSHOT").await;
    }
    until_spectators(&app, &table, [1, 1, 1]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_count_that_falls_and_comes_back_within_a_second_is_still_announced() {
    let app = TestApp::start().await;
    let (table, fan) = (app.table().await, app.guest("Fan").await);
    let mut player = subscribe(&table, &table.players[0]).await;
    drop(subscribe(&table, &fan).await);
    eventually("a move has carried the lower count", async || {
        table.step().await;
        next_of(&mut player, "MOVED").await["game"]["spectatorCount"] == 0
    })
    .await;
    let _back = subscribe(&table, &fan).await;
    app.advance(TimeDelta::seconds(1));
    assert_eq!(next_of(&mut player, "SPECTATORS_CHANGED").await["game"]["spectatorCount"], 1);
}
