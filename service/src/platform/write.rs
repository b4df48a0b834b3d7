//! The transaction that every change goes through.

use chrono::{DateTime, Utc};
use parking_lot::Mutex;
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ActiveModelTrait, ConnectionTrait, EntityTrait, IntoActiveModel, SqliteTransactionMode,
    TransactionOptions, TransactionTrait,
};

use super::cluster::Signal;
use super::db::{Db, ROWS_PER_STATEMENT, Txn, uninterrupted};
use super::job::{self, Job, Queue};
use crate::{App, Result};

/// A node that freezes holds a lock for at most the sum of these: its statement may wait that long for
/// the lock, and its transaction may then be idle that long, or as long leave an answer unread.
const CLUSTER_TIMEOUTS: &str =
    "SET LOCAL statement_timeout = '2500ms'; SET LOCAL tcp_user_timeout = '2500ms';
                                SET LOCAL idle_in_transaction_session_timeout = '2500ms'";

/// Dropping it undoes everything. While it is open, read through `txn` alone: waiting for a second
/// connection while holding one can starve the pool.
pub(crate) struct Write<'a> {
    pub app: &'a App,
    pub txn: Txn,
    queues: Vec<Queue>,
    announcements: Mutex<Vec<Announcement>>,
}

type Announcement = Box<dyn FnOnce(&App) + Send>;

impl<'a> Write<'a> {
    pub async fn begin(app: &'a App) -> Result<Self> {
        let write = Self::begin_on(app, &app.db).await?;
        if app.cluster.is_some() {
            write.txn.execute_unprepared(CLUSTER_TIMEOUTS).await?;
        }
        Ok(write)
    }

    /// A job that is enqueued must be of a queue in this `db`.
    pub async fn begin_on(app: &'a App, db: &Db) -> Result<Self> {
        // A SQLite transaction that reads first and locks later fails when another has written.
        let options = TransactionOptions {
            sqlite_transaction_mode: Some(SqliteTransactionMode::Immediate),
            ..Default::default()
        };
        let pool = db.writer.clone();
        let begin = uninterrupted(async move { pool.begin_with_options(options).await });
        let txn = db.writer.adopt(db.writer.guard(begin).await?);
        Ok(Self { app, txn, queues: Vec::new(), announcements: Mutex::default() })
    }

    pub async fn insert<E: EntityTrait>(
        &self,
        _: E,
        rows: impl IntoIterator<Item = E::Model>,
    ) -> Result<()>
    where
        E::Model: IntoActiveModel<E::ActiveModel>,
        E::ActiveModel: Send,
    {
        self.store::<E>(rows.into_iter().collect(), None).await
    }

    /// Inserts `rows`, and does what `on_conflict` says with those that are there already.
    pub async fn upsert<E: EntityTrait>(
        &self,
        _: E,
        rows: impl IntoIterator<Item = E::Model>,
        on_conflict: &OnConflict,
    ) -> Result<()>
    where
        E::Model: IntoActiveModel<E::ActiveModel>,
        E::ActiveModel: Send,
    {
        self.store::<E>(rows.into_iter().collect(), Some(on_conflict)).await
    }

    async fn store<E: EntityTrait>(
        &self,
        rows: Vec<E::Model>,
        on_conflict: Option<&OnConflict>,
    ) -> Result<()>
    where
        E::Model: IntoActiveModel<E::ActiveModel>,
        E::ActiveModel: Send,
    {
        let mut rows = rows.into_iter();
        while rows.len() > 0 {
            let chunk = rows
                .by_ref()
                .take(ROWS_PER_STATEMENT)
                .map(|row| row.into_active_model().reset_all());
            let mut insert = E::insert_many(chunk);
            if let Some(on_conflict) = on_conflict {
                insert = insert.on_conflict(on_conflict.clone());
            }
            insert.exec_without_returning(&self.txn).await?;
        }
        Ok(())
    }

    pub async fn enqueue(&mut self, job: &Job, run_at: DateTime<Utc>) -> Result<()> {
        self.enqueue_all(&[(job.clone(), run_at)]).await
    }

    pub async fn enqueue_all(&mut self, jobs: &[(Job, DateTime<Utc>)]) -> Result<()> {
        self.queues.extend(jobs.iter().map(|(job, _)| job.queue()));
        for jobs in jobs.chunks(ROWS_PER_STATEMENT) {
            job::table::insert(self.app, &self.txn, jobs).await?;
        }
        Ok(())
    }

    /// Has `announce` called if this is committed.
    pub fn after_commit(&self, announce: impl FnOnce(&App) + Send + 'static) {
        self.announcements.lock().push(Box::new(announce));
    }

    /// Has those who follow something woken, on every node, if this is committed.
    pub fn signal(&self, signal: Signal) {
        self.after_commit(|app| signal.raise(app));
    }

    pub async fn commit(self) -> Result<()> {
        self.commit_then(|_| ()).await
    }

    /// Commits and then calls `announce`. Once begun, both happen even if the caller goes away.
    pub async fn commit_then(self, announce: impl FnOnce(&App) + Send + 'static) -> Result<()> {
        let (app, Self { txn, queues, announcements, .. }) = (self.app.clone(), self);
        let (guard, txn) = txn.split();
        let commit = uninterrupted(async move {
            txn.commit().await?;
            announce(&app);
            announcements.into_inner().into_iter().for_each(|announce| announce(&app));
            queues.into_iter().for_each(|queue| job::bell(&app, queue).notify_one());
            Ok(())
        });
        guard.guard(commit).await
    }
}
