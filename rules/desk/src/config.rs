//! A tournament's terms.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::{validate, validate_money, validate_range};
use crate::{
    Action, Chips, Error, MAX_AMOUNT, MAX_LEVELS, MAX_PLAYERS, MAX_SEATS, Money, PointsFormula,
    Preset, Purchase, Structure, Time, payout,
};

/// What something costs and what it buys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charge {
    /// What the player pays, rake and bounty included.
    pub cost: Money,
    pub rake: Money,
    pub chips: Chips,
}

/// A charge, with the part of its cost that goes on the buyer's head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub charge: Charge,
    pub bounty: Money,
}

/// When something stops being on sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deadline {
    /// At the end of this level.
    Level(u32),
    Time(Time),
}

/// The period in which something is on sale. A bound that is `None` does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub from_level: Option<u32>,
    pub until: Option<Deadline>,
}

/// The terms of a rebuy, an add-on or a re-entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub charge: Charge,
    /// How many each player may buy. `None` means no limit.
    pub limit: Option<u32>,
    /// Without a window, the offer is on sale while registration is open.
    pub window: Option<Window>,
}

/// A tournament's terms. After its creation they change only by a logged action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
    pub buy_in: Charge,
    /// The part of a buy-in or re-entry that goes on the player's head.
    pub bounty: Money,
    pub progressive: bool,
    pub rebuy: Option<Offer>,
    pub add_on: Option<Offer>,
    pub reentry: Option<Offer>,
    /// When registration closes. Without a deadline, it is open until staff close it.
    pub late_registration: Option<Deadline>,
    pub max_players: Option<u32>,
    pub seats_per_table: u8,
    /// The fewest tables that the draw spreads players over before the start.
    pub starting_tables: u32,
    pub guarantee: Money,
    /// Each place's share of the pool, best first, summing to [`WHOLE_POOL`](crate::WHOLE_POOL).
    /// `None` selects the default table for the size of the field.
    pub payout_shares: Option<Vec<u32>>,
    pub payout_unit: Money,
    pub structure: Structure,
    pub points: PointsFormula,
}

impl Config {
    /// A nine-handed freezeout with the standard structure and the default payouts.
    pub fn new(buy_in: Charge) -> Self {
        Self {
            buy_in,
            bounty: Money::ZERO,
            progressive: false,
            rebuy: None,
            add_on: None,
            reentry: None,
            late_registration: None,
            max_players: None,
            seats_per_table: 9,
            starting_tables: 1,
            guarantee: Money::ZERO,
            payout_shares: None,
            payout_unit: Money(1),
            structure: Structure::Preset(Preset::Standard),
            points: PointsFormula::Linear,
        }
    }

    pub fn offer(&self, purchase: Purchase) -> Option<Offer> {
        match purchase {
            Purchase::BuyIn => Some(Offer { charge: self.buy_in, limit: None, window: None }),
            Purchase::Rebuy => self.rebuy,
            Purchase::AddOn => self.add_on,
            Purchase::Reentry => self.reentry,
        }
    }

    pub fn price(&self, purchase: Purchase) -> Option<Price> {
        let bounty = match purchase {
            Purchase::BuyIn | Purchase::Reentry => self.bounty,
            Purchase::Rebuy | Purchase::AddOn => Money::ZERO,
        };
        Some(Price { charge: self.offer(purchase)?.charge, bounty })
    }

    /// Every place in the terms that can hold a deadline, with the name of its input field.
    pub fn deadlines_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Option<Deadline>)> {
        let offers = [
            ("rebuyWindow.until", &mut self.rebuy),
            ("addOnWindow.until", &mut self.add_on),
            ("reentryWindow.until", &mut self.reentry),
        ];
        let windows = offers.into_iter().filter_map(|(field, offer)| {
            Some((field, &mut offer.as_mut()?.window.as_mut()?.until))
        });
        windows.chain([("lateRegistration", &mut self.late_registration)])
    }

    /// Applies an action, if it is one that changes the terms.
    pub(crate) fn apply(self: &mut Arc<Self>, action: &Action) {
        match action {
            Action::SetTerms { terms, .. } => *self = Arc::new(Self::clone(terms)),
            Action::SetLevels { levels, .. } => {
                Arc::make_mut(self).structure = Structure::Custom(levels.clone());
            }
            Action::SetPayouts { shares, unit } => {
                let config = Arc::make_mut(self);
                config.payout_shares = shares.clone();
                config.payout_unit = *unit;
            }
            _ => {}
        }
    }

    /// Checks the terms. The error names the first field that is wrong.
    pub fn validate(&self) -> Result<(), Error> {
        validate_money(self.bounty, 0, MAX_AMOUNT, "bounty")?;
        let has_bounty = self.bounty > Money::ZERO;
        validate(
            has_bounty || !self.progressive,
            "bounty",
            "must be more than 0 in a progressive knockout",
        )?;
        self.buy_in.validate("buyIn", self.bounty)?;
        for (offer, field, bounty) in [
            (self.rebuy, "rebuy", Money::ZERO),
            (self.add_on, "addOn", Money::ZERO),
            (self.reentry, "reentry", self.bounty),
        ] {
            offer.map_or(Ok(()), |offer| offer.validate(field, bounty))?;
        }
        if let Some(Deadline::Level(level)) = self.late_registration {
            validate_range(level as usize, 1, MAX_LEVELS, "lateRegistration.level")?;
        }
        validate_range(self.max_players.unwrap_or(MAX_PLAYERS), 2, MAX_PLAYERS, "maxPlayers")?;
        validate_range(self.seats_per_table, 2, MAX_SEATS, "seatsPerTable")?;
        validate_range(self.starting_tables, 1, MAX_PLAYERS, "startingTables")?;
        validate_money(self.guarantee, 0, MAX_AMOUNT, "guarantee")?;
        payout::check(self.payout_shares.as_deref(), self.payout_unit)?;
        self.structure.validate()
    }
}

impl Charge {
    fn validate(&self, field: &str, bounty: Money) -> Result<(), Error> {
        validate_money(self.cost, 0, MAX_AMOUNT, &format!("{field}.cost"))?;
        validate_money(self.rake, 0, self.cost.0, &format!("{field}.rake"))?;
        validate_range(self.chips.0, 1, MAX_AMOUNT, &format!("{field}.chips"))?;
        let covered = self.rake + bounty <= self.cost;
        validate(covered, "bounty", &format!("must fit in `{field}.cost` with the rake"))
    }
}

impl Offer {
    fn validate(&self, field: &str, bounty: Money) -> Result<(), Error> {
        self.charge.validate(field, bounty)?;
        let Some(window) = self.window else { return Ok(()) };
        let first = window.from_level.unwrap_or(1) as usize;
        validate_range(first, 1, MAX_LEVELS, &format!("{field}Window.fromLevel"))?;
        if let Some(Deadline::Level(last)) = window.until {
            validate_range(
                last as usize,
                first,
                MAX_LEVELS,
                &format!("{field}Window.until.level"),
            )?;
        }
        Ok(())
    }
}
