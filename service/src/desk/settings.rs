//! Creating a poker tournament, and changing its settings and terms.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use iso_currency::{Currency, IntoEnumIterator};
use podium_desk::{ActionNumber, Charge, Command, Config, Deadline, Desk, TermChanges};
use podium_entity::desk::Entity;
use sea_orm::EntityTrait;

use super::edit::Edit;
use super::{Header, Kind, PokerTournament, Status, Visibility, act, refusal};
use crate::club::{Club, Role};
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
    pub buy_in: Charge,
    /// They must have a name. Whatever else is left out has its default.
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
    /// An ISO 4217 code, in any case.
    pub currency: Option<String>,
    pub terms: TermChanges,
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
    let club = club::lock(&write, caller, new.club, Role::Staff).await?;
    let staff = club::staff(&write.txn, vec![club.id]).await?.remove(&club.id).unwrap_or_default();

    let mut header = Header {
        id: app.new_id(),
        club_id: new.club,
        name: String::new(),
        description: None,
        starts_at: None,
        time_zone: account::time_zone_of(&write.txn, session.player).await?,
        visibility: Visibility::Unlisted,
        currency: Currency::USD.code().to_owned(),
        currency_decimals: 2,
        config: serde_json::Value::Null,
        status: Status::Registration,
        started_at: None,
        level: None,
        registration_has_closed: false,
        wake_at: None,
        sequence: 0,
        revision: 0,
        created_at: app.clock.now(),
    };
    let config = new.settings.apply(&mut header, &Config::new(new.buy_in), app.clock.now())?;
    header.config = serde_json::to_value(&config)?;
    let desk = Desk::new(config).map_err(Error::internal)?;
    write.insert(Entity, [header.clone()]).await?;
    if shows_a_cancelled_tournament(&write, &club).await? {
        club::store(&write, Club { current_tournament: Some(header.id.to_string()), ..club })
            .await?;
    }

    let mut edit = Edit::new(write, PokerTournament::new(header, desk, staff));
    rate::take(app, Limit::Tournaments, Key::Player(session.player), 1).await?;
    edit.add_event(Kind::Created);
    edit.commit().await
}

/// Whether the poker tournament on a club's TV has been cancelled or deleted. The next one that the
/// club creates then takes its place.
async fn shows_a_cancelled_tournament(write: &Write<'_>, club: &Club) -> Result<bool> {
    let Some(Ok(id)) = club.current_tournament.as_deref().map(str::parse::<DeskId>) else {
        return Ok(false);
    };
    let shown = Entity::find_by_id(id).one(&write.txn).await?;
    Ok(shown.is_none_or(|it| it.status == Status::Cancelled))
}

/// Changes a tournament's settings and terms. If the terms change, that is an action in the log, whose
/// number is returned. A price that has been paid changes only with `corrects_sales`.
#[crate::boxed]
pub async fn update(
    app: &App,
    caller: &Caller,
    id: DeskId,
    settings: Settings,
    corrects_sales: bool,
) -> Result<(Arc<PokerTournament>, Option<ActionNumber>)> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    account::lock_players_shared(&write, session, []).await?;
    let mut edit = Edit::lock(write, id).await?;
    let old = edit.tournament.clone();
    old.require_staff(caller)?;
    let header = edit.tournament.header_mut();
    let terms = Box::new(settings.apply(header, old.desk.config(), edit.now)?);
    let currency = (header.currency != old.header.currency).then(|| header.currency.clone());
    let keeps_units = header.currency_decimals == old.header.currency_decimals;
    let changes_terms = currency.is_some() || *terms != *old.desk.config();
    if *header != *old.header || !changes_terms {
        edit.add_event(Kind::Updated);
    }
    let mut action = None;
    if changes_terms {
        let corrects_sales = corrects_sales && keeps_units;
        let command = Command::SetTerms { terms, currency, corrects_sales };
        let recorded = act::record(&mut edit, session.player, command, None).await;
        action = Some(recorded.map_err(|it| if keeps_units { it } else { uncorrectable(it) })?);
    }
    Ok((edit.commit().await?, action))
}

/// Takes the offer of a correction out of a refusal to change the currency. What players handed over
/// has no meaning in a currency with another number of decimals.
fn uncorrectable(error: Error) -> Error {
    let Error::Blocked { mut details, .. } = error else { return error };
    details.retain(|&(name, _)| name == "actionIds");
    let message = "That currency has a different number of decimals, so the sales can't be corrected to it. Undo them first.";
    Error::Blocked { message: message.into(), details }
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
    /// Makes the changes to `header`, and returns what `terms` become.
    fn apply(self, header: &mut Header, terms: &Config, now: DateTime<Utc>) -> Result<Config> {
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
        if let Some(code) =
            self.currency.map(|code| currency(&code)).transpose()?.map(|it| it.code())
            && code != header.currency
        {
            header.currency = code.to_owned();
            header.currency_decimals = currency_decimals(code)?;
        }
        let changed = self.terms.apply(terms).and_then(|it| it.validate().map(|()| it));
        let changed =
            changed.map_err(|it| refusal(it, &header.currency, header.currency_decimals))?;
        with_valid_times(changed, terms.clone(), now)
    }
}

/// Checks the deadlines that are given as times. One that `old` has too may have passed.
fn with_valid_times(mut config: Config, mut old: Config, now: DateTime<Utc>) -> Result<Config> {
    for (field, deadline) in config.deadlines_mut() {
        let is_new = !old.deadlines_mut().any(|it| it.0 == field && it.1 == deadline);
        if is_new && let Some(Deadline::Time(time)) = deadline {
            let field = format!("{field}.at");
            *time = valid_time(&field, *time)?;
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
