//! The demo's Mancala: the computer plays itself at a few tables, without end.

use std::time::Duration;

use podium_mancala::Strength::{Easy, Hard, Medium};
use podium_mancala::{Strength, Variant};
use podium_service::game::{self, Rules, Status};
use podium_service::id::GameId;
use podium_service::{App, Result};

const TABLES: [(Variant, [Strength; 2]); 3] = [
    (Variant::Kalah, [Medium, Hard]),
    (Variant::Mangala, [Hard, Medium]),
    (Variant::Kalah, [Easy, Medium]),
];

pub(super) struct Tables([Option<GameId>; TABLES.len()]);

impl Tables {
    pub async fn open(app: &App) -> Result<Self> {
        let mut tables = Self(Default::default());
        tables.refill(app).await?;
        Ok(tables)
    }

    pub async fn play_on(mut self, app: &App) {
        loop {
            tokio::time::sleep(Duration::from_millis(250)).await;
            if let Err(error) = self.refill(app).await {
                tracing::warn!(%error, "the demo could not start a game");
            }
        }
    }

    async fn refill(&mut self, app: &App) -> Result<()> {
        for (table, (variant, strengths)) in self.0.iter_mut().zip(TABLES) {
            let playing = game::find_many(app, table.as_slice()).await?;
            if playing.values().all(|game| game.status() != Status::Live) {
                *table =
                    Some(game::exhibition(app, Rules::new(variant, None)?, strengths).await?.id);
            }
        }
        Ok(())
    }
}
