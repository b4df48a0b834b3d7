//! A player's history, the featured games, and the batch loader for games.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use async_graphql::{List, Object};
use podium_service::game::{self, Cursor, Featured};
use podium_service::id::GameId;

use super::Game;
use crate::batch::Loads;
use crate::error::{Failure, Result};
use crate::page::connection;

connection!(GameConnection, GameEdge, Game, |it: Arc<game::Game>| (Cursor::of(&it), Game(it)));

pub(super) struct FeaturedGames(pub Arc<Featured>);

/// The games to show on a front page.
#[Object]
impl FeaturedGames {
    /// False when no game is live and the list holds finished ones.
    async fn is_live(&self) -> bool {
        self.0.is_live
    }

    /// Live games with the most spectators first, then the newest; or finished ones by their peak.
    async fn games(&self) -> List<Game> {
        self.0.games.iter().cloned().map(Game).collect()
    }
}

impl Loader<GameId> for Loads {
    type Value = Arc<game::Game>;
    type Error = Failure;

    async fn load(&self, ids: &[GameId]) -> Result<HashMap<GameId, Self::Value>> {
        Ok(game::find_many(&self.0, ids).await?)
    }
}
