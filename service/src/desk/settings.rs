//! Creating a poker tournament, and changing its settings. Its `Config` is fixed at creation.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use iso_currency::{Currency, IntoEnumIterator};
use podium_desk::{Config, Deadline, Desk};
use podium_entity::desk::Entity;

use super::edit::Edit;
use super::model::refusal;
use super::{Header, Kind, PokerTournament, Status, Visibility};
use crate::id::{ClubId, DeskId};
use crate::platform::aggregate;
use crate::platform::caller::{Deleted, Target};
use crate::platform::rate::{self, Key, Limit};
use crate::platform::text;
use crate::platform::time_zone::{self, valid_time};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, account, club};

#[derive(Debug, Clone)]
pub struct NewTournament {
    pub club: ClubId,
    pub name: String,
    /// An ISO 4217 code, in any case.
    pub currency: String,
    /// Players pay on these terms, so they can't be changed.
    pub config: Config,
    /// Whatever is left out here has its default.
    pub settings: Settings,
}

/// Changes to a tournament's settings. A field that is `None` is left as it is, and `Some(None)`
/// clears it.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub name: Option<String>,
    pub description: Option<Option<String>>,
    pub starts_at: Option<Option<DateTime<Utc>>>,
    pub time_zone: Option<String>,
    pub visibility: Option<Visibility>,
}

#[crate::boxed]
pub async fn create(
    app: &App,
    caller: &Caller,
    new: NewTournament,
) -> Result<Arc<PokerTournament>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    account::lock_players_shared(&write, session, []).await?;
    let staff = club::lock_shared(&write, caller, new.club).await?;

    let desk = Desk::new(with_valid_times(new.config, app.clock.now())?).map_err(refusal)?;
    let currency = currency(&new.currency)?;
    let mut header = Header {
        id: app.new_id(),
        club_id: new.club,
        name: String::new(),
        description: None,
        starts_at: None,
        time_zone: account::time_zone_of(&write.txn, session.player).await?,
        visibility: Visibility::Unlisted,
        currency: currency.code().to_owned(),
        currency_decimals: currency_decimals(&new.currency)?,
        config: serde_json::to_value(desk.config())?,
        status: Status::Registration,
        started_at: None,
        level: None,
        registration_has_closed: false,
        wake_at: None,
        sequence: 0,
        revision: 0,
        created_at: app.clock.now(),
    };
    Settings { name: Some(new.name), ..new.settings }.apply(&mut header)?;
    write.insert(Entity, [header.clone()]).await?;

    let mut edit = Edit::new(write, PokerTournament::new(header, desk, staff));
    rate::take(app, Limit::Tournaments, Key::Player(session.player), 1).await?;
    edit.add_event(Kind::Created);
    edit.commit().await
}

#[crate::boxed]
pub async fn update(
    app: &App,
    caller: &Caller,
    id: DeskId,
    settings: Settings,
) -> Result<Arc<PokerTournament>> {
    caller.signed_in()?;
    let mut edit = Edit::lock(Write::begin(app).await?, id).await?;
    edit.tournament.require_staff(caller)?;
    settings.apply(edit.tournament.header_mut())?;
    edit.add_event(Kind::Updated);
    edit.commit().await
}

/// Deletes a tournament with its log and its results. The hands that were attached to it are kept.
#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, id: DeskId) -> Result<()> {
    caller.signed_in()?;
    let Edit { write, tournament, .. } = Edit::lock(Write::begin(app).await?, id).await?;
    tournament.require_staff(caller)?;
    aggregate::delete(&write, &tournament).await?;
    write.publish(&Deleted(Target::Poker(id))).await?;
    write.commit().await
}

impl Settings {
    fn apply(self, header: &mut Header) -> Result<()> {
        if let Some(name) = self.name {
            header.name = text::name("name", &name)?;
        }
        if let Some(text) = self.description.map(Option::unwrap_or_default) {
            header.description = text::prose("description", &text, text::MAX_DESCRIPTION)?;
        }
        if let Some(starts_at) = self.starts_at {
            header.starts_at = starts_at.map(|time| valid_time("startsAt", time)).transpose()?;
        }
        if let Some(zone) = self.time_zone {
            header.time_zone = time_zone::checked(&zone)?;
        }
        header.visibility = self.visibility.unwrap_or(header.visibility);
        Ok(())
    }
}

fn with_valid_times(mut config: Config, now: DateTime<Utc>) -> Result<Config> {
    let offers = [
        ("rebuyWindow.until.at", &mut config.rebuy),
        ("addOnWindow.until.at", &mut config.add_on),
        ("reentryWindow.until.at", &mut config.reentry),
    ];
    let windows = offers
        .into_iter()
        .filter_map(|(field, offer)| Some((field, &mut offer.as_mut()?.window.as_mut()?.until)));
    for (field, deadline) in windows.chain([("lateRegistration.at", &mut config.late_registration)])
    {
        if let Some(Deadline::Time(time)) = deadline {
            *time = valid_time(field, *time)?;
            if *time <= now {
                return Err(Error::invalid(field, "must be in the future"));
            }
        }
    }
    Ok(config)
}

/// The codes of the currencies that people pay in today, in order.
pub fn currencies() -> Vec<&'static str> {
    // The crate takes VES for superseded, but ISO 4217 still lists it and it is the usual code.
    let in_use = Currency::iter().filter(|it| it.flags().is_empty() || *it == Currency::VES);
    let mut codes: Vec<_> = in_use.map(|it| it.code()).collect();
    codes.sort_unstable();
    codes
}

/// Returns a currency's number of decimal places. For example, EUR has 2, so its amounts are in
/// cents.
pub fn currency_decimals(code: &str) -> Result<i32> {
    Ok(currency(code)?.exponent().unwrap_or(0).into())
}

fn currency(code: &str) -> Result<Currency> {
    Currency::from_code(&code.trim().to_ascii_uppercase())
        .ok_or_else(|| Error::invalid("currency", "must be an ISO 4217 code, such as EUR"))
}
