//! A cluster of real processes, each of which reaches PostgreSQL and Redis through its own
//! [`FaultProxy`]s.

use futures_util::future::join_all;

use super::services::{Postgres, Redis};
use super::{Client, FaultProxy, Process, Storage, Table, Value};

pub struct Node {
    pub process: Process,
    pub to_database: FaultProxy,
    pub to_redis: FaultProxy,
    /// `None` if the journal is in the main database.
    pub to_journal: Option<FaultProxy>,
    _storage: Storage,
}

pub struct TestCluster {
    pub nodes: Vec<Node>,
    pub redis: Redis,
    pub postgres: Postgres,
    pub journal: Option<Postgres>,
    flags: Vec<&'static str>,
}

impl TestCluster {
    /// Starts `size` nodes at once on an empty database, with these flags of `podium serve`.
    pub async fn of(size: usize, flags: &[&'static str]) -> Self {
        Self::with_journal(None, size, flags).await
    }

    pub async fn with_journal(
        journal: Option<Postgres>,
        size: usize,
        flags: &[&'static str],
    ) -> Self {
        let postgres = Postgres::new();
        let redis = Redis::new().await;
        let mut cluster = Self { nodes: Vec::new(), redis, postgres, journal, flags: flags.into() };
        cluster.nodes = join_all((0..size).map(|_| cluster.start(false, None))).await;
        cluster
    }

    /// Starts one more process, with an empty data directory. If there is a `predecessor`, its
    /// clients call the new process from now on.
    async fn start(&self, is_worker: bool, predecessor: Option<&Process>) -> Node {
        let to_database = FaultProxy::to(&self.postgres.url()).await;
        let to_redis = FaultProxy::to(&self.redis.url()).await;
        let to_journal =
            join_all(self.journal.iter().map(async |it| FaultProxy::to(&it.url()).await))
                .await
                .pop();
        let storage = Storage::folder();
        let mut flags = Vec::<&str>::clone(&self.flags);
        flags.extend(["--database-url", &to_database.url, "--redis-url", &to_redis.url]);
        flags.extend(to_journal.iter().flat_map(|proxy| ["--journal-url", &proxy.url]));
        let process = match predecessor {
            _ if is_worker => Process::work(&storage, &flags).await,
            Some(old) => old.serve_again(&storage, &flags).await,
            None => Process::serve(&storage, &flags).await,
        };
        Node { process, to_database, to_redis, to_journal, _storage: storage }
    }

    pub async fn worker(&self) -> Node {
        self.start(true, None).await
    }

    /// Replaces a node that has stopped with one that has an empty disk.
    pub async fn replace(&mut self, node: usize) {
        self.nodes[node] = self.start(false, Some(&self.nodes[node].process)).await;
    }

    pub fn visitor(&self, node: usize) -> Client {
        self.nodes[node].process.visitor()
    }

    /// Returns a client for `player` that calls the given node.
    pub fn at(&self, node: usize, player: &Client) -> Client {
        player.at(&self.visitor(node))
    }

    /// Starts a live game between two new guests, who call the given nodes.
    pub async fn table(&self, [south, north]: [usize; 2], create: &str) -> Table {
        let guest = async |node| self.visitor(node).as_guest("Player").await;
        Table::between(&guest(south).await, &guest(north).await, create).await
    }

    /// The body of a node's `/readyz` response.
    pub async fn health(&self, node: usize) -> Value {
        let response = self.visitor(node).get("/readyz").await;
        response.json().await.unwrap()
    }
}
