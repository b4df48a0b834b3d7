//! The `podium` command: its settings, and the wiring that joins the crates into a server.
//!
//! This is a library so that the integration tests run the same wiring as the binary.

mod admin;
mod backup;
pub mod cli;
mod config;
mod data_dir;
mod database_checks;
mod database_lock;
mod db_monitor;
mod demo;
mod file_store;
mod journal;
mod lan;
mod process;
pub mod server;
mod store;
mod tasks;
mod transfer;

use std::io::Write;

use anyhow::Result;

use crate::cli::{Cli, Command};
use crate::server::{Overrides, Server};

const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (", env!("PODIUM_COMMIT"), ")");

pub fn run(cli: Cli) -> Result<()> {
    process::start_logging(cli.log, cli.log_format);
    tokio::runtime::Runtime::new()?.block_on(run_command(cli.command))
}

async fn run_command(command: Command) -> Result<()> {
    match command {
        Command::Serve { storage, settings } => {
            let stop = process::stop_signal()?;
            let server = Server::start(&storage, &settings, Overrides::default()).await?;
            lan::announce(&server.app, &settings)?;
            server.stop_at(stop).await?;
        }
        Command::Worker { storage, settings } => {
            let stop = process::stop_signal()?;
            Server::work(&storage, &settings).await?.stop_at(stop).await?;
        }
        Command::Demo { data_dir, settings } => demo::run(data_dir, &settings).await?,
        Command::Backup { storage, to } => {
            backup::take(&storage, &to).await?;
            print(&format!("Backed up to {}.\n", to.display()))?;
        }
        Command::Migrate { storage, copy_from: Some(file) } => {
            let rows = transfer::copy(&file, &storage).await?;
            print(&format!(
                "Copied {rows} rows. Serve the same data directory with this --database-url.\n"
            ))?;
        }
        Command::Migrate { storage, copy_from: None } => {
            let applied = store::migrate_only(&storage).await?;
            let lines: String = applied.iter().map(|name| format!("Applied {name}.\n")).collect();
            print(&format!("{lines}The database is up to date.\n"))?;
        }
        Command::Schema => print(&podium_api::sdl())?,
        Command::Admin { storage, action } => print(&admin::run(&storage, action).await?)?,
    }
    Ok(())
}

/// Writes to standard output. Unlike `print!`, this doesn't panic when a pipe has been closed.
fn print(text: &str) -> std::io::Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
