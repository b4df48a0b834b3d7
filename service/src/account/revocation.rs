//! The tokens that were signed out early, held in memory and kept fresh from the database.

use std::collections::HashMap;

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::revocation::{Column, Entity, Model};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use tokio::sync::watch;
use uuid::Uuid;

use super::{Session, token};
use crate::cluster::Signal;
use crate::write::Write;
use crate::{App, Error, Result};

/// Each refresh reads this far back, for slow commits and clocks that differ between processes.
const OVERLAP: TimeDelta = TimeDelta::minutes(5);

#[derive(Default)]
pub(super) struct Revoked {
    by_subject: watch::Sender<HashMap<Uuid, Model>>,
    refreshed_at: parking_lot::Mutex<Option<DateTime<Utc>>>,
}

impl Revoked {
    /// Returns the rows that were news.
    fn learn(&self, mut rows: Vec<Model>) -> Vec<Model> {
        self.by_subject.send_if_modified(|known| {
            rows.retain(|row| {
                known.get(&row.subject).is_none_or(|old| old.generation < row.generation)
            });
            known.extend(rows.iter().map(|row| (row.subject, row.clone())));
            !rows.is_empty()
        });
        rows
    }
}

impl Session {
    /// Fails once the token has expired or been revoked.
    pub fn check(&self, app: &App) -> Result<()> {
        if self.is_among(&app.accounts.revoked.by_subject.borrow()) {
            Err(token::REVOKED)
        } else if app.clock.now() >= self.expires_at {
            Err(token::EXPIRED)
        } else {
            Ok(())
        }
    }

    /// Waits until the token expires or is revoked, and says which.
    pub async fn ended(&self, app: &App) -> Error {
        let mut revoked = app.accounts.revoked.by_subject.subscribe();
        tokio::select! {
            _ = revoked.wait_for(|revoked| self.is_among(revoked)) => token::REVOKED,
            () = app.clock.sleep_until(self.expires_at) => token::EXPIRED,
        }
    }

    fn is_among(&self, revoked: &HashMap<Uuid, Model>) -> bool {
        [self.id, self.player.0]
            .iter()
            .filter_map(|subject| revoked.get(subject))
            .any(|it| self.generation < it.generation)
    }
}

/// Commits `write`, voiding with it the tokens of a session or player below `generation`.
pub(super) async fn commit(write: Write<'_>, subject: Uuid, generation: i32) -> Result<()> {
    let app = write.app;
    let row = Model { subject, generation, revoked_at: app.clock.now() };
    store(&write, vec![row.clone()]).await?;
    write.signal(Signal::Revocation(subject, generation));
    write.commit().await?;
    copy_to_journal(app, vec![row]).await;
    Ok(())
}

/// Learns at once of a revocation that has been committed, here or on another node.
pub(crate) fn hear(app: &App, subject: Uuid, generation: i32) {
    let news = app.accounts.revoked.learn(vec![Model {
        subject,
        generation,
        revoked_at: app.clock.now(),
    }]);
    let app = app.clone();
    tokio::spawn(async move { copy_to_journal(&app, news).await });
}

async fn store(write: &Write<'_>, rows: Vec<Model>) -> Result<()> {
    let mut replace = OnConflict::column(Column::Subject);
    write
        .upsert(Entity, rows, replace.update_columns([Column::Generation, Column::RevokedAt]))
        .await
}

/// The copy is for a start while the database is down, so failing to make it fails nothing else.
async fn copy_to_journal(app: &App, rows: Vec<Model>) {
    let (Ok(journal), false) = (app.journal(), rows.is_empty()) else { return };
    let copy = async {
        let write = Write::begin_on(app, journal).await?;
        store(&write, rows).await?;
        write.commit().await
    };
    if let Err(error) = copy.await {
        tracing::warn!(%error, "could not copy revoked tokens to the journal");
    }
}

/// Learns the revocations that the journal has a copy of.
pub async fn recall(app: &App) -> Result<()> {
    app.accounts.revoked.learn(Entity::find().all(&app.journal()?.reader).await?);
    Ok(())
}

/// Learns what other processes have revoked. Call it before serving, and then every second or so.
pub async fn refresh(app: &App) -> Result<()> {
    let revoked = &app.accounts.revoked;
    let now = app.clock.now();
    let since =
        revoked.refreshed_at.lock().map_or_else(|| oldest_that_matters(now), |last| last - OVERLAP);
    let news = revoked
        .learn(Entity::find().filter(Column::RevokedAt.gte(since)).all(&app.db.reader).await?);
    copy_to_journal(app, news).await;
    *revoked.refreshed_at.lock() = Some(now);
    Ok(())
}

/// Forgets the revocations whose tokens have all expired.
pub async fn prune(app: &App) -> Result<()> {
    let cutoff = oldest_that_matters(app.clock.now());
    app.accounts.revoked.by_subject.send_if_modified(|known| {
        known.retain(|_, row| row.revoked_at >= cutoff);
        false
    });
    for db in app.journal().into_iter().chain([&app.db]) {
        Entity::delete_many().filter(Column::RevokedAt.lt(cutoff)).exec(&db.writer).await?;
    }
    Ok(())
}

fn oldest_that_matters(now: DateTime<Utc>) -> DateTime<Utc> {
    now - token::LIFETIME - TimeDelta::days(1)
}
