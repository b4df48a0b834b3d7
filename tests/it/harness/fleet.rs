//! A cluster of real processes.

use futures_util::future::join_all;
use reqwest::Method;

use super::services::{Postgres, Redis};
use super::{Client, Process, Storage, Value, eventually, podium};

pub struct Node {
    pub process: Process,
    storage: Storage,
}

pub struct Fleet {
    pub nodes: Vec<Node>,
    pub redis: Redis,
    pub postgres: Postgres,
    flags: Vec<String>,
}

impl Fleet {
    /// The nodes start together on an empty database, with these flags of `podium serve`.
    pub async fn of(size: usize, flags: &[&str]) -> Self {
        let (postgres, redis) = (Postgres::new(), Redis::new().await);
        let urls =
            ["--database-url".to_owned(), postgres.url(), "--redis-url".to_owned(), redis.url()];
        let flags = flags.iter().map(ToString::to_string).chain(urls).collect();
        let mut fleet = Self { nodes: Vec::new(), redis, postgres, flags };
        fleet.nodes = join_all((0..size).map(|_| fleet.newcomer())).await;
        fleet.until_whole().await;
        fleet
    }

    fn flags(&self) -> Vec<&str> {
        self.flags.iter().map(String::as_str).collect()
    }

    /// One more node, with an empty data directory.
    pub async fn newcomer(&self) -> Node {
        let storage = Storage::folder();
        Node { process: Process::serve(&storage, &self.flags()).await, storage }
    }

    pub async fn worker(&self) -> Node {
        let storage = Storage::folder();
        Node { process: Process::work(&storage, &self.flags()).await, storage }
    }

    /// Starts a node that has stopped, on the data directory that it had.
    pub async fn revive(&mut self, node: usize) {
        let Node { process, storage } = &self.nodes[node];
        self.nodes[node].process = process.again(storage, &self.flags()).await;
    }

    pub fn visitor(&self, node: usize) -> Client {
        self.nodes[node].process.visitor()
    }

    /// The same player, at a node.
    pub fn at(&self, node: usize, player: &Client) -> Client {
        player.at(&self.visitor(node))
    }

    /// What `/readyz` says.
    pub async fn health(&self, node: usize) -> Value {
        self.visitor(node)
            .request(Method::GET, "/readyz")
            .send()
            .await
            .unwrap()
            .json()
            .await
            .unwrap()
    }

    pub async fn until_whole(&self) {
        for node in 0..self.nodes.len() {
            eventually("each node hears the others", async || {
                self.health(node).await["peers"] == self.nodes.len() - 1
            })
            .await;
        }
    }

    /// What `podium admin` prints, or its complaint.
    pub async fn admin(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = podium(["admin", "--database-url", &self.postgres.url()]);
        let output = command.args(arguments).output().await.unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }
}
