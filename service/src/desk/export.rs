//! A poker tournament's results as CSV. Money is written in the currency's main unit, such as
//! `1250.50`.

use chrono::{DateTime, SecondsFormat, Utc};
use podium_desk::{EntryStatus, Money, Standing};
use podium_sheet::Cell;

use super::{PokerTournament, find};
use crate::id::{DeskId, PlayerId};
use crate::{App, Caller, Error, Result};

const COLUMNS: [&str; 16] = [
    "Position",
    "Name",
    "Status",
    "Points",
    "Prize",
    "Bounty winnings",
    "Invested",
    "Net",
    "Paid",
    "Currency",
    "Rebuys",
    "Add-ons",
    "Re-entries",
    "Knockouts",
    "Out at",
    "Hitmen",
];

/// Exports the results as CSV. Only staff may do this, because the file shows what every player
/// paid and won.
#[crate::boxed]
pub async fn export_results(app: &App, caller: &Caller, id: DeskId) -> Result<String> {
    let tournament = find(app, caller, id).await?.ok_or(Error::NotFound("poker tournament"))?;
    tournament.require_staff(caller)?;
    let now = app.clock.now();
    tokio::task::spawn_blocking(move || csv(&tournament, now)).await.map_err(Error::internal)
}

/// Returns a player's row of the results as a JSON object whose keys are the column titles, or
/// `None` if the player is not in the results.
pub(crate) fn result_of(
    tournament: &PokerTournament,
    player: PlayerId,
    now: DateTime<Utc>,
) -> Option<serde_json::Value> {
    let entrant = tournament.entrant(player);
    let row = tournament.rankings(now).into_iter().find(|row| row.entrant == entrant)?;
    let texts = cells(tournament, &row).map(|(Cell::Text(text) | Cell::Number(text))| text);
    Some(COLUMNS.into_iter().zip(texts).collect())
}

fn csv(tournament: &PokerTournament, now: DateTime<Utc>) -> String {
    let rows = tournament.rankings(now).into_iter().map(|row| cells(tournament, &row));
    podium_sheet::write_csv(&COLUMNS, rows)
}

fn cells(tournament: &PokerTournament, row: &Standing) -> [Cell; COLUMNS.len()] {
    let name = |&entrant| tournament.player(entrant).name.as_str();
    let count = |count: u32| Cell::Number(count.to_string());
    let money = |amount| Cell::Number(decimal(amount, tournament.header.currency_decimals as u32));
    let status = match row.status {
        EntryStatus::Registered => "Registered",
        EntryStatus::Active => "Active",
        EntryStatus::Busted => "Busted",
        EntryStatus::Deal => "Deal",
    };
    let out_at = row.busted_at.map(|time| time.to_rfc3339_opts(SecondsFormat::Secs, true));
    [
        row.position.map_or(Cell::Text(String::new()), count),
        Cell::Text(name(&row.entrant).to_owned()),
        Cell::Text(status.to_owned()),
        count(row.points),
        money(row.prize),
        money(row.bounty_winnings),
        money(row.invested),
        money(row.net),
        money(row.paid),
        Cell::Text(tournament.header.currency.clone()),
        count(row.rebuys),
        count(row.add_ons),
        count(row.reentries),
        count(row.bounties_collected),
        Cell::Text(out_at.unwrap_or_default()),
        Cell::Text(row.hitmen.iter().map(name).collect::<Vec<_>>().join("; ")),
    ]
}

pub fn decimal(Money(amount): Money, decimals: u32) -> String {
    let sign = if amount < 0 { "-" } else { "" };
    let size = amount.unsigned_abs();
    let unit = 10u64.pow(decimals);
    match decimals as usize {
        0 => amount.to_string(),
        width => format!("{sign}{}.{:0width$}", size / unit, size % unit),
    }
}

/// Writes a sum for people to read, such as `12.50 EUR`.
pub fn format_money(amount: Money, currency: &str, decimals: i32) -> String {
    format!("{} {currency}", decimal(amount, decimals as u32))
}
