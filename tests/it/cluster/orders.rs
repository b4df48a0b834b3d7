use crate::harness::*;

async fn id_of(fleet: &Fleet, node: usize) -> String {
    let id = fleet.health(node).await["node"].as_str().unwrap().to_owned();
    eventually("the node is listed", async || fleet.admin(&["nodes"]).await.unwrap().contains(&id))
        .await;
    id
}

/// A game whose home is the second node, with its players at the first.
async fn game_on_the_second(fleet: &Fleet) -> Table {
    let guest = async |name| fleet.visitor(1).as_guest(name).await;
    let table = Table::between(&guest("South").await, &guest("North").await, "gameCreate").await;
    Table { players: table.players.each_ref().map(|it| fleet.at(0, it)), ..table }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn a_drained_node_takes_no_new_game_and_stops_after_its_last() {
    let mut fleet = Fleet::of(2, &[]).await;
    let (table, id) = (game_on_the_second(&fleet).await, id_of(&fleet, 1).await);
    assert!(fleet.admin(&["write-off", &id]).await.unwrap_err().contains("if it is still away"));
    fleet.admin(&["drain", &id]).await.unwrap();
    eventually("it drains", async || fleet.health(1).await["draining"] == true).await;
    let ada = fleet.visitor(1).as_guest("Ada").await;
    let later = ada.game("gameChallengeComputer").await;

    table.play_out().await;
    assert!(fleet.nodes[1].process.wait().await.success());
    assert_eq!(table.read("status").await["status"], "FINISHED");
    fleet.at(0, &ada).run(&format!("gameMove(gameId: {later}, pit: 0)")).await;
    assert!(!fleet.admin(&["nodes"]).await.unwrap().contains(&id));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn a_lost_nodes_game_pauses_and_its_players_are_freed_and_it_can_be_written_off() {
    let mut fleet = Fleet::of(2, &["--inactive-timeout", "8s"]).await;
    let (table, id) = (game_on_the_second(&fleet).await, id_of(&fleet, 1).await);
    let south = &table.players[0];
    let _socket = south.watch(&table.watching(None, "kind")).await;
    table.play(0, 0).await;

    fleet.nodes[1].process.kill().await;
    assert_eq!(table.players[1].attempt(&table.field("gameMove", "pit: 0")).await, "UNAVAILABLE");
    eventually("it is paused", async || table.read("isPaused").await["isPaused"] == true).await;
    eventually("south is free", async || south.attempt("gameCreate").await == "OK").await;

    eventually("it is written off", async || fleet.admin(&["write-off", &id]).await.is_ok()).await;
    let ended = json!({ "status": "FINISHED", "winner": null, "moveCount": 1 });
    eventually("the game has ended", async || {
        table.read("status winner { id } moveCount").await == ended
    })
    .await;
    fleet.revive(1).await;
    let there =
        async || fleet.visitor(1).read_game(&table.id, "status winner { id } moveCount").await;
    eventually("its home agrees", async || there().await == ended).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn a_paused_game_is_still_known_when_the_last_node_that_heard_of_it_has_restarted() {
    let mut fleet = Fleet::of(2, &[]).await;
    let (table, _) = (game_on_the_second(&fleet).await, id_of(&fleet, 1).await);
    table.play(0, 0).await;
    fleet.nodes[1].process.kill().await;
    let db = fleet.postgres.connect().await;
    eventually("it is noted", async || {
        number(&db, "SELECT COUNT(paused_games) FROM nodes").await == 1
    })
    .await;
    fleet.nodes[0].process.kill().await;
    fleet.revive(0).await;

    assert_eq!(table.read("isPaused moveCount").await, json!({ "isPaused": true, "moveCount": 1 }));
    assert_eq!(table.step().await.unwrap(), "UNAVAILABLE");
    assert_ne!(table.players[0].attempt("gameCreate").await, "OK");
    fleet.revive(1).await;
    eventually("it goes on", async || table.step().await.unwrap() == "OK").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn a_game_that_no_running_node_has_heard_of_is_unavailable_and_not_missing() {
    let mut fleet = Fleet::of(2, &[]).await;
    let table = game_on_the_second(&fleet).await;
    let db = fleet.postgres.connect().await;
    eventually("it is counted", async || {
        number(&db, "SELECT COUNT(*) FROM nodes WHERE games = 1").await == 1
    })
    .await;
    for node in &mut fleet.nodes {
        node.process.kill().await;
    }
    fleet.revive(0).await;

    assert_eq!(table.players[0].attempt(&table.field("gameMove", "pit: 0")).await, "UNAVAILABLE");
    fleet.revive(1).await;
    eventually("it goes on", async || table.step().await.unwrap() == "OK").await;
}
