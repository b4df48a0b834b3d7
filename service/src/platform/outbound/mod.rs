//! Requests to URLs that users give: what may be sent where, and when to try again.
//!
//! `podium-worker` does the sending, by implementing [`HttpSender`].

mod address;

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use url::{Host, Url};

pub use self::address::Policy;
use super::text;
use crate::{App, Error, Result};

/// The timeout for a whole request, from the DNS lookup to the response's status.
pub const TIMEOUT: Duration = Duration::from_secs(15);
const FIRST_DELAY: TimeDelta = TimeDelta::seconds(5);
const LONGEST_DELAY: TimeDelta = TimeDelta::hours(4);

/// An HTTP POST request.
#[derive(Debug, Clone)]
pub struct Request {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

#[derive(Debug, Clone, Default)]
pub struct Response {
    /// `None` if no response came, in which case `problem` says why.
    pub status: Option<u16>,
    pub problem: Option<String>,
    /// The start of an error response's body, where a receiver gives its reason.
    pub reason: Option<String>,
    pub retry_after: Option<DateTime<Utc>>,
    /// When the receiver will accept requests again, if its `X-RateLimit-` headers say that the
    /// limit has been reached.
    pub exhausted_until: Option<DateTime<Utc>>,
}

/// Sends a request once, within [`TIMEOUT`], to an address that the app's [`Policy`] allows. It
/// follows no redirect.
#[async_trait::async_trait]
pub trait HttpSender: Sync {
    async fn post(&self, request: Request) -> Response;
}

impl Response {
    pub(crate) fn is_success(&self) -> bool {
        matches!(self.status, Some(200..300))
    }

    /// When to try again after this many failures. It is never sooner than the receiver asked.
    pub(crate) fn retry_at(&self, app: &App, failures: i32) -> DateTime<Utc> {
        let planned = app.clock.now() + delay(failures, app.random.bytes::<1>()[0]);
        self.retry_after.map_or(planned, |asked| asked.max(planned))
    }
}

/// The delay before a retry. It triples with each failure up to four hours, and `jitter` then moves
/// it by up to a fifth either way.
pub fn delay(failures: i32, jitter: u8) -> TimeDelta {
    let plain = (FIRST_DELAY * 3i32.pow(failures.clamp(1, 10) as u32 - 1)).min(LONGEST_DELAY);
    TimeDelta::milliseconds(plain.num_milliseconds() * (1020 + 2 * i64::from(jitter)) / 1275)
}

/// Refuses a URL that plainly leads to a private address. A host name is not resolved here: its
/// addresses are checked on each connection.
pub(crate) fn check_url(app: &App, field: &str, text: &str) -> Result<String> {
    let url = text::web_url(field, text)?;
    if !app.outbound.allows_url(&url) {
        return Err(Error::invalid(
            field,
            "must not lead to a private, loopback or link-local address",
        ));
    }
    Ok(url)
}

impl Policy {
    /// Whether a URL is allowed, as far as can be told without a DNS lookup.
    pub fn allows_url(&self, url: &str) -> bool {
        match Url::parse(url).ok().as_ref().and_then(Url::host) {
            Some(Host::Ipv4(address)) => self.allows(address.into()),
            Some(Host::Ipv6(address)) => self.allows(address.into()),
            Some(Host::Domain(name))
                if name.trim_end_matches('.').rsplit('.').next() == Some("localhost") =>
            {
                self.allows(std::net::Ipv4Addr::LOCALHOST.into())
                    || self.allows(std::net::Ipv6Addr::LOCALHOST.into())
            }
            host => host.is_some(),
        }
    }
}
