//! The transaction that every change goes through.

use std::ops::Deref;
use std::sync::atomic::Ordering;

use chrono::{DateTime, Utc};
use parking_lot::Mutex;
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ActiveModelTrait, ConnectionTrait, EntityTrait, IntoActiveModel, SqliteTransactionMode,
    TransactionOptions, TransactionTrait,
};

use super::cluster::Signal;
use super::db::{Db, ROWS_PER_STATEMENT, Txn, uninterrupted};
use super::job::{self, Job, Scheduled};
use crate::{App, Result};

/// Timeouts that limit how long a frozen node can hold a lock. The node's statement may wait 2.5 s
/// for the lock. The transaction may then be idle, or leave a response unread, for another 2.5 s.
const CLUSTER_TIMEOUTS: &str =
    "SET LOCAL statement_timeout = '2500ms'; SET LOCAL tcp_user_timeout = '2500ms';
                                SET LOCAL idle_in_transaction_session_timeout = '2500ms'";

/// A write transaction. Dropping it without a commit rolls it back. While it is open, read only
/// through `txn`, because waiting for a second connection while holding one can starve the pool.
pub(crate) struct Write<'a> {
    pub app: &'a App,
    pub txn: Txn,
    callbacks: Mutex<Vec<Callback>>,
}

type Callback = Box<dyn FnOnce(&App) + Send>;

impl<'a> Write<'a> {
    pub async fn begin(app: &'a App) -> Result<Self> {
        let write = Self::begin_on(app, &app.db).await?;
        if app.cluster.is_some() {
            write.txn.execute_unprepared(CLUSTER_TIMEOUTS).await?;
        }
        Ok(write)
    }

    /// Begins a write on `db`, which may be the journal. Any job that the write enqueues must
    /// belong to a queue in that database.
    pub async fn begin_on(app: &'a App, db: &Db) -> Result<Self> {
        // SQLite's write lock is taken at once. A transaction that read first and locked later
        // would fail if another had written in between.
        let options = TransactionOptions {
            sqlite_transaction_mode: Some(SqliteTransactionMode::Immediate),
            ..Default::default()
        };
        let pool = db.writer.clone();
        let begin = uninterrupted(async move { pool.begin_with_options(options).await });
        let txn = db.writer.wrap_transaction(db.writer.unless_down(begin).await?);
        Ok(Self { app, txn, callbacks: Mutex::default() })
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

    /// Enqueues a job that runs only if this write is committed, and never before `run_at`.
    pub async fn enqueue(&self, job: &(impl Job + Sync), run_at: DateTime<Utc>) -> Result<()> {
        self.enqueue_all(&[job.at(run_at)]).await
    }

    pub async fn enqueue_all(&self, jobs: &[Scheduled]) -> Result<()> {
        for jobs in jobs.chunks(ROWS_PER_STATEMENT) {
            job::table::insert(self.app, &self.txn, jobs).await?;
        }
        for queue in jobs.iter().map(|job| job.queue) {
            self.after_commit(move |app| job::notifier(app, queue).notify_one());
        }
        Ok(())
    }

    /// Calls `callback` if and when this write is committed.
    pub fn after_commit(&self, callback: impl FnOnce(&App) + Send + 'static) {
        self.callbacks.lock().push(Box::new(callback));
    }

    /// Delivers a signal to every node, this one included, if and when this write is committed.
    pub fn signal(&self, signal: impl Signal) {
        self.after_commit(|app| signal.broadcast(app));
    }

    /// Calls `callback` if and when this write is committed, ahead of the other callbacks.
    pub fn first_after_commit(&self, callback: impl FnOnce(&App) + Send + 'static) {
        self.callbacks.lock().insert(0, Box::new(callback));
    }

    /// Commits and then runs the callbacks. Once the commit has begun, both steps finish even if
    /// the request is dropped.
    pub async fn commit(self) -> Result<()> {
        let app = self.app.clone();
        let callbacks = self.callbacks.into_inner();
        let (connection, txn) = self.txn.split();
        let commit = uninterrupted(async move {
            let outcome = txn.commit().await;
            app.commits.fetch_add(1, Ordering::SeqCst);
            outcome?;
            callbacks.into_iter().for_each(|callback| callback(&app));
            Ok(())
        });
        connection.unless_down(commit).await
    }
}

/// A write that its holder either began, or has joined as the follower of some news.
pub(crate) enum WriteRef<'a> {
    Owned(Write<'a>),
    Joined(&'a Write<'a>),
}

impl WriteRef<'_> {
    /// Commits a write that is owned. A joined write is committed later, by whoever began it.
    pub async fn finish(self) -> Result<()> {
        match self {
            Self::Owned(write) => write.commit().await,
            Self::Joined(_) => Ok(()),
        }
    }
}

impl<'a> Deref for WriteRef<'a> {
    type Target = Write<'a>;

    fn deref(&self) -> &Write<'a> {
        match self {
            Self::Owned(write) => write,
            Self::Joined(write) => write,
        }
    }
}
