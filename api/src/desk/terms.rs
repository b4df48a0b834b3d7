//! The terms that a tournament was created with.

use async_graphql::{Object, SimpleObject};
use podium_desk::{Deadline, Offer, Purchase};

use super::{PokerPointsFormula, PokerTournament};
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

pub(super) struct PokerTerms(pub PokerTournament);

impl PokerTerms {
    fn offer(&self, Offer { charge, limit, window }: Offer, purchase: Purchase) -> PokerOffer {
        PokerOffer {
            cost: charge.cost.into(),
            rake: charge.rake.into(),
            chips: charge.chips.into(),
            limit,
            window: window.map(|it| PokerWindow {
                from_level: it.from_level,
                until: it.until.map(Into::into),
            }),
            is_open: self.0.desk().is_on_sale(purchase, self.0.now),
        }
    }
}

/// What players agree to when they enter.
#[Object]
impl PokerTerms {
    /// The first entry.
    async fn buy_in(&self) -> PokerOffer {
        let charge = self.0.desk().config().buy_in;
        self.offer(Offer { charge, limit: Some(1), window: None }, Purchase::BuyIn)
    }

    /// More chips for a player who is in. Null if there are no rebuys.
    async fn rebuy(&self) -> Option<PokerOffer> {
        Some(self.offer(self.0.desk().config().rebuy?, Purchase::Rebuy))
    }

    /// Like a rebuy, on terms of its own. Null if there are no add-ons.
    async fn add_on(&self) -> Option<PokerOffer> {
        Some(self.offer(self.0.desk().config().add_on?, Purchase::AddOn))
    }

    /// A new seat, stack and bounty for a player who is out. Null if there are no re-entries.
    async fn reentry(&self) -> Option<PokerOffer> {
        Some(self.offer(self.0.desk().config().reentry?, Purchase::Reentry))
    }

    /// The part of a buy-in or re-entry that goes on the player's head.
    async fn bounty(&self) -> Amount {
        self.0.desk().config().bounty.into()
    }

    /// Whether half of a bounty is paid out and the rest goes on the hitman's head.
    async fn progressive(&self) -> bool {
        self.0.desk().config().progressive
    }

    /// When registration closes, unless staff close it sooner.
    async fn late_registration(&self) -> Option<PokerDeadline> {
        self.0.desk().config().late_registration.map(Into::into)
    }

    /// The most players, registered ones included.
    async fn max_players(&self) -> Option<u32> {
        self.0.desk().config().max_players
    }

    /// From 2 to 10.
    async fn seats_per_table(&self) -> u8 {
        self.0.desk().config().seats_per_table
    }

    /// The fewest tables that players are drawn over before the start.
    async fn starting_tables(&self) -> u32 {
        self.0.desk().config().starting_tables
    }

    /// The least that the prize pool is.
    async fn guarantee(&self) -> Amount {
        self.0.desk().config().guarantee.into()
    }

    /// How finishes score in the league.
    async fn points_formula(&self) -> PokerPointsFormula {
        self.0.desk().config().points.into()
    }
}
