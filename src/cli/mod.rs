//! The command line. Each flag is also an environment variable.

mod games;
mod limits;
mod oidc;
mod parse;
mod settings;

use std::error::Error as _;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Parser, Subcommand, ValueEnum};
use podium_service::platform::db::Location;
use tracing_subscriber::filter::Targets;

pub use self::settings::Settings;

/// A GraphQL backend for competitive play.
#[derive(Debug, Parser)]
#[command(name = "podium", version = crate::VERSION)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// What to log: a level, or levels by module such as `warn,podium=debug`
    #[arg(
        long,
        env = "PODIUM_LOG",
        global = true,
        value_name = "FILTER",
        default_value = "warn,podium=info"
    )]
    #[arg(value_parser = parse::log_filter)]
    pub log: Targets,

    /// How to write the log
    #[arg(
        long,
        env = "PODIUM_LOG_FORMAT",
        global = true,
        value_name = "FORMAT",
        default_value = "text"
    )]
    pub log_format: LogFormat,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    /// One object on each line
    Json,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Serve the API and run the workers
    Serve {
        #[command(flatten)]
        storage: Storage,
        #[command(flatten)]
        settings: Settings,
    },
    /// Run the jobs of a cluster, and serve nothing
    Worker {
        #[command(flatten)]
        storage: Storage,
        #[command(flatten)]
        settings: Settings,
    },
    /// Serve sample tournaments, one of which plays itself out
    Demo {
        /// Where to keep the sample data [default: a temporary directory]
        // This flag ignores `PODIUM_DATA_DIR`, which would name a real server's directory.
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
        #[command(flatten)]
        settings: Settings,
    },
    /// Bring the database up to date, as `serve` does when it starts
    Migrate {
        #[command(flatten)]
        storage: Storage,
        /// Then copy a stopped server's SQLite database into the empty PostgreSQL of `--database-url`
        #[arg(long, value_name = "FILE")]
        copy_from: Option<PathBuf>,
    },
    /// Copy the data of a server on SQLite, while it runs or not
    Backup {
        #[command(flatten)]
        storage: Storage,
        /// A folder to make, which can then be served as `--data-dir`
        to: PathBuf,
    },
    /// Print the GraphQL schema
    Schema,
    /// Manage accounts, while the server runs or not
    Admin {
        #[command(flatten)]
        storage: Storage,
        #[command(subcommand)]
        action: AdminAction,
    },
}

#[derive(Debug, Subcommand)]
pub enum AdminAction {
    /// Give an account a random password, and sign it out everywhere
    ResetPassword { username: String },
    /// Let an account create tournaments under `--creators approved`
    Approve { username: String },
    /// Take that approval back
    Unapprove { username: String },
    /// Make an account an admin of the server, by its user name or its player's id
    Grant { account: String },
    /// Take that back
    Revoke { account: String },
    /// Give the identities of an OpenID Connect issuer its new URL
    MoveIdentities {
        #[arg(value_parser = parse::public_url)]
        from: url::Url,
        #[arg(value_parser = parse::public_url)]
        to: url::Url,
    },
    /// Delete the identities of an OpenID Connect issuer that is no longer used, and keep their players
    ForgetIdentities {
        #[arg(value_parser = parse::public_url)]
        issuer: url::Url,
    },
}

#[derive(Debug, Clone, Args)]
pub struct Storage {
    /// Where a lone server keeps its database, its live games and its signing key
    #[arg(
        long,
        env = "PODIUM_DATA_DIR",
        global = true,
        value_name = "DIR",
        default_value = "podium-data"
    )]
    pub data_dir: PathBuf,

    /// `postgres://…` or `sqlite://PATH` [default: SQLite in the data directory]
    #[arg(
        long,
        env = "PODIUM_DATABASE_URL",
        global = true,
        value_name = "URL",
        hide_env_values = true
    )]
    pub database_url: Option<Location>,
}

impl Storage {
    pub(crate) fn location(&self) -> Location {
        self.database_url
            .clone()
            .unwrap_or_else(|| Location::Sqlite(self.data_dir.join(crate::data_dir::DATABASE)))
    }

    /// Returns the flag to name in an error about the database.
    pub(crate) fn setting(&self) -> &'static str {
        if self.database_url.is_some() { "--database-url" } else { "--data-dir" }
    }
}

/// Describes a mistake on the command line in one line. Returns `None` if clap's "error" is really
/// the help or the version. A bad value is not repeated, because it may hold a password.
pub fn one_line(error: &clap::Error) -> Option<String> {
    let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let flag = flag.split(' ').next().unwrap_or_default();
    let setting = match flag.strip_prefix("--") {
        Some(name) => format!("{flag} (PODIUM_{})", name.replace('-', "_").to_uppercase()),
        None => flag.to_owned(),
    };
    let choices = error
        .get(ContextKind::ValidValue)
        .map(ToString::to_string)
        .filter(|choices| !choices.is_empty());
    match (error.kind(), error.source(), choices) {
        (ErrorKind::DisplayHelp | ErrorKind::DisplayVersion, ..) => None,
        (ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, ..) => None,
        (ErrorKind::ValueValidation, Some(reason), _) => Some(format!("{setting}: {reason}")),
        (ErrorKind::InvalidValue, _, Some(choices)) => {
            Some(format!("{setting}: expected one of {choices}"))
        }
        _ => {
            let text = error.to_string();
            let first_paragraph: Vec<_> =
                text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            let line = first_paragraph.join(" ");
            let words = line.trim_start_matches("error: ").split(' ');
            Some(
                words
                    .map(|word| if word.contains("://") { "(a URL)" } else { word })
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        }
    }
}
