//! Parsers for the values of settings. Each error message says what a valid value looks like.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;

use ipnet::IpNet;
use podium_api::Limits;
use tracing_subscriber::filter::{LevelFilter, Targets};
use url::Url;

type Parsed<T> = Result<T, String>;

pub fn address(text: &str) -> Parsed<SocketAddr> {
    let text = text
        .strip_prefix("localhost:")
        .map_or_else(|| text.to_owned(), |port| format!("127.0.0.1:{port}"));
    text.parse().map_err(|_| "expected an address and a port, such as 127.0.0.1:4000".into())
}

pub fn secret(text: &str) -> Parsed<String> {
    if text.trim().is_empty() {
        Err("expected some text, and it is empty".into())
    } else {
        Ok(text.to_owned())
    }
}

pub fn public_url(text: &str) -> Parsed<Url> {
    let is_plain =
        |url: &Url| url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && is_plain(url));
    url.ok_or_else(|| "expected a URL such as https://podium.example.com".into())
}

/// Parses the contact address for push services. Apple's service refuses an address with spaces or
/// angle brackets, or one at a host such as `localhost`.
pub fn mailto(text: &str) -> Parsed<String> {
    let address = text.strip_prefix("mailto:").unwrap_or(text);
    let is_plain = address.bytes().all(|it| it.is_ascii_graphic() && !b"<>:".contains(&it));
    match address.split_once('@') {
        Some((name, host)) if is_plain && !name.is_empty() && host.contains('.') => {
            Ok(format!("mailto:{address}"))
        }
        _ => Err("expected an address such as mailto:you@example.com".into()),
    }
}

pub fn files_url(text: &str) -> Parsed<Url> {
    let url = Url::parse(text).ok().filter(|url| {
        url.scheme() == "file"
            || (url.scheme() == "s3" && url.has_host() && url.username().is_empty())
    });
    url.ok_or_else(|| "expected s3://BUCKET/PREFIX or file:///FOLDER".into())
}

/// Parses `*` or an origin, and returns the origin in the form in which a browser sends it.
pub fn origin(text: &str) -> Parsed<String> {
    if text.trim() == "*" {
        return Ok("*".into());
    }
    let url = Url::parse(text)
        .ok()
        .filter(|url| url.has_host() && matches!(url.path(), "" | "/") && !text.contains('*'));
    let origin = url.map(|url| url[..url::Position::BeforePath].to_owned());
    origin.ok_or_else(|| "expected * or origins such as https://example.com".into())
}

pub fn network(text: &str) -> Parsed<IpNet> {
    let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8".into())
}

/// Parses a log filter. Every part must have a level, because a misspelt level would otherwise be
/// taken for a module's name and silence the log.
pub fn log_filter(text: &str) -> Parsed<Targets> {
    let has_level = |part: &str| {
        !part.is_empty() && (part.contains('=') || part.parse::<LevelFilter>().is_ok())
    };
    let filter = text.parse().ok().filter(|_| text.split(',').all(has_level));
    filter.ok_or_else(|| {
        "expected a level such as info, or levels by module such as warn,podium=debug".into()
    })
}

pub fn rate(text: &str) -> Parsed<NonZeroU32> {
    text.parse().map_err(|_| format!("expected a whole number from 1 to {}", u32::MAX))
}

pub fn count(text: &str) -> Parsed<usize> {
    rate(text).map(|count| count.get() as usize)
}

pub fn depth(text: &str) -> Parsed<usize> {
    let depth = count(text).ok().filter(|depth| *depth <= Limits::MAX_DEPTH);
    depth.ok_or_else(|| format!("expected a whole number from 1 to {}", Limits::MAX_DEPTH))
}

pub fn size(text: &str) -> Parsed<usize> {
    let bytes = parse_size::parse_size(text).ok().filter(|bytes| (1..=1 << 30).contains(bytes));
    bytes
        .map(|bytes| bytes as usize)
        .ok_or_else(|| "expected a size such as 512KiB or 2MiB, up to 1GiB".into())
}

pub fn duration(text: &str) -> Parsed<Duration> {
    let duration =
        humantime::parse_duration(text).ok().filter(|it| !it.is_zero() && it.as_secs() <= 86_400);
    duration.ok_or_else(|| "expected a duration such as 500ms, 30s or 5m, up to a day".into())
}

/// Parses how long something is kept, which may be up to a year.
pub fn lifetime(text: &str) -> Parsed<Duration> {
    let duration = humantime::parse_duration(text).ok();
    let duration = duration.filter(|it| !it.is_zero() && it.as_secs() <= 366 * 86_400);
    duration.ok_or_else(|| "expected a duration such as 12h or 7d, up to a year".into())
}

/// Parses a duration that may be zero.
pub fn delay(text: &str) -> Parsed<Duration> {
    if humantime::parse_duration(text) == Ok(Duration::ZERO) {
        Ok(Duration::ZERO)
    } else {
        duration(text)
    }
}

pub fn postgres_url(text: &str) -> Result<String, &'static str> {
    match text.parse() {
        Ok(podium_service::platform::db::Location::Postgres(url)) => Ok(url),
        _ => Err("expected postgres://USER:PASSWORD@HOST:PORT/DATABASE"),
    }
}
