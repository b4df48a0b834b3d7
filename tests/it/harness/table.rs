//! A fixture for a game of Mancala and its two players.

use super::{Client, TestApp, Value, json};

#[derive(Clone)]
pub struct Table {
    pub id: Value,
    /// The players by side: south, then north.
    pub players: [Client; 2],
}

impl Client {
    /// Runs a mutation field that returns a game, and returns the game's id.
    pub async fn game(&self, field: &str) -> Value {
        self.mutate(&format!("{field} {{ game {{ id }} }}")).await["game"]["id"].clone()
    }

    pub async fn read_game(&self, id: &Value, selection: &str) -> Value {
        self.read(&format!("game(id: {id}) {{ {selection} }}")).await
    }
}

impl TestApp {
    /// Starts a live game of Kalah between two new guests.
    pub async fn table(&self) -> Table {
        self.table_from("gameCreate").await
    }

    /// Like [`table`](Self::table), but `create` is the `gameCreate` field with any arguments.
    pub async fn table_from(&self, create: &str) -> Table {
        Table::between(&self.guest("South").await, &self.guest("North").await, create).await
    }
}

impl Table {
    pub async fn between(south: &Client, north: &Client, create: &str) -> Self {
        let id = south.game(create).await;
        north.run(&format!("gameJoin(gameId: {id})")).await;
        Self { id, players: [south.clone(), north.clone()] }
    }

    /// Builds the text of a field that takes this game's id and any further arguments.
    pub fn field(&self, name: &str, arguments: &str) -> String {
        format!("{name}(gameId: {} {arguments})", self.id)
    }

    /// Reads a selection on the game as the south player.
    pub async fn read(&self, selection: &str) -> Value {
        self.players[0].read_game(&self.id, selection).await
    }

    pub async fn play(&self, side: usize, pit: usize) {
        self.players[side].run(&self.field("gameMove", &format!("pit: {pit}"))).await;
    }

    /// Plays the lowest legal pit, and returns `OK` or the error's code. Returns `None` if the game
    /// is over.
    pub async fn step(&self) -> Option<String> {
        let game = self.read("turn legalMoves").await;
        let mover = &self.players[game["turn"].as_u64()? as usize];
        Some(
            mover
                .attempt(&self.field("gameMove", &format!("pit: {}", game["legalMoves"][0])))
                .await,
        )
    }

    pub async fn play_out(&self) {
        while let Some(outcome) = self.step().await {
            assert_eq!(outcome, "OK");
        }
    }

    pub async fn leave(&self, side: usize) {
        self.players[side].run(&self.field("gameLeave", "")).await;
    }

    /// Builds the text of a subscription to this game.
    pub fn watching(&self, after: Option<i64>, selection: &str) -> String {
        let field = self.field("gameUpdated", &format!("afterSequence: {}", json!(after)));
        format!("subscription {{ {field} {{ {selection} }} }}")
    }
}
