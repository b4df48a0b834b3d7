use chrono::TimeDelta;

use super::RECORD;
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_move_records_all_that_a_client_needs_to_animate_it() {
    let app = TestApp::start().await;
    let table = app.table_from("gameCreate(variant: MANGALA)").await;
    table.play(0, 0).await;
    app.advance(TimeDelta::seconds(7));
    table.play(1, 4).await;

    let game = table.read("legalMoves moves { number player { name } pit playedAt board captured stored steps { kind from to stones } }").await;
    let sow = |to: u8| json!({ "kind": "SOW", "from": 11, "to": to, "stones": 1 });
    assert_eq!(
        game["moves"][1],
        json!({
            "number": 2, "player": { "name": "North" }, "pit": 4, "playedAt": "2030-05-01T19:00:07Z",
            "board": [0, 5, 5, 5, 4, 4, 0, 4, 4, 4, 4, 1, 5, 3], "captured": 2, "stored": 3,
            "steps": [sow(11), sow(12), sow(13), sow(0), { "kind": "CAPTURE", "from": 0, "to": 13, "stones": 2 }],
        })
    );
    assert_eq!(game["legalMoves"], json!([1, 2, 3, 4, 5]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_move_says_why_and_changes_nothing() {
    let app = TestApp::start().await;
    let (table, fan) = (app.table().await, app.guest("Fan").await);
    let [south, north] = &table.players;
    table.play(0, 2).await;
    let before = table.read(RECORD).await;
    for (client, arguments, code) in [
        (north, "pit: 0", "NOT_YOUR_TURN"),
        (south, "pit: 2", "ILLEGAL_MOVE"),
        (south, "pit: 6", "ILLEGAL_MOVE"),
        (south, "pit: -1", "ILLEGAL_MOVE"),
        (south, "pit: 256", "ILLEGAL_MOVE"),
        (south, "pit: 0, number: 1", "CONFLICT"),
        (south, "pit: 0, number: 3", "CONFLICT"),
        (south, "pit: 0, number: -1", "CONFLICT"),
        (north, "pit: 2, number: 1", "CONFLICT"),
        (&fan, "pit: 0", "FORBIDDEN"),
        (&app.visitor(), "pit: 0", "UNAUTHENTICATED"),
    ] {
        assert_eq!(client.attempt(&table.field("gameMove", arguments)).await, code, "{arguments}");
    }
    let by_fan = fan.attempt(&table.field("gameLeave", "")).await;
    assert_eq!(
        [by_fan, south.attempt(&table.field("gameCancel", "")).await],
        ["FORBIDDEN", "CONFLICT"]
    );
    assert_eq!(fan.attempt("gameCreate(moveLimitSeconds: 0)").await, "INVALID_INPUT");
    assert_eq!(table.read(RECORD).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_that_is_sent_again_is_made_once_even_after_the_game_is_saved() {
    let mut app = TestApp::start().await;
    let table = app.table().await;
    // This move earns another turn, so without `number` a retry would count as a second move.
    let first = table.field("gameMove", "pit: 2, number: 1");
    assert_eq!(
        futures_util::future::join_all((0..4).map(|_| table.players[0].attempt(&first))).await,
        ["OK"; 4]
    );
    assert_eq!(table.read("moveCount").await["moveCount"], 1);

    table.play_out().await;
    app.run_jobs().await;
    app.restart(&[]).await;
    assert_eq!(table.players[0].attempt(&first).await, "OK");
    assert_eq!(table.players[0].attempt(&table.field("gameMove", "pit: 0")).await, "CONFLICT");
}

#[tokio::test(flavor = "multi_thread")]
async fn any_position_can_be_read_by_its_move_number() {
    let app = TestApp::start().await;
    let table = app.table().await;
    table.play_out().await;
    let game = table.read("moveCount moves { board }").await;
    let position = async |number: &Value| {
        table
            .read(&format!("position(moveNumber: {number}) {{ board turn move {{ number }} }}"))
            .await["position"]
            .take()
    };

    assert_eq!(
        position(&json!(0)).await,
        json!({ "board": [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], "turn": 0, "move": null })
    );
    assert_eq!(position(&json!(3)).await["board"], game["moves"][2]["board"]);
    assert_eq!(position(&game["moveCount"]).await["turn"], Value::Null);
    for outside in [-1, game["moveCount"].as_i64().unwrap() + 1] {
        let query = format!(
            "{{ game(id: {}) {{ position(moveNumber: {outside}) {{ turn }} }} }}",
            table.id
        );
        assert_eq!(
            app.visitor().error(&query, json!({})).await["extensions"]["field"],
            "moveNumber"
        );
    }
}
