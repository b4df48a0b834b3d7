//! Time zones, which are stored by their IANA names.

use chrono::{DateTime, Days, NaiveDate, TimeDelta, Utc};
use chrono_tz::Tz;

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

/// The same time on the zone's clocks a week later, even if they are put forward or back meanwhile.
pub(crate) fn week_after(zone: &str, time: DateTime<Utc>) -> DateTime<Utc> {
    let later = local(zone, time).checked_add_days(Days::new(7));
    later.map_or(time + TimeDelta::weeks(1), |it| it.to_utc())
}

fn local(zone: &str, time: DateTime<Utc>) -> DateTime<Tz> {
    time.with_timezone(&zone.parse().unwrap_or(Tz::UTC))
}
