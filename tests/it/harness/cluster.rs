//! A cluster of real processes, each with cables to its services.

use futures_util::future::join_all;

use super::services::{Postgres, Redis};
use super::{Cable, Client, Process, Storage, Table, Value};

pub struct Node {
    pub process: Process,
    pub to_database: Cable,
    pub to_redis: Cable,
    /// Missing if the journal is in the main database.
    pub to_journal: Option<Cable>,
    _storage: Storage,
}

pub struct Fleet {
    pub nodes: Vec<Node>,
    pub redis: Redis,
    pub postgres: Postgres,
    pub journal: Option<Postgres>,
    flags: Vec<&'static str>,
}

impl Fleet {
    /// The nodes start together on an empty database, with these flags of `podium serve`.
    pub async fn of(size: usize, flags: &[&'static str]) -> Self {
        Self::with_journal(None, size, flags).await
    }

    pub async fn with_journal(
        journal: Option<Postgres>,
        size: usize,
        flags: &[&'static str],
    ) -> Self {
        let (postgres, redis) = (Postgres::new(), Redis::new().await);
        let mut fleet = Self { nodes: Vec::new(), redis, postgres, journal, flags: flags.into() };
        fleet.nodes = join_all((0..size).map(|_| fleet.start(false, None))).await;
        fleet
    }

    /// One more process, with an empty data directory. The clients of a `predecessor` go to it.
    async fn start(&self, is_worker: bool, predecessor: Option<&Process>) -> Node {
        let (to_database, to_redis) =
            (Cable::to(&self.postgres.url()).await, Cable::to(&self.redis.url()).await);
        let to_journal =
            join_all(self.journal.iter().map(async |it| Cable::to(&it.url()).await)).await.pop();
        let (storage, mut flags) = (Storage::folder(), Vec::<&str>::clone(&self.flags));
        flags.extend(["--database-url", &to_database.url, "--redis-url", &to_redis.url]);
        flags.extend(to_journal.iter().flat_map(|cable| ["--journal-url", &cable.url]));
        let process = match predecessor {
            _ if is_worker => Process::work(&storage, &flags).await,
            Some(old) => old.again(&storage, &flags).await,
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

    /// The same player, at a node.
    pub fn at(&self, node: usize, player: &Client) -> Client {
        player.at(&self.visitor(node))
    }

    /// A live game between two new guests, who are at these nodes.
    pub async fn table(&self, [south, north]: [usize; 2], create: &str) -> Table {
        let guest = async |node| self.visitor(node).as_guest("Player").await;
        Table::between(&guest(south).await, &guest(north).await, create).await
    }

    /// What `/readyz` says.
    pub async fn health(&self, node: usize) -> Value {
        let response = self.visitor(node).get("/readyz").await;
        response.json().await.unwrap()
    }
}
