use chrono::TimeDelta;
use futures_util::future::join_all;

use super::{next_of, subscribe};
use crate::harness::*;

fn join(id: &Value) -> String {
    format!("gameJoin(gameId: {id})")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shared_game_waits_and_then_shows_on_each_players_devices_alone() {
    let app = TestApp::start().await;
    let (phone, bo) = (app.account("ada").await, app.guest("Bo").await);
    let id = phone.game("gameCreate(variant: MANGALA)").await;
    let table = Table { id: id.clone(), players: [phone.clone(), bo.clone()] };
    let mut waiting = subscribe(&table, &phone).await;
    assert_eq!(
        phone.read("viewer { ongoingGame { id } waitingGame { id } }").await,
        json!({ "ongoingGame": null, "waitingGame": { "id": id } })
    );
    assert_eq!(phone.attempt(&join(&id)).await, "CONFLICT");

    bo.run(r#"playerUpdate(input: { name: "Bo B." })"#).await;
    bo.run(&join(&id)).await;
    assert_eq!(waiting.event().await["kind"], "STARTED");
    assert_eq!(bo.attempt(&join(&id)).await, "OK");
    let laptop = app.visitor().signing_in("accountSignIn", "ada", PASSWORD).await;
    let ongoing = "viewer { ongoingGame { variant online viewerSide viewerCanMove viewerOpponent { name } } }";
    assert_eq!(
        laptop.read(ongoing).await["ongoingGame"],
        json!({ "variant": "MANGALA", "online": [true, false], "viewerSide": 0, "viewerCanMove": true, "viewerOpponent": { "name": "Bo B." } })
    );
    assert_eq!(app.guest("Cy").await.read(ongoing).await["ongoingGame"], Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_way_into_a_second_game_points_back_to_the_live_one() {
    let app = TestApp::start().await;
    let earlier = app.table().await;
    earlier.leave(0).await;
    let [south, north] = &earlier.players;
    let (live, other) = (
        Table::between(south, north, "gameCreate").await,
        app.guest("Cy").await.game("gameCreate").await,
    );
    for field in [
        "gameCreate",
        "gameQuickMatch",
        "gameChallengeComputer",
        &join(&other),
        &earlier.field("gameRematch", ""),
    ] {
        let error =
            north.error(&format!("mutation {{ {field} {{ __typename }} }}"), json!({})).await;
        assert_eq!(
            error["extensions"],
            json!({ "code": "GAME_IN_PROGRESS", "gameId": live.id }),
            "{field}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn in_a_race_each_player_gets_one_game_and_each_game_two_players() {
    let app = TestApp::start().await;
    let players = join_all((0..6).map(|_| app.guest("Racer"))).await;
    let games = join_all(players.iter().map(|player| player.game("gameCreate"))).await;
    let joins: Vec<_> =
        players.iter().flat_map(|player| games.iter().map(move |id| (player, join(id)))).collect();
    join_all(joins.iter().map(|(player, field)| player.attempt(field))).await;

    let mut seated = Vec::new();
    for id in &games {
        let game = app.visitor().read_game(id, "status players { id }").await;
        if game["status"] == "LIVE" {
            seated.extend(each(&game["players"], "/id"));
        }
    }
    assert!(
        seated.len() == 6 && players.iter().all(|player| seated.contains(&player.id)),
        "{seated:?}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_waiting_game_is_cancelled_replaced_or_left_to_expire() {
    let app = TestApp::start().await;
    let (ada, bo) = (app.guest("Ada").await, app.guest("Bo").await);
    for ending in ["gameCancel", "gameLeave", "replaced", "expired"] {
        let table = Table { id: ada.game("gameCreate").await, players: [ada.clone(), bo.clone()] };
        let mut socket = subscribe(&table, &ada).await;
        assert_eq!(bo.attempt(&table.field("gameCancel", "")).await, "FORBIDDEN");
        match ending {
            "replaced" => ada.run("gameQuickMatch").await,
            "expired" => {
                app.advance(TimeDelta::minutes(30));
                app.run_jobs().await;
            }
            field => ada.run(&table.field(field, "")).await,
        }
        assert_eq!(socket.event().await["kind"], "CANCELLED", "{ending}");
        assert_eq!(socket.receive().await.unwrap()["type"], "complete");
        assert_eq!(
            (table.read("id").await, &*bo.attempt(&join(&table.id)).await),
            (Value::Null, "NOT_FOUND")
        );
    }
    assert_eq!(number(&app.service().journal, "SELECT COUNT(*) FROM games").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_quick_match_pairs_those_who_want_the_same_rules_and_are_still_there() {
    let app = TestApp::start().await;
    let [ada, bo, cy, di] = join_all(["Ada", "Bo", "Cy", "Di"].map(|name| app.guest(name)))
        .await
        .try_into()
        .ok()
        .unwrap();
    let first = ada.game("gameQuickMatch").await;
    assert_eq!(ada.game("gameQuickMatch").await, first);
    let abandoned = bo.game("gameQuickMatch(variant: MANGALA)").await;
    assert_ne!(di.game("gameQuickMatch(moveLimitSeconds: null)").await, first);
    assert_eq!(cy.game("gameQuickMatch").await, first);
    assert_eq!(
        cy.read_game(&first, "status moveLimitSeconds").await,
        json!({ "status": "LIVE", "moveLimitSeconds": 120 })
    );

    app.advance(TimeDelta::minutes(5));
    assert_ne!(di.game("gameQuickMatch(variant: MANGALA)").await, abandoned);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rematch_is_offered_to_the_opponent_alone_and_swaps_the_sides() {
    let mut app = TestApp::start().await;
    let table = app.table_from("gameCreate(variant: MANGALA)").await;
    let ([south, north], rematch) = (&table.players, table.field("gameRematch", ""));
    assert_eq!(south.attempt(&rematch).await, "CONFLICT");
    table.leave(0).await;
    app.run_jobs().await;
    let (mut heard, _) = north.watch(&table.watching(None, "kind game { rematch { id } }")).await;

    let declined = south.game(&rematch).await;
    assert_eq!(next_of(&mut heard, "REMATCH").await["game"]["rematch"]["id"], declined);
    north.run(&format!("gameCancel(gameId: {declined})")).await;
    assert_eq!(heard.event().await, json!({ "kind": "REMATCH", "game": { "rematch": null } }));
    let offered = south.game(&rematch).await;
    drop(heard);
    app.restart(&[]).await;
    let stranger = app.guest("Stranger").await;
    assert_eq!(
        [stranger.attempt(&rematch).await, stranger.attempt(&join(&offered)).await],
        ["FORBIDDEN"; 2]
    );

    assert_eq!(north.game(&rematch).await, offered);
    assert_eq!(
        south.read_game(&offered, "variant status players { name }").await,
        json!({ "variant": "MANGALA", "status": "LIVE", "players": [{ "name": "North" }, { "name": "South" }] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_computer_plays_many_games_at_once_and_is_always_online() {
    let app = TestApp::with(&["--computer-delay", "0s"]).await;
    join_all(["EASY", "MEDIUM", "HARD", "HARD"].map(async |strength| {
        let ada = app.guest("Ada").await;
        let id = ada
            .game(&format!("gameChallengeComputer(strength: {strength}, moveFirst: false)"))
            .await;
        let table = Table { id, players: [ada.clone(), ada.clone()] };
        let (mut socket, mut event) = ada
            .watch(&table.watching(None, "game { status online viewerCanMove legalMoves }"))
            .await;
        while event["game"]["status"] == "LIVE" {
            assert_eq!(event["game"]["online"], json!([true, true]));
            if event["game"]["viewerCanMove"] == true {
                table.play(1, event["game"]["legalMoves"][0].as_u64().unwrap() as usize).await;
            }
            app.run_queue(podium_service::platform::job::Queue::Computer).await;
            event = socket.event().await;
        }
        let end = table.read("endReason winner { id computerStrength }").await;
        assert_eq!(
            (&end["endReason"], &end["winner"]["computerStrength"]),
            (&json!("COMPLETED"), &json!(strength))
        );
        assert!(ada.read(&format!("node(id: {}) {{ id }}", end["winner"]["id"])).await.is_object());

        let again = ada.game(&table.field("gameRematch", "")).await;
        assert_eq!(
            ada.read_game(&again, "status viewerSide").await,
            json!({ "status": "LIVE", "viewerSide": 0 })
        );
    }))
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unlisted_game_and_its_rematch_are_never_featured() {
    let mut app = TestApp::start().await;
    let (ada, bo, visitor) = (app.guest("Ada").await, app.guest("Bo").await, app.visitor());
    let table = Table::between(&ada, &bo, "gameCreate(isUnlisted: true)").await;
    app.guest("Cy").await.game("gameChallengeComputer(isUnlisted: true)").await;
    table.leave(0).await;
    ada.game(&table.field("gameRematch", "")).await;
    let rematch = bo.game(&table.field("gameRematch", "")).await;
    for _ in 0..2 {
        assert_eq!(visitor.read("featuredGames { games { id } }").await["games"], json!([]));
        assert_eq!(visitor.read_game(&rematch, "isUnlisted").await["isUnlisted"], true);
        app.run_jobs().await;
        app.restart(&[]).await;
    }
}
