//! Checks on the database every second, and reads what must be kept fresh from it.

use std::time::Duration;

use anyhow::{Context, Result};
use podium_service::account::revocation;
use podium_service::db::CHECK_TIME;
use podium_service::{App, game};

use crate::cli::Storage;
use crate::store;

const INTERVAL: Duration = Duration::from_secs(1);

pub async fn keep(app: App, storage: Storage) {
    let mut last_complaint = None;
    loop {
        tokio::time::sleep(INTERVAL).await;
        let outcome = async {
            if !app.db.is_admitted() {
                store::admit(&storage, &app.db).await?;
            }
            look(&app).await
        };
        let complaint = outcome.await.err().map(|error| format!("{error:#}"));
        if app.db.set_up(complaint.is_none()) && complaint.is_none() {
            tracing::info!("the database is back");
        }
        if let Some(error) = complaint.as_ref().filter(|_| complaint != last_complaint) {
            tracing::warn!(error, "the database is unavailable; games go on");
        }
        last_complaint = complaint;
    }
}

pub async fn look(app: &App) -> Result<()> {
    tokio::time::timeout(CHECK_TIME, revocation::refresh(app))
        .await
        .context("it does not answer")??;
    // This is tried again at each look until it has worked, and says nothing about the database.
    let _ = tokio::time::timeout(CHECK_TIME, game::load_popular(app)).await;
    Ok(())
}
