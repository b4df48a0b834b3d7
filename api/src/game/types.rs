use std::sync::Arc;

use async_graphql::{Context, ID, List, Object};
use podium_mancala::Side;
use podium_service::game;

use super::enums::{GameEndReason, GameResult, GameStatus, MancalaVariant};
use super::moves::{GamePosition, Move};
use crate::account::Player;
use crate::error::Result;
use crate::scalar::DateTime;
use crate::scope::Scoped;

pub(crate) struct Game(pub Arc<game::Game>);

impl Game {
    fn side_of_viewer(&self, ctx: &Context<'_>) -> Result<Option<Side>> {
        Ok(ctx.viewer()?.player().and_then(|player| self.0.side_of(player)))
    }
}

/// A game of Mancala. Anyone can read one, but a match's game is only as visible as its tournament.
#[Object]
impl Game {
    /// Whoever has it can join a waiting game.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The rules that it is played by.
    async fn variant(&self) -> MancalaVariant {
        self.0.rules.variant.into()
    }

    /// How far it has got.
    async fn status(&self) -> GameStatus {
        self.0.status().into()
    }

    /// Whether its creator keeps it out of `featuredGames`. Its rematches are unlisted too.
    async fn is_unlisted(&self) -> bool {
        self.0.listing.is_unlisted
    }

    /// By side, with the names that they had then. A waiting game has only its creator.
    async fn players(&self) -> List<Player> {
        self.0.players.iter().cloned().map(Player).collect()
    }

    /// For each of `players`, whether they have `gameUpdated` open. The computer always has.
    async fn online(&self) -> List<bool> {
        self.0.online().collect()
    }

    /// The side to move; null unless the game is live.
    async fn turn(&self) -> Option<usize> {
        self.0.turn().map(Side::index)
    }

    /// The pits that the side to move may play. Empty unless the game is live.
    async fn legal_moves(&self) -> List<usize> {
        self.0.position().legal_moves().filter(|_| self.0.turn().is_some()).collect()
    }

    /// Side 0's pits 0 to 5, its store, then the same for side 1.
    async fn board(&self) -> List<u8> {
        self.0.position().board().into()
    }

    /// The stones in each side's store.
    async fn scores(&self) -> List<u8> {
        Side::BOTH.map(|side| self.0.position().score(side)).into()
    }

    /// Every move, in order.
    async fn moves(&self) -> List<Move> {
        (1..).map_while(|number| Move::new(&self.0, number)).collect()
    }

    /// How many moves have been made. The next has this number plus one.
    async fn move_count(&self) -> usize {
        self.0.moves.len()
    }

    /// The game as it stood after a move.
    async fn position(
        &self,
        #[graphql(desc = "From 0, the start, to `moveCount`.")] move_number: i32,
    ) -> Result<Option<GamePosition>> {
        Ok(Some(GamePosition::new(&self.0, move_number)?))
    }

    /// The number of its latest event. Pass it as `afterSequence` to follow on from this read.
    async fn sequence(&self) -> i32 {
        self.0.sequence()
    }

    /// Null until it has finished.
    async fn end_reason(&self) -> Option<GameEndReason> {
        self.0.ending.map(|ending| ending.reason.into())
    }

    /// Null until it has finished, and after a draw or an INACTIVE end.
    async fn winner(&self) -> Option<Player> {
        Some(Player(self.0.players[self.0.ending?.winner?.index()].clone()))
    }

    /// When it was created.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }

    /// When its second player joined.
    async fn started_at(&self) -> Option<DateTime> {
        self.0.started_at.map(DateTime)
    }

    /// When it finished.
    async fn ended_at(&self) -> Option<DateTime> {
        self.0.ending.map(|ending| DateTime(ending.at))
    }

    /// From its start to its end.
    async fn duration_seconds(&self) -> Option<f64> {
        Some((self.0.ending?.at - self.0.started_at?).as_seconds_f64().max(0.0))
    }

    /// When the absent player loses, while that countdown runs.
    async fn timeout_at(&self, ctx: &Context<'_>) -> Option<DateTime> {
        self.0.timeout_at(&game::countdowns(ctx.app())).map(DateTime)
    }

    /// The time allowed for each move, if there is a limit.
    async fn move_limit_seconds(&self) -> Option<i32> {
        self.0.rules.move_limit_seconds()
    }

    /// When the player to move runs out of that limit, online or not.
    async fn move_deadline_at(&self, ctx: &Context<'_>) -> Option<DateTime> {
        self.0.move_deadline_at(&game::countdowns(ctx.app())).map(DateTime)
    }

    /// When a waiting game is cancelled.
    async fn expires_at(&self, ctx: &Context<'_>) -> Option<DateTime> {
        self.0.expires_at(&game::countdowns(ctx.app())).map(DateTime)
    }

    /// How many are watching, other than its players. 0 once it has finished.
    async fn spectator_count(&self) -> u32 {
        self.0.spectator_counts.present
    }

    /// The most who have watched at once while it was live.
    async fn peak_spectators(&self) -> u32 {
        self.0.spectator_counts.peak
    }

    /// How many have watched while it was live. Without a token, each connection is one.
    async fn distinct_spectators(&self) -> u32 {
        self.0.spectator_counts.distinct
    }

    /// The rematch of a finished game, while that is waiting or live.
    async fn rematch(&self, ctx: &Context<'_>) -> Result<Option<Game>> {
        Ok(game::rematch_of(ctx.app(), &self.0).await?.map(Game))
    }

    /// The caller's side. Null for a spectator.
    async fn viewer_side(&self, ctx: &Context<'_>) -> Result<Option<usize>> {
        Ok(self.side_of_viewer(ctx)?.map(Side::index))
    }

    /// Who the caller plays against. Null for a spectator.
    async fn viewer_opponent(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        Ok(ctx
            .viewer()?
            .player()
            .and_then(|player| self.0.opponent_of(player))
            .cloned()
            .map(Player))
    }

    /// Whether it is the caller's turn.
    async fn viewer_can_move(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.side_of_viewer(ctx)?.is_some_and(|side| self.0.turn() == Some(side)))
    }

    /// How it ended for the caller. Null until then, and for a spectator.
    async fn viewer_result(&self, ctx: &Context<'_>) -> Result<Option<GameResult>> {
        Ok(self.side_of_viewer(ctx)?.and_then(|side| self.0.outcome(side)).map(Into::into))
    }
}
