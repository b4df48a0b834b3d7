//! The settings of a server.

use std::net::SocketAddr;

use clap::{Args, ValueEnum};
use ipnet::IpNet;
use url::Url;

use super::games::GameFlags;
use super::limits::{LimitFlags, RateFlags};
use super::oidc::OidcFlags;
use super::parse;

#[derive(Clone, Args)]
pub struct Settings {
    /// The address to serve on
    #[arg(long, env = "PODIUM_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:4000", value_parser = parse::address)]
    #[arg(default_value_if("lan", "true", "0.0.0.0:4000"))]
    pub(crate) listen: SocketAddr,

    /// Serve the phones on this computer's network, and print its address with a QR code
    #[arg(long, env = "PODIUM_LAN")]
    pub(crate) lan: bool,

    /// The base of absolute URLs [default: from --listen]
    #[arg(long, env = "PODIUM_PUBLIC_URL", value_name = "URL", value_parser = parse::public_url)]
    pub(crate) public_url: Option<Url>,

    /// The key that signs tokens [default: generated, and kept in the data directory]
    #[arg(
        long,
        env = "PODIUM_SECRET",
        value_name = "TEXT",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    #[arg(value_parser = parse::secret)]
    pub(crate) secret: Option<String>,

    /// The address on which to serve `/metrics` for Prometheus [default: none]
    #[arg(long, env = "PODIUM_METRICS_LISTEN", value_name = "ADDRESS")]
    pub(crate) metrics_listen: Option<SocketAddr>,

    /// Makes this a node of a cluster: `redis://…`. It needs PostgreSQL too
    #[arg(long, env = "PODIUM_REDIS_URL", value_name = "URL", hide_env_values = true)]
    pub(crate) redis_url: Option<podium_service::platform::cluster::RedisUrl>,

    /// Another PostgreSQL database for a cluster's live games, so that they outlast the main one [default: the main one]
    #[arg(long, env = "PODIUM_JOURNAL_URL", value_name = "URL", hide_env_values = true, value_parser = parse::postgres_url)]
    pub(crate) journal_url: Option<String>,

    /// Where rendered files go: `s3://BUCKET/PREFIX` or `file:///FOLDER` [default: the data directory, or in a cluster the database]
    #[arg(long, env = "PODIUM_FILES_URL", value_name = "URL", hide_env_values = true, value_parser = parse::files_url)]
    pub(crate) files_url: Option<Url>,

    /// How long a poker tournament's events are kept for subscribers to resume from
    #[arg(long, env = "PODIUM_EVENT_LIFETIME", value_name = "TIME")]
    #[arg(default_value = "365d", value_parser = parse::lifetime)]
    pub(crate) event_lifetime: std::time::Duration,

    /// Who may create tournaments and clubs
    #[arg(long, env = "PODIUM_CREATORS", value_name = "WHO", default_value = "anyone")]
    pub(crate) creators: Creators,

    /// The origins whose pages may call the API, separated by commas
    #[arg(
        long,
        env = "PODIUM_CORS_ORIGINS",
        value_name = "ORIGINS",
        default_value = "*",
        value_delimiter = ','
    )]
    #[arg(value_parser = parse::origin)]
    cors_origins: Vec<String>,

    /// The proxies whose X-Forwarded-For is believed: addresses or ranges, separated by commas
    #[arg(long, env = "PODIUM_TRUSTED_PROXIES", value_name = "RANGES", value_delimiter = ',', value_parser = parse::network)]
    trusted_proxies: Vec<IpNet>,

    /// The base of the links in notifications, for a front end that is served elsewhere [default: --public-url]
    #[arg(long, env = "PODIUM_APP_URL", value_name = "URL", value_parser = parse::public_url)]
    pub(crate) app_url: Option<Url>,

    /// The e-mail address that push services are given, as `mailto:you@example.com` [default: --public-url]
    #[arg(long, env = "PODIUM_PUSH_CONTACT", value_name = "URL", value_parser = parse::mailto)]
    pub(crate) push_contact: Option<String>,

    /// Private addresses or ranges that webhooks and pushes may be sent to, separated by commas
    #[arg(long, env = "PODIUM_ALLOW_OUTBOUND", value_name = "RANGES", value_delimiter = ',', value_parser = parse::network)]
    pub(crate) allow_outbound: Vec<IpNet>,

    /// How long a hand's video is kept after it was last asked for
    #[arg(long, env = "PODIUM_EXPORT_LIFETIME", value_name = "TIME")]
    #[arg(default_value = "7d", value_parser = parse::lifetime)]
    pub(crate) export_lifetime: std::time::Duration,

    /// A folder of SVG templates that replace the design of share cards
    #[arg(long, env = "PODIUM_CARD_TEMPLATES", value_name = "DIR")]
    pub(crate) card_templates: Option<std::path::PathBuf>,

    #[command(flatten, next_help_heading = "Games")]
    pub(crate) games: GameFlags,

    #[command(flatten, next_help_heading = "OpenID Connect")]
    pub(crate) oidc: OidcFlags,

    #[command(flatten, next_help_heading = "Rate limits")]
    pub(crate) rates: RateFlags,

    #[command(flatten, next_help_heading = "Limits on one request")]
    limits: LimitFlags,
}

impl Settings {
    pub(crate) fn api(&self) -> podium_api::Options {
        podium_api::Options {
            limits: self.limits.limits(),
            cors_origins: Some(self.cors_origins.clone())
                .filter(|origins| origins.iter().all(|origin| origin != "*")),
            trusted_proxies: self.trusted_proxies.clone(),
        }
    }
}

impl std::fmt::Debug for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Settings").field("listen", &self.listen).finish_non_exhaustive()
    }
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub(crate) enum Creators {
    Anyone,
    Accounts,
    Approved,
}

impl From<Creators> for podium_service::account::Creators {
    fn from(creators: Creators) -> Self {
        match creators {
            Creators::Anyone => Self::Anyone,
            Creators::Accounts => Self::Accounts,
            Creators::Approved => Self::Approved,
        }
    }
}
