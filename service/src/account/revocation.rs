//! The tokens that were signed out early, held in memory and kept fresh from the database.

use std::collections::HashMap;

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::revocation::{Column, Entity, Model};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use tokio::sync::watch;
use uuid::Uuid;

use super::{Session, token};
use crate::id::PlayerId;
use crate::platform::cluster::Signal;
use crate::platform::write::Write;
use crate::{App, Error, Result, game};

/// Each refresh reads this far back, for slow commits and clocks that differ between processes.
const OVERLAP: TimeDelta = TimeDelta::minutes(5);

/// Voids every token of a session.
pub(super) const SIGNED_OUT: i32 = i32::MAX;
/// A row whose generation is from this to below [`SIGNED_OUT`] is never forgotten, because what it
/// stops never expires: a key that was revoked, a player who was deleted, or a ban.
pub(super) const LASTING: i32 = 1 << 30;

#[derive(Default)]
pub(super) struct Revoked {
    by_subject: watch::Sender<HashMap<Uuid, Model>>,
    refreshed_at: parking_lot::Mutex<Option<DateTime<Utc>>>,
}

/// Returns the rows that were news.
fn learn(app: &App, mut rows: Vec<Model>) -> Vec<Model> {
    app.accounts.revoked.by_subject.send_if_modified(|known| {
        rows.retain(|row| {
            known.get(&row.subject).is_none_or(|old| old.generation < row.generation)
        });
        known.extend(rows.iter().map(|row| (row.subject, row.clone())));
        !rows.is_empty()
    });
    let is_new = |row: &&Model| is_lasting(row) && row.revoked_at > app.clock.now() - OVERLAP;
    rows.iter().filter(is_new).for_each(|row| game::unseat(app, PlayerId(row.subject)));
    rows
}

impl Session {
    /// Fails once the token has expired or been revoked.
    pub fn check(&self, app: &App) -> Result<()> {
        if let Some(refusal) = self.refusal(&app.accounts.revoked.by_subject.borrow()) {
            Err(refusal)
        } else if app.clock.now() >= self.expires_at {
            Err(token::EXPIRED)
        } else {
            Ok(())
        }
    }

    /// Waits until the token expires or is revoked, and says which.
    #[crate::boxed]
    pub async fn ended(&self, app: &App) -> Error {
        let mut revoked = app.accounts.revoked.by_subject.subscribe();
        let refused = async {
            let known = revoked.wait_for(|known| self.refusal(known).is_some()).await;
            known.ok().and_then(|known| self.refusal(&known)).unwrap_or(token::REVOKED)
        };
        tokio::select! {
            refusal = refused => refusal,
            () = app.clock.sleep_until(self.expires_at) => token::EXPIRED,
        }
    }

    fn refusal(&self, revoked: &HashMap<Uuid, Model>) -> Option<Error> {
        if revoked.get(&ban_of(self.player)).is_some_and(|ban| ban.generation % 2 == 0) {
            return Some(token::BANNED);
        }
        self.is_among(revoked).then_some(token::REVOKED)
    }

    fn is_among(&self, revoked: &HashMap<Uuid, Model>) -> bool {
        let is_outdated = |it: &Model| self.generation.is_some_and(|own| own < it.generation);
        revoked.contains_key(&self.id) || revoked.get(&self.player.0).is_some_and(is_outdated)
    }
}

/// Commits `write`, voiding with it the tokens of a session or player below `generation`.
pub(super) async fn commit(write: Write<'_>, subject: Uuid, generation: i32) -> Result<()> {
    commit_all(write, vec![(subject, generation)]).await
}

pub(super) async fn commit_all(write: Write<'_>, voided: Vec<(Uuid, i32)>) -> Result<()> {
    let (app, revoked_at) = (write.app, write.app.clock.now());
    let row = |(subject, generation)| Model { subject, generation, revoked_at };
    let rows: Vec<_> = voided.into_iter().map(row).collect();
    store(&write, rows.clone()).await?;
    rows.iter().for_each(|row| write.signal(Signal::Revocation(row.subject, row.generation)));
    write.commit().await?;
    copy_to_journal(app, rows).await;
    Ok(())
}

/// Commits `write`, which has locked a player, and with it bans them or else lifts their ban. The
/// ban's generation rises each time, and is even while it holds.
pub(super) async fn commit_ban_toggled(write: Write<'_>, player: PlayerId) -> Result<()> {
    let last = Entity::find_by_id(ban_of(player)).one(&write.txn).await?;
    commit(write, ban_of(player), last.map_or(LASTING, |row| row.generation + 1)).await
}

/// A subject that is no other's: no id has these version bits.
fn ban_of(player: PlayerId) -> Uuid {
    Uuid::from_u128(!player.0.as_u128())
}

pub(crate) fn is_void_for_good(app: &App, player: PlayerId) -> bool {
    app.accounts.revoked.by_subject.borrow().get(&player.0).is_some_and(is_lasting)
}

fn is_lasting(row: &Model) -> bool {
    (LASTING..SIGNED_OUT).contains(&row.generation)
}

fn lasting() -> Expr {
    Column::Generation.between(LASTING, SIGNED_OUT - 1)
}

/// Learns at once of a revocation that has been committed, here or on another node.
pub(crate) fn hear(app: &App, subject: Uuid, generation: i32) {
    let news = learn(app, vec![Model { subject, generation, revoked_at: app.clock.now() }]);
    let app = app.clone();
    tokio::spawn(async move { copy_to_journal(&app, news).await });
}

async fn store(write: &Write<'_>, rows: Vec<Model>) -> Result<()> {
    let mut replace = OnConflict::column(Column::Subject);
    replace.update_columns([Column::Generation, Column::RevokedAt]);
    // Every node copies to the journal what it has heard, and one may be behind the others.
    let is_newer =
        Expr::col((Entity, Column::Generation)).lte(Expr::col(("excluded", Column::Generation)));
    write.upsert(Entity, rows, replace.action_and_where(is_newer)).await
}

/// The copy is for a start while the database is down, so failing to make it fails nothing else.
async fn copy_to_journal(app: &App, rows: Vec<Model>) {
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

/// Learns the revocations that the journal has a copy of.
#[crate::boxed]
pub async fn recall(app: &App) -> Result<()> {
    learn(app, Entity::find().all(&app.journal.reader).await?);
    Ok(())
}

/// Learns what other processes have revoked. Call it before serving, and then every second or so.
#[crate::boxed]
pub async fn refresh(app: &App) -> Result<()> {
    let revoked = &app.accounts.revoked;
    let now = app.clock.now();
    let wanted = match *revoked.refreshed_at.lock() {
        Some(last) => Column::RevokedAt.gte(last - OVERLAP),
        None => Column::RevokedAt.gte(oldest_that_matters(now)).or(lasting()),
    };
    let news = learn(app, Entity::find().filter(wanted).all(&app.db.reader).await?);
    copy_to_journal(app, news).await;
    *revoked.refreshed_at.lock() = Some(now);
    Ok(())
}

/// Forgets the revocations whose tokens have all expired.
#[crate::boxed]
pub async fn prune(app: &App) -> Result<()> {
    let cutoff = oldest_that_matters(app.clock.now());
    app.accounts.revoked.by_subject.send_if_modified(|known| {
        known.retain(|_, row| row.revoked_at >= cutoff || is_lasting(row));
        false
    });
    for db in [&app.db, &app.journal] {
        Entity::delete_many()
            .filter(Column::RevokedAt.lt(cutoff).and(lasting().not()))
            .exec(&db.writer)
            .await?;
    }
    Ok(())
}

fn oldest_that_matters(now: DateTime<Utc>) -> DateTime<Utc> {
    now - token::LIFETIME - TimeDelta::days(1)
}
