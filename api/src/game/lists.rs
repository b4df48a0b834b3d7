//! A player's history, and the featured games.

use std::sync::Arc;

use async_graphql::{Object, SimpleObject};
use podium_service::Page;
use podium_service::game::{self, Cursor, FEATURED, Featured};

use super::Game;
use crate::page::PageInfo;
use crate::schema::list_size;

pub(crate) struct GameConnection(pub Page<Arc<game::Game>>);

/// A page of games.
#[Object]
impl GameConnection {
    /// The games.
    async fn nodes(&self) -> Vec<Game> {
        self.0.items.iter().cloned().map(Game).collect()
    }

    /// The games with their cursors.
    async fn edges(&self) -> Vec<GameEdge> {
        self.0
            .items
            .iter()
            .map(|game| GameEdge { cursor: Cursor::of(game).to_string(), node: Game(game.clone()) })
            .collect()
    }

    /// Where this page is in the list.
    async fn page_info(&self) -> PageInfo {
        PageInfo::of(&self.0, |game| Cursor::of(game).to_string())
    }
}

/// A game in a list.
#[derive(SimpleObject)]
struct GameEdge {
    /// Pass it as `after` to get those that follow.
    cursor: String,
    /// The game.
    node: Game,
}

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
