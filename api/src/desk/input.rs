//! The inputs for creating and updating a poker tournament.

use async_graphql::{ID, InputObject, MaybeUndefined};
use podium_desk::{Charge, Chips, Deadline, Money, OfferChanges, TermChanges, Window};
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

/// A new poker tournament.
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
        use MaybeUndefined::Value;
        fn given<T>(value: Option<T>) -> MaybeUndefined<T> {
            value.map_or(MaybeUndefined::Undefined, Value)
        }
        let changes = PokerTournamentUpdateInput {
            name: Value(self.name),
            description: given(self.description),
            starts_at: given(self.starts_at),
            time_zone: given(self.time_zone),
            visibility: Value(self.visibility),
            currency: Value(self.currency),
            buy_in: Value(self.buy_in),
            bounty: Value(self.bounty),
            progressive: Value(self.progressive),
            rebuy: given(self.rebuy),
            max_rebuys: given(self.max_rebuys),
            rebuy_window: given(self.rebuy_window),
            add_on: given(self.add_on),
            max_add_ons: given(self.max_add_ons),
            add_on_window: given(self.add_on_window),
            reentry: given(self.reentry),
            max_reentries: Value(self.max_reentries),
            reentry_window: given(self.reentry_window),
            late_registration: given(self.late_registration),
            max_players: given(self.max_players),
            seats_per_table: Value(self.seats_per_table),
            starting_tables: Value(self.starting_tables),
            guarantee: Value(self.guarantee),
            payout_shares: given(self.payout_shares),
            payout_unit: Value(self.payout_unit),
            preset: self.preset,
            levels: self.levels,
            points_formula: Value(self.points_formula),
        };
        let settings = changes.settings()?;
        Ok(NewTournament {
            club: target(&self.club_id, "club")?,
            buy_in: self.buy_in.into(),
            settings,
        })
    }
}

pub(super) fn payout_shares(shares: Vec<i32>) -> Result<Vec<u32>> {
    shares.into_iter().map(|share| natural("payoutShares", share)).collect()
}

/// Changes to a poker tournament. What is left out is kept. `PokerTournamentInput` explains each term.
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
    /// An ISO 4217 code. Amounts are not converted.
    currency: MaybeUndefined<String>,
    /// A re-entry that cost the same as the buy-in changes with it.
    buy_in: MaybeUndefined<PokerChargeInput>,
    /// The part of the buy-in that goes on the player's head.
    bounty: MaybeUndefined<Amount>,
    /// Whether the bounties are progressive.
    progressive: MaybeUndefined<bool>,
    /// Null is no rebuys.
    rebuy: MaybeUndefined<PokerChargeInput>,
    /// For each player. Null is any number.
    max_rebuys: MaybeUndefined<i32>,
    /// Null is while registration is open.
    rebuy_window: MaybeUndefined<PokerWindowInput>,
    /// Null is no add-ons.
    add_on: MaybeUndefined<PokerChargeInput>,
    /// For each player. Null is 1.
    max_add_ons: MaybeUndefined<i32>,
    /// Null is while registration is open.
    add_on_window: MaybeUndefined<PokerWindowInput>,
    /// Null is the same as the buy-in.
    reentry: MaybeUndefined<PokerChargeInput>,
    /// For each player. Null is 0.
    max_reentries: MaybeUndefined<i32>,
    /// Null is while registration is open.
    reentry_window: MaybeUndefined<PokerWindowInput>,
    /// Null is until staff close it.
    late_registration: MaybeUndefined<PokerDeadlineInput>,
    /// At least the number of players that it has. Null is no limit.
    max_players: MaybeUndefined<i32>,
    /// From 2 to 10. Players whose seats are taken away draw new ones.
    seats_per_table: MaybeUndefined<i32>,
    /// The fewest tables that players are drawn over before the start.
    starting_tables: MaybeUndefined<i32>,
    /// The least that the prize pool is.
    guarantee: MaybeUndefined<Amount>,
    /// In hundredths of a percent, best place first. Null is the default table.
    payout_shares: MaybeUndefined<Vec<i32>>,
    /// What prizes are rounded down to.
    payout_unit: MaybeUndefined<Amount>,
    /// A built-in structure.
    preset: Option<PokerPreset>,
    /// Or all the levels, past ones included.
    levels: Option<Vec<PokerLevelInput>>,
    /// How finishes score in the league.
    points_formula: MaybeUndefined<PokerPointsFormula>,
}

impl PokerTournamentUpdateInput {
    pub fn settings(self) -> Result<Settings> {
        let money = |field, amount: MaybeUndefined<Amount>| -> Result<_> {
            Ok(never_null(field, amount)?.map(|it| Money(it.0)))
        };
        let seats = never_null("seatsPerTable", self.seats_per_table)?;
        let tables = never_null("startingTables", self.starting_tables)?;
        let terms = TermChanges {
            buy_in: never_null("buyIn", self.buy_in)?.map(Into::into),
            bounty: money("bounty", self.bounty)?,
            progressive: never_null("progressive", self.progressive)?,
            rebuy: offer(["rebuy", "maxRebuys"], self.rebuy, self.max_rebuys, self.rebuy_window)?,
            add_on: offer(
                ["addOn", "maxAddOns"],
                self.add_on,
                self.max_add_ons,
                self.add_on_window,
            )?,
            reentry: offer(
                ["reentry", "maxReentries"],
                self.reentry,
                self.max_reentries,
                self.reentry_window,
            )?,
            late_registration: checked(self.late_registration, |it| {
                it.deadline("lateRegistration")
            })?,
            max_players: checked(self.max_players, |most| natural("maxPlayers", most))?,
            seats_per_table: seats.map(|it| it.try_into().unwrap_or(0)),
            starting_tables: tables.map(|it| natural("startingTables", it)).transpose()?,
            guarantee: money("guarantee", self.guarantee)?,
            payout_shares: checked(self.payout_shares, payout_shares)?,
            payout_unit: money("payoutUnit", self.payout_unit)?,
            structure: structure(self.preset, self.levels)?,
            points: never_null("pointsFormula", self.points_formula)?.map(Into::into),
        };
        Ok(Settings {
            name: never_null("name", self.name)?,
            description: self.description.into(),
            starts_at: self.starts_at.map_value(|time| time.0).into(),
            time_zone: never_null("timeZone", self.time_zone)?,
            visibility: never_null("visibility", self.visibility)?.map(Into::into),
            currency: never_null("currency", self.currency)?,
            terms,
        })
    }
}

fn offer(
    [field, limit_field]: [&str; 2],
    charge: MaybeUndefined<PokerChargeInput>,
    limit: MaybeUndefined<i32>,
    window: MaybeUndefined<PokerWindowInput>,
) -> Result<OfferChanges> {
    Ok(OfferChanges {
        charge: charge.map_value(Into::into).into(),
        limit: checked(limit, |limit| natural(limit_field, limit))?,
        window: checked(window, |it| it.window(&format!("{field}Window")))?,
    })
}

/// Converts a field that can be kept or cleared, if it has a value.
fn checked<T, U>(
    value: MaybeUndefined<T>,
    convert: impl FnOnce(T) -> Result<U>,
) -> Result<Option<Option<U>>> {
    Ok(value.map_value(convert).transpose()?.into())
}
