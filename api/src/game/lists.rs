//! A player's history, and the featured games.

use std::sync::Arc;

use async_graphql::Object;
use podium_service::game::{self, Cursor, FEATURED, Featured};

use super::Game;
use crate::page::connection;
use crate::schema::list_size;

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
    #[graphql(directive = list_size::apply(FEATURED))]
    async fn games(&self) -> Vec<Game> {
        self.0.games.iter().cloned().map(Game).collect()
    }
}
