//! Changes to some of a tournament's terms.

use crate::error::validate;
use crate::{Charge, Config, Deadline, Error, Money, Offer, PointsFormula, Structure, Window};

/// Changes to a [`Config`]. A field that is `None` is kept, and `Some(None)` gives it its default.
#[derive(Clone, Debug, Default)]
pub struct TermChanges {
    pub buy_in: Option<Charge>,
    pub bounty: Option<Money>,
    pub progressive: Option<bool>,
    /// By default there are no rebuys. Once they have a charge, there is no limit to them.
    pub rebuy: OfferChanges,
    /// By default there are no add-ons. Once they have a charge, the limit is one.
    pub add_on: OfferChanges,
    /// By default the limit is zero, and a re-entry costs whatever the buy-in does.
    pub reentry: OfferChanges,
    pub late_registration: Option<Option<Deadline>>,
    pub max_players: Option<Option<u32>>,
    pub seats_per_table: Option<u8>,
    pub starting_tables: Option<u32>,
    pub guarantee: Option<Money>,
    pub payout_shares: Option<Option<Vec<u32>>>,
    pub payout_unit: Option<Money>,
    pub structure: Option<Structure>,
    pub points: Option<PointsFormula>,
}

/// Changes to an [`Offer`]. Taking away its charge, or setting its limit to zero, ends the offer.
#[derive(Clone, Copy, Debug, Default)]
pub struct OfferChanges {
    pub charge: Option<Option<Charge>>,
    pub limit: Option<Option<u32>>,
    pub window: Option<Option<Window>>,
}

impl TermChanges {
    /// Returns `old` with these changes made.
    pub fn apply(self, old: &Config) -> Result<Config, Error> {
        let buy_in = self.buy_in.unwrap_or(old.buy_in);
        let own_charge = old.reentry.map(|it| it.charge).filter(|&charge| charge != old.buy_in);
        let charge = self.reentry.charge.unwrap_or(own_charge).unwrap_or(buy_in);
        let reentry = OfferChanges { charge: Some(Some(charge)), ..self.reentry };
        let reentry = reentry.apply(old.reentry, "reentry", Some(0))?;
        let has_terms =
            self.reentry.charge.flatten().is_some() || self.reentry.window.flatten().is_some();
        validate(
            reentry.is_some() || !has_terms,
            "maxReentries",
            "must be at least 1 when re-entries have terms",
        )?;
        Ok(Config {
            buy_in,
            bounty: self.bounty.unwrap_or(old.bounty),
            progressive: self.progressive.unwrap_or(old.progressive),
            rebuy: self.rebuy.apply(old.rebuy, "rebuy", None)?,
            add_on: self.add_on.apply(old.add_on, "addOn", Some(1))?,
            reentry,
            late_registration: self.late_registration.unwrap_or(old.late_registration),
            max_players: self.max_players.unwrap_or(old.max_players),
            seats_per_table: self.seats_per_table.unwrap_or(old.seats_per_table),
            starting_tables: self.starting_tables.unwrap_or(old.starting_tables),
            guarantee: self.guarantee.unwrap_or(old.guarantee),
            payout_shares: self.payout_shares.unwrap_or_else(|| old.payout_shares.clone()),
            payout_unit: self.payout_unit.unwrap_or(old.payout_unit),
            structure: self.structure.unwrap_or_else(|| old.structure.clone()),
            points: self.points.unwrap_or(old.points),
        })
    }
}

impl OfferChanges {
    fn apply(
        self,
        old: Option<Offer>,
        field: &str,
        default_limit: Option<u32>,
    ) -> Result<Option<Offer>, Error> {
        let Some(charge) = self.charge.unwrap_or(old.map(|it| it.charge)) else {
            let is_bare = self.limit.flatten().unwrap_or(0) == 0 && self.window.flatten().is_none();
            return validate(is_bare, field, "must be given with its limit or window")
                .map(|()| None);
        };
        let limit = self.limit.unwrap_or(old.and_then(|it| it.limit)).or(default_limit);
        let window = self.window.unwrap_or(old.and_then(|it| it.window));
        Ok((limit != Some(0)).then_some(Offer { charge, limit, window }))
    }
}
