use std::sync::Arc;

use async_graphql::{Context, ID, List, Object, SimpleObject};
use podium_desk::{Action, Record};

use super::PokerTournament;
use super::clock::PokerLevel;
use super::deal::PokerDeal;
use super::entry::PokerEntry;
use super::floor::{PokerMove, PokerSeat};
use super::money::PokerReceipt;
use super::summary::{PokerActionKind, summary};
use crate::account::Player;
use crate::error::Result;
use crate::hand::{Hand, HandsOnBust};
use crate::page::connection;
use crate::scalar::{Amount, DateTime};
use crate::scope::Scoped;

connection!(PokerActionConnection, PokerActionEdge, PokerAction, |it: PokerAction| (
    it.record.number.0,
    it
));

/// A seat that an action gave out.
#[derive(SimpleObject)]
struct PokerPlacement {
    /// Who got it.
    player: Player,
    /// The seat.
    seat: PokerSeat,
}

/// One player's elimination, as it was recorded.
#[derive(SimpleObject)]
struct PokerKnockout {
    /// Who went out.
    player: Player,
    /// The seat that they left.
    seat: PokerSeat,
    /// Their chips when the hand began, if staff gave that. Otherwise their last count is used.
    starting_stack: Option<Amount>,
    /// Who put them out.
    hitmen: List<Player>,
    /// Who put them out, after any amendments.
    current_hitmen: List<Player>,
}

/// A stack, as it was counted.
#[derive(SimpleObject)]
struct PokerChipCount {
    /// Whose it is.
    player: Player,
    /// Its size.
    chips: Amount,
}

#[derive(Clone)]
pub(crate) struct PokerAction {
    pub(super) of: PokerTournament,
    pub(super) record: Arc<Record>,
}

/// A line of a poker tournament's log. What it did never changes; an undo is another line.
#[Object]
impl PokerAction {
    /// Pass it to `pokerUndo`.
    pub async fn id(&self) -> ID {
        self.of.whole.action_id(self.record.number).into()
    }

    /// The tournament, as it is now.
    async fn tournament(&self) -> &PokerTournament {
        &self.of
    }

    /// Its place in the log, from 1.
    async fn number(&self) -> u32 {
        self.record.number.0
    }

    /// What it did.
    async fn kind(&self) -> PokerActionKind {
        (&self.record.action).into()
    }

    /// What it did, in a line of English.
    async fn summary(&self) -> String {
        summary(&self.of, &self.record)
    }

    /// Staff only. Who did it.
    async fn actor(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        let actor = self.of.whole.actor(self.record.number, self.of.audience(ctx)?);
        let Some(actor) = actor else { return Ok(None) };
        Ok(ctx.batcher().load(actor).await?.map(Player))
    }

    /// When it was done.
    async fn occurred_at(&self) -> DateTime {
        DateTime(self.record.at)
    }

    /// The level that the clock was then in. Null before the start and after the end.
    async fn level(&self) -> Option<u32> {
        let ended_at = self.of.desk().ended_at(self.of.now);
        self.record.level.filter(|_| ended_at.is_none_or(|end| self.record.at <= end))
    }

    /// The first player that it names, such as who paid or went out.
    async fn player(&self) -> Option<Player> {
        Some(self.of.player_of(*self.record.entrants.first()?))
    }

    /// That player's row as it is now. Null if they are no longer in the tournament.
    async fn entry(&self) -> Option<PokerEntry> {
        self.of.entry_of(*self.record.entrants.first()?)
    }

    /// Rises by one with each receipt of the tournament.
    async fn receipt_number(&self) -> Option<u32> {
        self.record.receipt
    }

    /// For a purchase. Null to all but staff and the player who paid.
    async fn receipt(&self, ctx: &Context<'_>) -> Result<Option<PokerReceipt>> {
        let Some(receipt) = self.of.desk().receipt(self.record.number) else { return Ok(None) };
        self.of.private(ctx, receipt.entrant, PokerReceipt::of(&self.of, receipt))
    }

    /// For a PAYMENT. It is negative if the player handed money in. Null to all but staff and the player who was paid.
    async fn amount_paid(&self, ctx: &Context<'_>) -> Result<Option<Amount>> {
        let Action::MarkPaid { entrant, amount } = self.record.action else { return Ok(None) };
        self.of.private(ctx, entrant, amount.into())
    }

    /// For a PAYMENT that marks a sale as not yet paid. Null to all but staff and the buyer.
    async fn unpaid_receipt(&self, ctx: &Context<'_>) -> Result<Option<PokerReceipt>> {
        let Action::MarkUnpaid { sale } = self.record.action else { return Ok(None) };
        let Some(receipt) = self.of.desk().receipt(sale) else { return Ok(None) };
        self.of.private(ctx, receipt.entrant, PokerReceipt::of(&self.of, receipt))
    }

    /// The seats that it gave out.
    async fn seats(&self) -> List<PokerPlacement> {
        let placements = self.record.action.placements().into_iter();
        placements
            .map(|it| PokerPlacement {
                player: self.of.player_of(it.entrant),
                seat: it.seat.into(),
            })
            .collect()
    }

    /// For a BUST, everyone who went out.
    async fn busts(&self) -> Option<List<PokerKnockout>> {
        let Action::Bust { knockouts } = &self.record.action else { return None };
        let amended = self.of.desk().knockouts(self.record.number)?;
        let knockouts = knockouts.iter().zip(amended).map(|(out, amended)| PokerKnockout {
            player: self.of.player_of(out.entrant),
            seat: out.seat.into(),
            starting_stack: out.stack.map(Into::into),
            hitmen: self.of.players_of(&out.hitmen),
            current_hitmen: self.of.players_of(&amended.hitmen),
        });
        Some(knockouts.collect())
    }

    /// For a BUST, the hands attached to it: the caller's own, and those that are shared with their names.
    async fn hands(&self, ctx: &Context<'_>) -> Result<List<Hand>> {
        if !matches!(self.record.action, Action::Bust { .. }) {
            return Ok(List::default());
        }
        let key = HandsOnBust(ctx.viewer()?.player(), self.of.whole.action_id(self.record.number));
        Ok(ctx.batcher().load(key).await?.into_iter().flatten().map(Hand).collect())
    }

    /// For a CHIP_COUNT.
    async fn counts(&self) -> Option<List<PokerChipCount>> {
        let Action::CountChips { counts } = &self.record.action else { return None };
        let counts = counts.iter().map(|it| PokerChipCount {
            player: self.of.player_of(it.entrant),
            chips: it.chips.into(),
        });
        Some(counts.collect())
    }

    /// For a MOVE.
    async fn r#move(&self) -> Option<PokerMove> {
        let Action::Move { entrant, from, to } = self.record.action else { return None };
        Some(PokerMove { player: self.of.player_of(entrant), from: from.into(), to: to.into() })
    }

    /// For a BUTTON, where it went.
    async fn button(&self) -> Option<PokerSeat> {
        let Action::SetButton { seat } = self.record.action else { return None };
        Some(seat.into())
    }

    /// For LEVELS, the new ones.
    async fn levels(&self) -> Option<List<PokerLevel>> {
        let Action::SetLevels { levels, .. } = &self.record.action else { return None };
        Some(PokerLevel::numbered(levels))
    }

    /// For PAYOUTS, the new shares. Null is the default table.
    async fn payout_shares(&self) -> Option<List<u32>> {
        let Action::SetPayouts { shares, .. } = &self.record.action else { return None };
        shares.clone().map(List::from)
    }

    /// For PAYOUTS, the new unit.
    async fn payout_unit(&self) -> Option<Amount> {
        let Action::SetPayouts { unit, .. } = self.record.action else { return None };
        Some(unit.into())
    }

    /// For a DEAL_PROPOSAL or a DEAL.
    async fn deal(&self) -> Option<PokerDeal> {
        let (Action::ProposeDeal { deal } | Action::Deal { deal }) = &self.record.action else {
            return None;
        };
        Some(PokerDeal::of(&self.of, deal))
    }

    /// Whether it is of a kind that can be undone, has not been, and still can be. A later action may
    /// be in the way.
    async fn is_undoable(&self) -> bool {
        self.of.desk().is_undoable(&self.record, self.of.now)
    }

    /// For a BUST_AMENDMENT, the bust.
    async fn amends(&self) -> Option<PokerAction> {
        let Action::AmendBust { bust, .. } = self.record.action else { return None };
        self.of.action_at(bust)
    }

    /// For an UNDO, the action that it reversed.
    async fn undoes(&self) -> Option<PokerAction> {
        let Action::Undo { action, .. } = self.record.action else { return None };
        self.of.action_at(action)
    }

    /// The UNDO that reversed it.
    async fn undone_by(&self) -> Option<PokerAction> {
        self.of.action_at(self.record.undone_by?)
    }
}
