//! The inputs for creating and updating a poker tournament.

use async_graphql::{ID, InputObject, MaybeUndefined};
use podium_desk::{Charge, Chips, Config, Deadline, Money, Offer, Window};
use podium_service::Error;
use podium_service::desk::{NewTournament, Settings};

use super::PokerPointsFormula;
use super::clock::{PokerLevelInput, PokerPreset, structure};
use crate::error::Result;
use crate::scalar::{Amount, DateTime, natural, never_null, target};
use crate::tournament::TournamentVisibility;

/// What something costs and what it buys.
#[derive(Clone, Copy, InputObject)]
struct PokerChargeInput {
    /// What the player pays, rake and bounty included.
    cost: Amount,
    /// What the house keeps.
    #[graphql(default)]
    rake: Amount,
    /// What the player gets.
    chips: Amount,
}

impl From<PokerChargeInput> for Charge {
    fn from(PokerChargeInput { cost, rake, chips }: PokerChargeInput) -> Self {
        Self { cost: Money(cost.0), rake: Money(rake.0), chips: Chips(chips.0) }
    }
}

/// When something stops being on sale. Give one of the two.
#[derive(InputObject)]
struct PokerDeadlineInput {
    /// At the end of this level. Levels count from 1, breaks included.
    level: Option<i32>,
    /// At this time.
    at: Option<DateTime>,
}

impl PokerDeadlineInput {
    fn deadline(self, field: &str) -> Result<Deadline> {
        match (self.level, self.at) {
            (Some(level), None) => Ok(Deadline::Level(natural(&format!("{field}.level"), level)?)),
            (None, Some(time)) => Ok(Deadline::Time(time.0)),
            _ => Err(Error::invalid(field, "must have either `level` or `at`").into()),
        }
    }
}

/// When something is on sale.
#[derive(InputObject)]
struct PokerWindowInput {
    /// From the beginning of this level. Left out, from before the start.
    from_level: Option<i32>,
    /// Left out, a rebuy or add-on is on sale to the end, and a re-entry while registration is open.
    until: Option<PokerDeadlineInput>,
}

impl PokerWindowInput {
    fn window(self, field: &str) -> Result<Window> {
        let from_level = self.from_level.map(|level| natural(&format!("{field}.fromLevel"), level));
        let until = self.until.map(|until| until.deadline(&format!("{field}.until")));
        Ok(Window { from_level: from_level.transpose()?, until: until.transpose()? })
    }
}

/// A new poker tournament. All but its name, description, start time, visibility, levels and payouts
/// is fixed from then on.
#[derive(InputObject)]
pub(super) struct PokerTournamentInput {
    /// A club of which the caller is staff.
    club_id: ID,
    /// At most 100 characters.
    name: String,
    /// At most 5,000 characters.
    description: Option<String>,
    /// When it is planned to start.
    starts_at: Option<DateTime>,
    /// An IANA name such as `America/Los_Angeles`, for the dates on its cards. Left out, the creator's.
    time_zone: Option<String>,
    /// Who can see it.
    #[graphql(default_with = "TournamentVisibility::Unlisted")]
    visibility: TournamentVisibility,
    /// An ISO 4217 code. Money is in its smallest unit.
    #[graphql(default = "USD")]
    currency: String,
    /// A re-entry costs the same, unless `reentry` is given.
    buy_in: PokerChargeInput,
    /// The part of the buy-in that goes on the player's head.
    #[graphql(default)]
    bounty: Amount,
    /// Half of a bounty is paid out and the rest goes on the hitman's head.
    #[graphql(default)]
    progressive: bool,
    /// Left out, there are no rebuys.
    rebuy: Option<PokerChargeInput>,
    /// For each player. Left out, any number.
    max_rebuys: Option<i32>,
    /// Left out, rebuys are on sale while registration is open.
    rebuy_window: Option<PokerWindowInput>,
    /// Left out, there are no add-ons.
    add_on: Option<PokerChargeInput>,
    /// For each player. Left out, 1.
    max_add_ons: Option<i32>,
    /// Left out, add-ons are on sale while registration is open.
    add_on_window: Option<PokerWindowInput>,
    /// What a re-entry costs and buys, if that differs from the buy-in.
    reentry: Option<PokerChargeInput>,
    /// For each player.
    #[graphql(default)]
    max_reentries: i32,
    /// Left out, re-entries are on sale while registration is open.
    reentry_window: Option<PokerWindowInput>,
    /// When registration closes. Left out, it is open until staff close it.
    late_registration: Option<PokerDeadlineInput>,
    /// From 2 to 20,000.
    max_players: Option<i32>,
    /// From 2 to 10.
    #[graphql(default = 9)]
    seats_per_table: i32,
    /// The fewest tables that players are drawn over before the start.
    #[graphql(default = 1)]
    starting_tables: i32,
    /// The least that the prize pool is.
    #[graphql(default)]
    guarantee: Amount,
    /// Shares of the pool in hundredths of a percent, best place first; they sum to 10,000. Left
    /// out, a default table for the size of the field.
    payout_shares: Option<Vec<i32>>,
    /// Prizes are rounded down to this; the remainder goes to first place.
    #[graphql(default_with = "Amount(1)")]
    payout_unit: Amount,
    /// A built-in structure. Without this or `levels`, STANDARD.
    preset: Option<PokerPreset>,
    /// A structure of your own, of at most 200 levels and breaks.
    levels: Option<Vec<PokerLevelInput>>,
    /// How finishes score in the league.
    #[graphql(default_with = "PokerPointsFormula::Linear")]
    points_formula: PokerPointsFormula,
}

impl PokerTournamentInput {
    pub fn tournament(self) -> Result<NewTournament> {
        let add_ons = self.max_add_ons.or(self.add_on.map(|_| 1));
        let reentries = (self.max_reentries != 0).then_some(self.max_reentries);
        if reentries.is_none() && (self.reentry.is_some() || self.reentry_window.is_some()) {
            return Err(Error::invalid(
                "maxReentries",
                "must be at least 1 when re-entries have terms",
            )
            .into());
        }
        let reentry = self.reentry.or(reentries.map(|_| self.buy_in));
        let usual = Config::new(self.buy_in.into());
        let config = Config {
            bounty: Money(self.bounty.0),
            progressive: self.progressive,
            rebuy: offer(["rebuy", "maxRebuys"], self.rebuy, self.max_rebuys, self.rebuy_window)?,
            add_on: offer(["addOn", "maxAddOns"], self.add_on, add_ons, self.add_on_window)?,
            reentry: offer(["reentry", "maxReentries"], reentry, reentries, self.reentry_window)?,
            late_registration: self
                .late_registration
                .map(|it| it.deadline("lateRegistration"))
                .transpose()?,
            max_players: self.max_players.map(|most| natural("maxPlayers", most)).transpose()?,
            seats_per_table: self.seats_per_table.try_into().unwrap_or(0),
            starting_tables: natural("startingTables", self.starting_tables)?,
            guarantee: Money(self.guarantee.0),
            payout_shares: self.payout_shares.map(payout_shares).transpose()?,
            payout_unit: Money(self.payout_unit.0),
            structure: structure(self.preset, self.levels)?.unwrap_or(usual.structure),
            points: self.points_formula.into(),
            ..usual
        };
        let settings = Settings {
            name: None,
            description: Some(self.description),
            starts_at: Some(self.starts_at.map(|time| time.0)),
            time_zone: self.time_zone,
            visibility: Some(self.visibility.into()),
        };
        let club = target(&self.club_id, "club")?;
        Ok(NewTournament { club, name: self.name, currency: self.currency, config, settings })
    }
}

fn offer(
    [field, limit_field]: [&str; 2],
    charge: Option<PokerChargeInput>,
    limit: Option<i32>,
    window: Option<PokerWindowInput>,
) -> Result<Option<Offer>> {
    let Some(charge) = charge else {
        if limit.is_some_and(|limit| limit != 0) || window.is_some() {
            return Err(Error::invalid(field, "must be given with its limit or window").into());
        }
        return Ok(None);
    };
    let limit = limit.map(|limit| natural(limit_field, limit)).transpose()?;
    let window = window.map(|it| it.window(&format!("{field}Window"))).transpose()?;
    Ok((limit != Some(0)).then_some(Offer { charge: charge.into(), limit, window }))
}

pub(super) fn payout_shares(shares: Vec<i32>) -> Result<Vec<u32>> {
    shares.into_iter().map(|share| natural("payoutShares", share)).collect()
}

/// Changes to a poker tournament. What is left out is kept.
#[derive(InputObject)]
pub(super) struct PokerTournamentUpdateInput {
    /// At most 100 characters.
    name: MaybeUndefined<String>,
    /// At most 5,000 characters. Null clears it.
    description: MaybeUndefined<String>,
    /// When it is planned to start. Null clears it.
    starts_at: MaybeUndefined<DateTime>,
    /// An IANA name such as `America/Los_Angeles`.
    time_zone: MaybeUndefined<String>,
    /// Who can see it.
    visibility: MaybeUndefined<TournamentVisibility>,
}

impl PokerTournamentUpdateInput {
    pub fn settings(self) -> Result<Settings> {
        Ok(Settings {
            name: never_null("name", self.name)?,
            description: self.description.into(),
            starts_at: self.starts_at.map_value(|time| time.0).into(),
            time_zone: never_null("timeZone", self.time_zone)?,
            visibility: never_null("visibility", self.visibility)?.map(Into::into),
        })
    }
}
