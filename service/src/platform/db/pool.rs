//! Connections that don't wait for a PostgreSQL which is known to be down.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr, ExecResult,
    QueryResult, RuntimeErr, Statement,
};
use tokio::sync::watch;

pub type Pool = FailFast<DatabaseConnection>;
pub type Txn = FailFast<DatabaseTransaction>;

/// A pool or a transaction whose statements fail as soon as the database is known to be down.
/// Otherwise a pool would keep trying to connect until its timeout, and a transaction would wait
/// for a frozen server.
#[derive(Debug, Clone)]
pub struct FailFast<C> {
    connections: C,
    /// `None` for SQLite, which reports its own errors at once.
    is_up: Option<watch::Receiver<bool>>,
}

impl Pool {
    pub(super) fn new(connections: DatabaseConnection, is_up: &watch::Sender<bool>) -> Self {
        let is_remote = connections.get_database_backend() == DbBackend::Postgres;
        Self { connections, is_up: is_remote.then(|| is_up.subscribe()) }
    }

    pub(crate) fn wrap_transaction(&self, txn: DatabaseTransaction) -> Txn {
        FailFast { connections: txn, is_up: self.is_up.clone() }
    }
}

impl Txn {
    /// Runs slow `work` on a blocking thread, and meanwhile keeps the transaction alive with
    /// trivial queries. PostgreSQL would otherwise end the transaction for being idle.
    pub(crate) async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> crate::Result<T> {
        let mut task = tokio::task::spawn_blocking(work);
        loop {
            match tokio::time::timeout(Duration::from_millis(500), &mut task).await {
                Ok(outcome) => return outcome.map_err(crate::Error::internal),
                Err(_) => _ = self.execute_unprepared("SELECT 1").await?,
            }
        }
    }

    pub(crate) async fn rollback(self) -> Result<(), DbErr> {
        let (unless_down, txn) = self.split();
        unless_down.unless_down(txn.rollback()).await
    }

    pub(crate) fn split(self) -> (FailFast<()>, DatabaseTransaction) {
        (FailFast { connections: (), is_up: self.is_up }, self.connections)
    }
}

impl<C> FailFast<C> {
    /// Gives up on `step` as soon as the database is known to be down.
    pub(crate) async fn unless_down<T, E: From<DbErr>>(
        &self,
        step: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        let Some(mut is_up) = self.is_up.clone() else { return step.await };
        let down = async { drop(is_up.wait_for(|is_up| !is_up).await) };
        tokio::select! {
            biased;
            () = down => Err(DbErr::Conn(RuntimeErr::Internal("the database is down".into())).into()),
            outcome = step => outcome,
        }
    }
}

#[async_trait::async_trait]
impl<C: ConnectionTrait> ConnectionTrait for FailFast<C> {
    fn get_database_backend(&self) -> DbBackend {
        self.connections.get_database_backend()
    }

    async fn execute_raw(&self, statement: Statement) -> Result<ExecResult, DbErr> {
        self.unless_down(self.connections.execute_raw(statement)).await
    }

    async fn execute_unprepared(&self, sql: &str) -> Result<ExecResult, DbErr> {
        self.unless_down(self.connections.execute_unprepared(sql)).await
    }

    async fn query_one_raw(&self, statement: Statement) -> Result<Option<QueryResult>, DbErr> {
        self.unless_down(self.connections.query_one_raw(statement)).await
    }

    async fn query_all_raw(&self, statement: Statement) -> Result<Vec<QueryResult>, DbErr> {
        self.unless_down(self.connections.query_all_raw(statement)).await
    }
}

impl<C> Deref for FailFast<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.connections
    }
}

impl DerefMut for Pool {
    fn deref_mut(&mut self) -> &mut DatabaseConnection {
        &mut self.connections
    }
}
