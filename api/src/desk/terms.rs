//! A tournament's terms.

use async_graphql::SimpleObject;
use podium_desk::{Config, Deadline, Offer, Purchase};

use super::PokerPointsFormula;
use crate::scalar::{Amount, DateTime};

/// When something stops being on sale. One of the two is set.
#[derive(SimpleObject)]
struct PokerDeadline {
    /// At the end of this level.
    level: Option<u32>,
    /// At this time.
    at: Option<DateTime>,
}

impl From<Deadline> for PokerDeadline {
    fn from(deadline: Deadline) -> Self {
        match deadline {
            Deadline::Level(level) => Self { level: Some(level), at: None },
            Deadline::Time(time) => Self { level: None, at: Some(DateTime(time)) },
        }
    }
}

/// When something is on sale.
#[derive(SimpleObject)]
struct PokerWindow {
    /// From the beginning of this level.
    from_level: Option<u32>,
    /// When it ends.
    until: Option<PokerDeadline>,
}

/// Something that players can pay for.
#[derive(SimpleObject)]
struct PokerOffer {
    /// What the player pays, rake and bounty included.
    cost: Amount,
    /// What the house keeps.
    rake: Amount,
    /// What the player gets.
    chips: Amount,
    /// How many each player may take. Null is any number.
    limit: Option<u32>,
    /// Without one, it is on sale while registration is open.
    window: Option<PokerWindow>,
    /// Whether it is on sale now.
    is_open: bool,
}

/// What players agree to when they enter.
#[derive(SimpleObject)]
pub(super) struct PokerTerms {
    /// The first entry.
    buy_in: PokerOffer,
    /// More chips for a player who is in. Null if there are no rebuys.
    rebuy: Option<PokerOffer>,
    /// Like a rebuy, on terms of its own. Null if there are no add-ons.
    add_on: Option<PokerOffer>,
    /// A new seat, stack and bounty for a player who is out. Null if there are no re-entries.
    reentry: Option<PokerOffer>,
    /// The part of a buy-in or re-entry that goes on the player's head.
    bounty: Amount,
    /// Whether half of a bounty is paid out and the rest goes on the hitman's head.
    progressive: bool,
    /// When registration closes, unless staff close it sooner.
    late_registration: Option<PokerDeadline>,
    /// The most players, registered ones included.
    max_players: Option<u32>,
    /// From 2 to 10.
    seats_per_table: u8,
    /// The fewest tables that players are drawn over before the start.
    starting_tables: u32,
    /// The least that the prize pool is.
    guarantee: Amount,
    /// How finishes score in the league.
    points_formula: PokerPointsFormula,
}

impl PokerTerms {
    pub fn new(config: &Config, is_open: impl Fn(Purchase) -> bool) -> Self {
        let offer = |Offer { charge, limit, window }, purchase| PokerOffer {
            cost: charge.cost.into(),
            rake: charge.rake.into(),
            chips: charge.chips.into(),
            limit,
            window: window.map(|it| PokerWindow {
                from_level: it.from_level,
                until: it.until.map(Into::into),
            }),
            is_open: is_open(purchase),
        };
        let extra = |purchase| Some(offer(config.offer(purchase)?, purchase));
        Self {
            buy_in: offer(
                Offer { charge: config.buy_in, limit: Some(1), window: None },
                Purchase::BuyIn,
            ),
            rebuy: extra(Purchase::Rebuy),
            add_on: extra(Purchase::AddOn),
            reentry: extra(Purchase::Reentry),
            bounty: config.bounty.into(),
            progressive: config.progressive,
            late_registration: config.late_registration.map(Into::into),
            max_players: config.max_players,
            seats_per_table: config.seats_per_table,
            starting_tables: config.starting_tables,
            guarantee: config.guarantee.into(),
            points_formula: config.points.into(),
        }
    }
}
