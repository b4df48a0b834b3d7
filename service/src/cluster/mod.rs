//! Several nodes that act as one server.
//!
//! Nodes never dial each other. Each broadcasts numbered frames of messages over Redis, or over
//! PostgreSQL while any of them is without Redis, and hears all the others'. Neither carrier
//! promises delivery, so no message is the only record of anything: a node that finds a gap has its
//! subscribers read the database again, and swaps its games with the sender afresh.
//!
//! - `carrier` moves text, `speak` makes frames, and `listen` takes them apart.
//! - `roster` says who is there, from the frames alone, so it works with either carrier down.
//! - `ask` gets an answer from one node, and `claim` keeps two from seating the same player.
//! - `orders` is what operators see and say, in the database.

mod ask;
mod carrier;
mod claim;
mod fence;
mod listen;
mod message;
pub mod orders;
mod roster;
mod signal;
mod speak;

use std::fmt;
use std::time::Duration;

use parking_lot::{Mutex, RwLock};
use redis::aio::MultiplexedConnection;
use sha2::{Digest, Sha256};
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use self::carrier::Carrier;
pub use self::carrier::RedisUrl;
pub use self::fence::{fence, signed_url};
pub(crate) use self::message::{Answer, Message, Question};
use self::roster::Roster;
pub(crate) use self::roster::Whereabouts;
pub use self::signal::{Signal, raise_all as wake_subscribers};
use crate::App;
use crate::id::NodeId;

/// How often a node is heard from, on each carrier.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// A node that has not been heard for this long is away.
const SILENCE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Settings {
    pub node: NodeId,
    /// The one that it serves on. A worker has none, and hosts no games.
    pub address: Option<String>,
    pub redis: RedisUrl,
    pub postgres_url: String,
}

pub(crate) struct Cluster {
    settings: Settings,
    /// Tells this run of the node from its others.
    pub boot: u64,
    /// Nodes are one cluster if they share this, which follows from their secret and their database's name.
    pub channel: String,
    roster: watch::Sender<Roster>,
    outbox: mpsc::UnboundedSender<Message>,
    unsent: Mutex<Option<mpsc::UnboundedReceiver<Message>>>,
    redis: RwLock<Option<MultiplexedConnection>>,
    questions: ask::State,
    claims: claim::State,
}

impl Cluster {
    pub fn new(settings: Settings, secret: &str, boot: u64) -> Self {
        let (outbox, unsent) = mpsc::unbounded_channel();
        let database = url::Url::parse(&settings.postgres_url)
            .map(|it| it.path().to_owned())
            .unwrap_or_default();
        Self {
            boot,
            channel: format!(
                "podium_{}",
                hex::encode(&Sha256::digest(format!("channel:{database}:{secret}"))[..8])
            ),
            roster: watch::Sender::default(),
            outbox,
            unsent: Mutex::new(Some(unsent)),
            redis: RwLock::default(),
            questions: ask::State::default(),
            claims: claim::State::default(),
            settings,
        }
    }

    pub fn node(&self) -> NodeId {
        self.settings.node
    }

    /// Other nodes get it after all that was sent before it, if they get it at all.
    pub fn send(&self, message: Message) {
        let _ = self.outbox.send(message);
    }

    /// `None` while Redis is down.
    pub fn redis(&self) -> Option<MultiplexedConnection> {
        self.redis.read().clone()
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings").field("node", &self.node).finish_non_exhaustive()
    }
}

/// Keeps in touch with the other nodes until `stop`, and then tells them that this one is leaving.
#[crate::boxed]
pub async fn run(app: App, stop: CancellationToken) {
    let Some(cluster) = &app.cluster else { return };
    let Some(unsent) = cluster.unsent.lock().take() else { return };
    let (heard, frames) = mpsc::unbounded_channel();
    let [(by_redis, for_redis), (by_postgres, for_postgres)] =
        Carrier::BOTH.map(|_| mpsc::unbounded_channel());
    let rest = async {
        tokio::join!(
            carrier::keep(cluster, Carrier::Redis, for_redis, heard.clone()),
            carrier::keep(cluster, Carrier::Postgres, for_postgres, heard.clone()),
            listen::listen(&app, cluster, frames),
        )
    };
    tokio::select! {
        () = speak::speak(cluster, unsent, [by_redis, by_postgres], stop) => {}
        _ = rest => {}
    }
}

/// Waits a moment for a carrier and for the other nodes' games. Do this before serving.
#[crate::boxed]
pub async fn join(app: &App) {
    /// Nodes answer a newcomer at once, so this is many round trips.
    const INTRODUCTIONS: Duration = Duration::from_millis(100);
    let Some(cluster) = &app.cluster else { return };
    let mut roster = cluster.roster.subscribe();
    let _ = tokio::time::timeout(2 * HEARTBEAT, roster.wait_for(|it| it.epoch().is_some())).await;
    tokio::time::sleep(INTRODUCTIONS).await;
    cluster.catch_up(None).await;
}

/// How a node is doing, for its operator.
#[derive(Debug, Clone, Copy)]
pub struct Health {
    pub node: NodeId,
    pub is_redis_up: bool,
    /// The other serving nodes that it hears.
    pub peers: usize,
    pub is_draining: bool,
}

/// `None` on a server that is alone.
pub fn health(app: &App) -> Option<Health> {
    let cluster = app.cluster.as_ref()?;
    let roster = cluster.roster.borrow();
    Some(Health {
        node: cluster.node(),
        is_redis_up: roster.hears(Carrier::Redis),
        peers: roster.hosts().count(),
        is_draining: roster.is_draining,
    })
}
