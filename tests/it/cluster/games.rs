use std::time::Duration;

use futures_util::future::join_all;

use crate::harness::*;

/// Long enough for a countdown of 2 s to have run out, and for its job to have run.
const COUNTDOWN_WAIT: Duration = Duration::from_secs(5);

async fn until(table: &Table, selection: &str, wanted: Value) {
    let query = format!("{{ game(id: {}) {{ {selection} }} }}", table.id);
    let holds = async || table.players[0].send(&query, json!({})).await["data"]["game"] == wanted;
    eventually(&format!("the game is {wanted}"), holds).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn races_between_nodes_make_one_match_one_move_and_one_rematch() {
    let fleet = TestCluster::of(2, &["--rate-limit", "off"]).await;
    let players = join_all((0..8).map(async |n| fleet.visitor(n % 2).as_guest("Ada").await)).await;
    let ids = join_all(players.iter().map(|player| player.game("gameQuickMatch"))).await;
    assert!(ids.iter().all(|id| ids.iter().filter(|other| id == *other).count() == 2), "{ids:?}");

    // The first node still has this game in memory from its move when the second node ends the game
    // and saves it.
    let ended = fleet.table([0, 1], "gameCreate").await;
    ended.play(0, 0).await;
    ended.leave(1).await;
    eventually("it is saved", async || fleet.health(0).await["gamesWaitingToBeSaved"] == 0).await;
    let (mut reloaded, _) = ended.players[0].watch(&ended.watching(None, "kind")).await;
    ended.players[1].run(&ended.field("gameRematch", "")).await;
    while reloaded.event().await["kind"] != "REMATCH" {}

    let table = fleet.table([0, 1], "gameCreate").await;
    let query = table.watching(None, "kind game { rematch { status } }");
    let viewers = table.players.iter().cloned().chain([fleet.visitor(0), fleet.visitor(1)]);
    let mut sockets = join_all(viewers.map(async |client| client.watch(&query).await.0)).await;
    until(&table, "online spectatorCount", json!({ "online": [true, true], "spectatorCount": 2 }))
        .await;

    let mut flush = std::process::Command::new("redis-cli");
    assert!(flush.args(["-u", &fleet.redis.url(), "flushall"]).output().unwrap().status.success());
    for _ in 0..20 {
        assert_eq!(table.read("online").await["online"], json!([true, true]), "Redis was emptied");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }

    let mut outcomes = join_all([0, 1].map(async |node| {
        let field = table.field("gameMove", &format!("pit: {node}, number: 1"));
        fleet.at(node, &table.players[0]).attempt(&field).await
    }))
    .await;
    outcomes.sort();
    assert_eq!(outcomes, ["CONFLICT", "OK"]);

    table.leave(0).await;
    let rematch = table.field("gameRematch", "");
    let rematches = join_all(table.players.iter().map(|player| player.game(&rematch))).await;
    assert_eq!(rematches[0], rematches[1]);
    for socket in &mut sockets {
        while socket.event().await["game"]["rematch"]["status"] != "LIVE" {}
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn a_node_that_is_cut_off_costs_nobody_a_game_and_a_lost_nodes_players_are_absent() {
    let mut fleet =
        TestCluster::of(2, &["--offline-timeout", "2s", "--computer-delay", "1500ms"]).await;
    let table = fleet.table([0, 1], "gameCreate").await;
    let query = table.watching(None, "kind");
    for player in &table.players {
        // Keep reading, because a socket that is not read answers no pings and so is closed.
        let (mut socket, _) = player.watch(&query).await;
        tokio::spawn(async move { while socket.receive().await.is_ok() {} });
    }
    table.play(0, 0).await;

    for cable in [&fleet.nodes[1].to_redis, &fleet.nodes[1].to_database] {
        cable.drop_traffic();
        // Wait until the node's last report that its player is online has expired.
        tokio::time::sleep(2 * COUNTDOWN_WAIT).await;
        assert_eq!(table.read("status").await["status"], "LIVE");
        cable.restore();
        until(&table, "online", json!({ "online": [true, true] })).await;
    }
    eventually("it is ready", async || fleet.health(1).await["ready"] == true).await;

    let ada = fleet.visitor(1).as_guest("Ada").await;
    let id = ada.game("gameChallengeComputer(moveFirst: false, strength: EASY)").await;
    fleet.nodes[1].process.kill().await;
    let moves = async || fleet.visitor(0).read_game(&id, "moveCount").await["moveCount"].take();
    eventually("the other node has moved for the computer", async || moves().await != 0).await;
    let won = json!({ "endReason": "TIMEOUT", "viewerResult": "WON" });
    until(&table, "endReason viewerResult", won).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn nobody_loses_on_time_while_the_journal_or_every_server_is_down() {
    let mut fleet = TestCluster::with_journal(Some(Postgres::new()), 1, &[]).await;
    let _worker = fleet.worker().await;
    let table = fleet.table([0, 0], "gameCreate(moveLimitSeconds: 4)").await;
    let play = async |side: usize| {
        let field = table.field("gameMove", &format!("pit: 0, number: {}", side + 1));
        table.players[side].attempt(&field).await
    };

    fleet.journal.as_ref().unwrap().stop();
    assert_eq!(play(0).await, "UNAVAILABLE");
    tokio::time::sleep(COUNTDOWN_WAIT).await;
    fleet.journal.as_ref().unwrap().start();
    eventually("the move is taken", async || play(0).await != "UNAVAILABLE").await;

    fleet.nodes[0].process.kill().await;
    fleet.postgres.stop();
    tokio::time::sleep(2 * COUNTDOWN_WAIT).await;
    fleet.replace(0).await;
    assert_eq!(play(1).await, "OK");
    until(&table, "endReason moveCount", json!({ "endReason": "TIMEOUT", "moveCount": 2 })).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn games_follow_a_server_into_a_cluster_and_to_another_journal_once() {
    let (storage, postgres, apart, redis) =
        (Storage::folder(), Postgres::new(), Postgres::new(), Redis::new().await);
    let (database, journal, redis) = (postgres.url(), apart.url(), redis.url());
    let flags = ["--database-url", &database, "--redis-url", &redis, "--journal-url", &journal];
    let mut server = Process::serve(&storage, &flags[..2]).await;
    let guest = async || server.visitor().as_guest("Ada").await;
    let table = Table::between(&guest().await, &guest().await, "gameCreate").await;
    table.play(0, 0).await;
    server.terminate().await;
    let file = storage.dir.path().join("journal.db");
    let before_the_move = std::fs::read(&file).unwrap();

    server = server.serve_again(&storage, &flags[..4]).await;
    table.play(1, 0).await;
    // Put the old journal file back, as if the server had been killed after copying the game to
    // PostgreSQL but before deleting it from the file.
    server.terminate().await;
    std::fs::write(&file, before_the_move).unwrap();
    server = server.serve_again(&storage, &flags[..4]).await;
    // Give the journal as the main database under another URL, and then under the database's own
    // URL. After that, the server accepts a separate journal.
    for url in [&format!("{database}?application_name=journal"), &database, &journal] {
        server =
            server.crash_and_restart_with(&storage, &[&flags[..5], &[url.as_str()]].concat()).await;
    }
    assert_eq!(table.read("moveCount").await["moveCount"], 2);
    assert_eq!(table.players[0].attempt("gameCreate").await, "GAME_IN_PROGRESS");

    server.terminate().await;
    for flags in [&flags[..2], &flags[..4]] {
        let refusal = Process::refusal(&storage, flags).await;
        assert!(refusal.contains("keeps its live games in another database"), "{refusal}");
    }
    postgres.administer(&["CREATE DATABASE other"]).await;
    let other = format!("{}other", database.trim_end_matches("postgres"));
    let flags = [&["--database-url", &other], &flags[2..]].concat();
    let refusal = Process::refusal(&Storage::folder(), &flags).await;
    assert!(refusal.contains("the journal of another installation"), "{refusal}");
}
