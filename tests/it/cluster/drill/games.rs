use std::sync::atomic::Ordering;

use super::{Drill, ExpectedRead, count_write};
use crate::harness::*;

const STATE: &str = "game { id status turn legalMoves }";

/// Plays one whole game.
pub async fn play(drill: &Drill, players: &[Client; 2]) -> ExpectedRead {
    let mut game = start(drill, players).await;
    let id = game["id"].clone();
    let playing = async {
        let mut moves = Vec::new();
        while let Some(side) = game["turn"].as_u64() {
            let (number, legal) = (moves.len() + 1, game["legalMoves"].as_array().unwrap());
            let pit = legal[drill.moves.load(Ordering::Relaxed) % legal.len()].clone();
            let query = format!(
                "mutation {{ gameMove(gameId: {id}, pit: {pit}, number: {number}) {{ {STATE} }} }}"
            );
            game = drill.balancer.send_idempotent(&players[side as usize], &query).await["game"]
                .take();
            moves.push(json!({ "number": number, "pit": pit, "gameOver": game["turn"].is_null() }));
            count_write(&drill.moves).await;
        }
        moves
    };
    let field = format!("gameUpdated(gameId: {id}");
    let watching =
        drill.balancer.collect_events(&players[0], &field, "move { number pit gameOver }", |it| {
            it["move"]["gameOver"] == true
        });
    let (moves, events) = tokio::join!(playing, watching);
    assert_eq!(each(&json!(events), "/move"), moves);
    ExpectedRead {
        reader: players[0].clone(),
        selection: format!("game(id: {id}) {{ moves {{ number pit gameOver }} }}"),
        expected: json!({ "game": { "moves": moves } }),
    }
}

/// Starts a game, and tries again if it doesn't become live. A `gameCreate` that timed out may
/// still arrive later, and replace the game that is waiting.
async fn start(drill: &Drill, [south, north]: &[Client; 2]) -> Value {
    loop {
        let created = drill
            .balancer
            .send_idempotent(south, &format!("mutation {{ gameCreate {{ {STATE} }} }}"))
            .await;
        let join =
            format!("mutation {{ gameJoin(gameId: {}) {{ {STATE} }} }}", created["game"]["id"]);
        let game = match drill.balancer.send(north, &join).await {
            Some(mut joined) => joined["game"].take(),
            None => drill
                .balancer
                .send_idempotent(
                    north,
                    "{ viewer { game: ongoingGame { id status turn legalMoves } } }",
                )
                .await["game"]
                .take(),
        };
        if game["status"] == "LIVE" {
            return game;
        }
    }
}
