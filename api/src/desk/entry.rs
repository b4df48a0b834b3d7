use async_graphql::{Context, Enum, List, Object};
use podium_desk::{Money, Standing};

use super::PokerTournament;
use super::action::PokerActionConnection;
use super::floor::PokerSeat;
use crate::account::Player;
use crate::error::Result;
use crate::page::page_request;
use crate::scalar::{Amount, DateTime};

/// Where a player stands.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_desk::EntryStatus")]
enum PokerEntryStatus {
    /// They have a place, and have not bought in.
    Registered,
    /// They are playing, or have won.
    Active,
    /// They are out.
    Busted,
    /// They shared in the deal that ended the tournament.
    Deal,
}

pub(super) struct PokerEntry {
    pub of: PokerTournament,
    pub row: Standing,
}

impl PokerEntry {
    fn private(&self, ctx: &Context<'_>, sum: Money) -> Result<Option<Amount>> {
        self.of.private(ctx, self.row.entrant, sum.into())
    }
}

/// One player in a poker tournament, across all their re-entries.
#[Object]
impl PokerEntry {
    /// Who they are.
    async fn player(&self) -> Player {
        self.of.player_of(self.row.entrant)
    }

    /// The winner stays ACTIVE.
    async fn status(&self) -> PokerEntryStatus {
        self.row.status.into()
    }

    /// Active players share the number of players left. Null until they buy in.
    async fn position(&self) -> Option<u32> {
        self.row.position
    }

    /// `entrantCount` less `position`, for a player who is out or has shared in a deal. Unlike
    /// `position`, it stays the same when someone else buys in.
    async fn outlasted(&self) -> Option<u32> {
        self.row.outlasted
    }

    /// Null unless they are active.
    async fn seat(&self) -> Option<PokerSeat> {
        self.row.seat.map(Into::into)
    }

    /// Their last count, and whatever they have bought since.
    async fn chips(&self) -> Amount {
        self.row.chips.into()
    }

    /// When they went out, if they are out.
    async fn busted_at(&self) -> Option<DateTime> {
        self.row.busted_at.map(DateTime)
    }

    /// Who put them out; the first named if there were several.
    async fn hitman(&self) -> Option<Player> {
        Some(self.of.player_of(*self.row.hitmen.first()?))
    }

    /// Everyone who shared in putting them out.
    async fn hitmen(&self) -> List<Player> {
        self.of.players_of(&self.row.hitmen)
    }

    /// The bounty on this player's head now; 0 once they are out.
    async fn bounty(&self) -> Amount {
        self.row.bounty.into()
    }

    /// How many players they have put out, alone or with others.
    async fn bounties_collected(&self) -> u32 {
        self.row.bounties_collected
    }

    /// The payout for the player's position, which is 0 while they are still playing. After a deal, it
    /// is what they agreed.
    async fn prize(&self) -> Amount {
        self.row.prize.into()
    }

    /// League points for that position; 0 while still playing.
    async fn points(&self) -> u32 {
        self.row.points
    }

    /// Null, like `invested`, `net`, `paid` and `owed`, to all but staff and that player. The winner's
    /// includes their own bounty and any unclaimed.
    async fn bounty_winnings(&self, ctx: &Context<'_>) -> Result<Option<Amount>> {
        self.private(ctx, self.row.bounty_winnings)
    }

    /// The price of all that they have bought, rake included.
    async fn invested(&self, ctx: &Context<'_>) -> Result<Option<Amount>> {
        self.private(ctx, self.row.invested)
    }

    /// Prize plus bounty winnings, less what was invested.
    async fn net(&self, ctx: &Context<'_>) -> Result<Option<Amount>> {
        self.private(ctx, self.row.net)
    }

    /// What they have been handed, less any of it that they have given back.
    async fn paid(&self, ctx: &Context<'_>) -> Result<Option<Amount>> {
        self.private(ctx, self.row.paid)
    }

    /// Won or to be refunded, and not yet paid. It is negative if they owe money, for a purchase or
    /// because they were paid too much.
    async fn owed(&self, ctx: &Context<'_>) -> Result<Option<Amount>> {
        self.private(ctx, self.row.owed)
    }

    /// How many rebuys stand.
    async fn rebuys(&self) -> u32 {
        self.row.rebuys
    }

    /// How many add-ons stand.
    async fn add_ons(&self) -> u32 {
        self.row.add_ons
    }

    /// How many re-entries stand.
    async fn reentries(&self) -> u32 {
        self.row.reentries
    }

    /// Changes of seat, by a move, a broken table or a redraw.
    async fn moves(&self) -> u32 {
        self.row.moves
    }

    /// The time that they have been in since the start, breaks included.
    async fn playing_seconds(&self) -> i32 {
        self.row.playing_time.num_seconds().try_into().unwrap_or(i32::MAX)
    }

    /// The length of their `history`.
    async fn action_count(&self) -> u32 {
        self.row.action_count
    }

    /// Every action that names them, newest first, undone or not.
    async fn history(
        &self,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PokerActionConnection> {
        let page = page_request(first, after)?;
        Ok(self.of.actions_on(self.of.whole.log(Some(self.row.entrant), page)))
    }
}
