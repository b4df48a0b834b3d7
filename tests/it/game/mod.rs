mod endings;
mod faults;
mod history;
mod playing;
mod starting;
mod watching;

use crate::harness::{Client, Socket, Table, Value, each};

/// A selection of everything that is stored about a game.
const RECORD: &str = "variant status turn board scores endReason winner { id } players { id name isGuest }
    createdAt startedAt endedAt durationSeconds moveLimitSeconds peakSpectators distinctSpectators sequence
    moves { number side pit board extraTurn captured stored gameOver playedAt }";

/// Subscribes to a game, and reads the snapshot that comes first.
async fn subscribe(table: &Table, client: &Client) -> Socket {
    client.watch(&table.watching(None, "kind sequence game { timeoutAt spectatorCount }")).await.0
}

/// Skips events until one of this kind arrives, and returns that event.
async fn next_of(socket: &mut Socket, kind: &str) -> Value {
    loop {
        let event = socket.event().await;
        if event["kind"] == kind {
            return event;
        }
    }
}

async fn history(player: &Client) -> Vec<Value> {
    each(
        &player.read("viewer { games(first: 100) { nodes { id } } }").await["games"]["nodes"],
        "/id",
    )
}
