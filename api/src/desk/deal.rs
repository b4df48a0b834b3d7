//! Dividing the prizes that are left.

use async_graphql::{Enum, ID, InputObject, List, SimpleObject};
use podium_desk::{Deal, DealMethod, DealShare, DealTerms, Money};
use podium_service::Error;
use podium_service::id::PlayerId;

use super::PokerTournament;
use crate::account::Player;
use crate::error::Result;
use crate::scalar::Amount;

/// How a deal is worked out.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "DealMethod")]
pub(super) enum PokerDealMethod {
    /// By each stack's chance of each place. For at most 12 players. It needs a count that adds up.
    Icm,
    /// Everyone takes the lowest prize left, and the rest goes by chips. It needs a count that adds up.
    ChipChop,
    /// Everyone takes the same.
    Even,
    /// Amounts that the players have agreed.
    Custom,
}

/// What one player takes in a custom deal.
#[derive(InputObject)]
pub(super) struct PokerDealAmountInput {
    /// A player who is left.
    player_id: ID,
    /// The amounts sum to the prizes that are left, less `playFor`.
    amount: Amount,
}

pub(super) fn deal_terms(
    method: PokerDealMethod,
    amounts: Option<Vec<PokerDealAmountInput>>,
    play_for: Amount,
    accepts_difference: bool,
) -> Result<DealTerms<PlayerId>> {
    if method != PokerDealMethod::Custom && amounts.is_some() {
        return Err(Error::invalid("amounts", "are for a CUSTOM deal only").into());
    }
    let agreed = |it: PokerDealAmountInput| {
        Ok((named_player("amounts", &it.player_id)?, Money(it.amount.0)))
    };
    let amounts = amounts.into_iter().flatten().map(agreed).collect::<Result<_>>()?;
    Ok(DealTerms {
        method: method.into(),
        amounts,
        play_for: Money(play_for.0),
        accepts_difference,
    })
}

/// Parses the id of a player who is not the mutation's target, such as a hitman. A malformed id is
/// `INVALID_INPUT` here, and not `NOT_FOUND`.
pub(super) fn named_player(field: &str, id: &ID) -> Result<PlayerId> {
    Ok(id.parse().map_err(|_| Error::invalid(field, "must name a player who is still in"))?)
}

/// What one player leaves with.
#[derive(SimpleObject)]
struct PokerDealShare {
    /// Who they are.
    player: Player,
    /// Their place in the results, which players share if neither a count nor the money tells them
    /// apart. If there is something to play for, play decides the places.
    position: u32,
    /// Their prize.
    amount: Amount,
}

/// A division of the prizes among everyone who is left.
#[derive(SimpleObject)]
pub(super) struct PokerDeal {
    /// How it was worked out.
    method: PokerDealMethod,
    /// Best position first.
    shares: List<PokerDealShare>,
    /// What is left for the winner. If it is more than 0, play goes on after the deal.
    play_for: Amount,
}

impl PokerDeal {
    pub fn of(tournament: &PokerTournament, deal: &Deal) -> Self {
        let share = |&DealShare { entrant, position, amount }| PokerDealShare {
            player: tournament.player_of(entrant),
            position,
            amount: amount.into(),
        };
        Self {
            method: deal.method.into(),
            shares: deal.shares.iter().map(share).collect(),
            play_for: deal.play_for.into(),
        }
    }
}
