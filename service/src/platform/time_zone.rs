//! Time zones, which are stored by their IANA names.

use chrono::{
    DateTime, Datelike, Days, FixedOffset, NaiveDate, Offset, SubsecRound, TimeDelta, Utc,
};
use chrono_tz::{TZ_VARIANTS, Tz};

use crate::{Error, Result};

pub(crate) const DEFAULT: &str = "UTC";

pub(crate) fn checked(name: &str) -> Result<String> {
    let problem = "must be the IANA name of a time zone, such as America/Los_Angeles";
    let zone: Tz = name.trim().parse().map_err(|_| Error::invalid("timeZone", problem))?;
    Ok(zone.name().to_owned())
}

/// The date that the calendar shows in a zone at `time`.
pub(crate) fn date_in(zone: &str, time: DateTime<Utc>) -> NaiveDate {
    local(zone, time).date_naive()
}

/// Writes a time as the clocks of a zone show it, such as `2030-05-01 21:00 CEST`.
pub fn format_time(zone: &str, time: DateTime<Utc>) -> String {
    local(zone, time).format("%Y-%m-%d %H:%M %Z").to_string()
}

/// The same local time one week later, even if the zone's clocks are put forward or back meanwhile.
pub(crate) fn week_after(zone: &str, time: DateTime<Utc>) -> DateTime<Utc> {
    let later = local(zone, time).checked_add_days(Days::new(7));
    later.map_or(time + TimeDelta::weeks(1), |it| it.to_utc())
}

/// Finds a time zone whose clocks were `offset` from UTC at `time`. It prefers `usual`, then an
/// `Etc/` zone, which names no place, and then any other zone. If none fits, it returns `usual`.
pub(crate) fn with_offset(usual: &str, offset: FixedOffset, time: DateTime<Utc>) -> String {
    let all = TZ_VARIANTS.iter().map(|zone| zone.name());
    let placeless = all.clone().filter(|name| name.starts_with("Etc/"));
    let mut candidates = [usual].into_iter().chain(placeless).chain(all);
    candidates.find(|zone| local(zone, time).offset().fix() == offset).unwrap_or(usual).to_owned()
}

fn local(zone: &str, time: DateTime<Utc>) -> DateTime<Tz> {
    time.with_timezone(&zone.parse().unwrap_or(Tz::UTC))
}

/// Refuses a time that is plainly a mistake, and rounds the rest to what both databases can store.
pub(crate) fn valid_time(field: &str, time: DateTime<Utc>) -> Result<DateTime<Utc>> {
    if !(1900..=2999).contains(&time.year()) {
        return Err(Error::invalid(field, "must be in the years 1900 to 2999"));
    }
    Ok(time.trunc_subsecs(6))
}
