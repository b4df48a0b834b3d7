//! The tokens and API keys that have been revoked before they expire.
//!
//! Every process holds the whole list in memory, so that recognising a caller never waits for the
//! database. A signal brings each new revocation at once, and [`refresh`] makes up for lost
//! signals.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::revocation::{Column, Entity};
pub(crate) use podium_entity::revocation::{Kind, Model as Revocation};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use tokio::sync::watch;
use uuid::Uuid;

use super::token;
use crate::id::PlayerId;
use crate::platform::cluster::Signal;
use crate::platform::write::Write;
use crate::{App, Error, Result, Session};

/// Each refresh reads this far back, to allow for slow commits and for clocks that differ between
/// processes.
const OVERLAP: TimeDelta = TimeDelta::minutes(5);
/// Revocations of these kinds are never pruned, because they stop API keys, which never expire.
const PERMANENT: [Kind; 2] = [Kind::Deleted, Kind::Ban];

type Cache = HashMap<(Kind, Uuid), Revocation>;

#[derive(Default)]
pub(super) struct Revoked {
    cache: watch::Sender<Cache>,
    deletion_count: AtomicU64,
    refreshed_at: parking_lot::Mutex<Option<DateTime<Utc>>>,
}

pub(super) fn new(app: &App, kind: Kind, subject: Uuid) -> Revocation {
    Revocation { kind, subject, generation: 0, is_lifted: false, revoked_at: app.clock.now() }
}

/// Adds revocations to the list in memory, and returns those that were not in it yet.
fn add_to_cache(app: &App, mut rows: Vec<Revocation>) -> Vec<Revocation> {
    let key = |row: &Revocation| (row.kind, row.subject);
    app.accounts().revoked.cache.send_if_modified(|cache| {
        rows.retain(|row| cache.get(&key(row)).is_none_or(|old| old.generation < row.generation));
        cache.extend(rows.iter().map(|row| (key(row), row.clone())));
        !rows.is_empty()
    });
    for row in rows.iter().filter(|row| row.kind == Kind::Deleted) {
        app.accounts().revoked.deletion_count.fetch_add(1, Ordering::AcqRel);
        if row.revoked_at > app.clock.now() - OVERLAP {
            (app.accounts().hooks.on_deleted)(app, PlayerId(row.subject));
        }
    }
    rows
}

impl Session {
    /// Fails once the token has expired or been revoked.
    pub fn check(&self, app: &App) -> Result<()> {
        if let Some(refusal) = self.refusal(&app.accounts().revoked.cache.borrow()) {
            Err(refusal)
        } else if app.clock.now() >= self.expires_at {
            Err(token::EXPIRED)
        } else {
            Ok(())
        }
    }

    /// Waits until the token expires or is revoked, and returns the error that says which.
    #[crate::boxed]
    pub async fn ended(&self, app: &App) -> Error {
        let mut revoked = app.accounts().revoked.cache.subscribe();
        let refused = async {
            let cache = revoked.wait_for(|cache| self.refusal(cache).is_some()).await;
            cache.ok().and_then(|cache| self.refusal(&cache)).unwrap_or(token::REVOKED)
        };
        tokio::select! {
            refusal = refused => refusal,
            () = app.clock.sleep_until(self.expires_at) => token::EXPIRED,
        }
    }

    fn refusal(&self, cache: &Cache) -> Option<Error> {
        let find = |kind, subject| cache.get(&(kind, subject));
        if find(Kind::Ban, self.player.0).is_some_and(|ban| !ban.is_lifted) {
            return Some(token::BANNED);
        }
        let is_revoked = match self.generation {
            Some(own) => {
                find(Kind::SignedOut, self.id).is_some()
                    || find(Kind::SignedOutEverywhere, self.player.0)
                        .is_some_and(|it| own < it.generation)
            }
            // This is the session of an API key, which still works after its owner signs out
            // everywhere.
            None => find(Kind::Deleted, self.id).is_some(),
        };
        (is_revoked || find(Kind::Deleted, self.player.0).is_some()).then_some(token::REVOKED)
    }
}

/// Commits `write` together with some revocations, and tells every node of them.
pub(super) async fn commit(write: Write<'_>, rows: Vec<Revocation>) -> Result<()> {
    let app = write.app;
    store(&write, rows.clone()).await?;
    rows.iter().for_each(|row| write.signal(row.clone()));
    write.commit().await?;
    copy_to_journal(app, rows).await;
    Ok(())
}

/// Commits `write`, which has locked a player, together with a ban of that player or its lifting.
pub(super) async fn commit_ban(write: Write<'_>, player: PlayerId, is_lifted: bool) -> Result<()> {
    let last = Entity::find_by_id((Kind::Ban, player.0)).one(&write.txn).await?;
    let generation = last.map_or(0, |row| row.generation + 1);
    let ban = Revocation { generation, is_lifted, ..new(write.app, Kind::Ban, player.0) };
    commit(write, vec![ban]).await
}

/// Whether a player has been deleted. This needs no database, so it also works for the copies of a
/// player that live games hold.
pub fn is_deleted(app: &App, player: PlayerId) -> bool {
    app.accounts().revoked.cache.borrow().contains_key(&(Kind::Deleted, player.0))
}

/// A number that rises whenever an answer of [`is_deleted`] may have changed.
pub fn deletion_count(app: &App) -> u64 {
    app.accounts().revoked.deletion_count.load(Ordering::Acquire)
}

impl Signal for Revocation {
    const NAME: &'static str = "revocation";

    fn receive(self, app: &App) {
        let added = add_to_cache(app, vec![self]);
        let app = app.clone();
        tokio::spawn(async move { copy_to_journal(&app, added).await });
    }
}

async fn store(write: &Write<'_>, rows: Vec<Revocation>) -> Result<()> {
    let mut replace = OnConflict::columns([Column::Kind, Column::Subject]);
    replace.update_columns([Column::Generation, Column::IsLifted, Column::RevokedAt]);
    // Every node copies revocations to the journal, and a node that is behind must not overwrite a
    // newer row.
    let is_newer =
        Expr::col((Entity, Column::Generation)).lte(Expr::col(("excluded", Column::Generation)));
    write.upsert(Entity, rows, replace.action_and_where(is_newer)).await
}

/// Copies revocations to the journal, so that a server that starts while the database is down still
/// knows them. A failure is only logged.
async fn copy_to_journal(app: &App, rows: Vec<Revocation>) {
    if rows.is_empty() {
        return;
    }
    let copy = async {
        let write = Write::begin_on(app, &app.journal).await?;
        store(&write, rows).await?;
        write.commit().await
    };
    if let Err(error) = copy.await {
        tracing::warn!(%error, "could not copy revoked tokens to the journal");
    }
}

/// Loads the journal's copy of the revocations into memory.
#[crate::boxed]
pub async fn load_from_journal(app: &App) -> Result<()> {
    add_to_cache(app, Entity::find().all(&app.journal.reader).await?);
    Ok(())
}

/// Loads what other processes have revoked. Call this before serving, and then about once a second.
#[crate::boxed]
pub async fn refresh(app: &App) -> Result<()> {
    let revoked = &app.accounts().revoked;
    let now = app.clock.now();
    let wanted = match *revoked.refreshed_at.lock() {
        Some(last) => Column::RevokedAt.gte(last - OVERLAP),
        None => Column::RevokedAt.gte(retention_cutoff(now)).or(Column::Kind.is_in(PERMANENT)),
    };
    let added = add_to_cache(app, Entity::find().filter(wanted).all(&app.db.reader).await?);
    copy_to_journal(app, added).await;
    *revoked.refreshed_at.lock() = Some(now);
    Ok(())
}

/// Forgets the revocations whose tokens have all expired.
#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    let cutoff = retention_cutoff(app.clock.now());
    app.accounts().revoked.cache.send_if_modified(|cache| {
        cache.retain(|_, row| row.revoked_at >= cutoff || PERMANENT.contains(&row.kind));
        false
    });
    for db in [&app.db, &app.journal] {
        Entity::delete_many()
            .filter(Column::RevokedAt.lt(cutoff).and(Column::Kind.is_not_in(PERMANENT)))
            .exec(&db.writer)
            .await?;
    }
    Ok(())
}

fn retention_cutoff(now: DateTime<Utc>) -> DateTime<Utc> {
    now - token::LIFETIME - TimeDelta::days(1)
}
