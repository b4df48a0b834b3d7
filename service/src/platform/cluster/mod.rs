//! The link to Redis that makes a process a node of a cluster.
//!
//! Nodes know nothing of each other. PostgreSQL holds all state, and Redis carries signals that
//! tell other nodes what to read again. A signal may be lost, so `wiring::poll` also catches
//! subscribers up.

mod signal;

use std::collections::HashMap;
use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSubSink};
use redis::{AsyncConnectionConfig, RedisResult};
use sha2::{Digest, Sha256};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

pub use self::signal::wake_subscribers;
pub(crate) use self::signal::{Receivers, Signal};
use crate::App;

/// A Redis that takes longer than this to answer is taken to be down.
const REDIS_TIMEOUT: Duration = Duration::from_millis(1500);
/// How often Redis is pinged, and how often a lost connection is retried.
const PING_INTERVAL: Duration = Duration::from_millis(500);

type BoxError = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone)]
pub struct RedisUrl(redis::Client);

impl FromStr for RedisUrl {
    type Err = &'static str;

    /// The error never repeats the URL, which may hold a password.
    fn from_str(url: &str) -> Result<Self, Self::Err> {
        redis::Client::open(url)
            .map(Self)
            .map_err(|_| "expected redis://HOST:PORT, or rediss:// for TLS")
    }
}

impl fmt::Debug for RedisUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Redis")
    }
}

#[derive(Debug, Clone)]
pub struct Settings {
    pub redis: RedisUrl,
    /// The name of the database, which separates installations that share one Redis.
    pub database: String,
}

pub(crate) struct Cluster {
    client: redis::Client,
    /// The prefix of every key and channel. It is also the name of the channel that all nodes
    /// subscribe to.
    pub prefix: String,
    connection: watch::Sender<Option<MultiplexedConnection>>,
    /// The other channels that this node subscribes to, each with the encoded signal to act on once
    /// the subscription is made.
    followed: watch::Sender<HashMap<Uuid, Arc<[u8]>>>,
}

impl Cluster {
    pub fn new(Settings { redis, database }: Settings, secret: &str) -> Self {
        let hash = Sha256::digest(format!("channel:{database}:{secret}"));
        let prefix = format!("podium_{}", hex::encode(&hash[..8]));
        Self {
            client: redis.0,
            prefix,
            connection: Default::default(),
            followed: Default::default(),
        }
    }

    /// Returns the connection to Redis, or `None` while Redis is down.
    pub fn redis(&self) -> Option<MultiplexedConnection> {
        self.connection.borrow().clone()
    }

    /// Starts or stops listening on a signal's own channel. Whenever the subscription is made, this
    /// node acts as if the signal had arrived, because it may have been sent just before.
    pub fn follow(&self, signal: &impl Signal, is_wanted: bool) {
        let Some(id) = signal.channel() else { return };
        self.followed.send_if_modified(|channels| match is_wanted {
            true => channels.insert(id, signal::encode(None, signal).into()).is_none(),
            false => channels.remove(&id).is_some(),
        });
    }

    /// Sends signals to the other nodes, without waiting to see whether they arrive.
    pub fn send(&self, app: &App, signals: &[impl Signal]) {
        let Some(mut redis) = self.redis() else { return };
        let mut pipeline = redis::pipe();
        for signal in signals {
            let channel = signal.channel().map_or(self.prefix.clone(), |id| self.channel_of(&id));
            pipeline.publish(channel, signal::encode(Some(app.process), signal));
        }
        tokio::spawn(async move { pipeline.exec_async(&mut redis).await });
    }

    /// The key whose value is the time when Redis was last found to be empty. A node that finds the
    /// key missing at start-up sets it to 0.
    pub fn emptied_key(&self) -> String {
        format!("{}:emptied", self.prefix)
    }

    fn channel_of(&self, id: &Uuid) -> String {
        format!("{}:{id}", self.prefix)
    }

    /// Connects to Redis, and acts on the signals that arrive until the connection fails.
    async fn listen(&self, app: &App) -> Result<Infallible, BoxError> {
        let (mut sink, mut messages) = with_timeout(self.client.get_async_pubsub()).await?.split();
        with_timeout(sink.subscribe(&self.prefix)).await?;
        let config = AsyncConnectionConfig::new().set_response_timeout(Some(REDIS_TIMEOUT));
        let connection =
            with_timeout(self.client.get_multiplexed_async_connection_with_config(&config)).await?;
        self.connection.send_replace(Some(connection.clone()));
        tracing::info!("connected to Redis");
        wake_subscribers(app);

        let receiving = async {
            while let Some(message) = messages.next().await {
                signal::receive(app, message.get_payload_bytes());
            }
        };
        tokio::select! {
            () = receiving => Err("the connection was closed".into()),
            error = self.keep_subscribed(app, sink, connection) => error,
        }
    }

    async fn keep_subscribed(
        &self,
        app: &App,
        mut sink: PubSubSink,
        mut connection: MultiplexedConnection,
    ) -> Result<Infallible, BoxError> {
        let mut followed = self.followed.subscribe();
        let mut subscribed = HashMap::<Uuid, Arc<[u8]>>::new();
        loop {
            let wanted = followed.borrow_and_update().clone();
            for id in subscribed.keys().filter(|id| !wanted.contains_key(id)) {
                with_timeout(sink.unsubscribe(self.channel_of(id))).await?;
            }
            for (id, message) in wanted.iter().filter(|(id, _)| !subscribed.contains_key(id)) {
                with_timeout(sink.subscribe(self.channel_of(id))).await?;
                signal::receive(app, message);
            }
            subscribed = wanted;
            with_timeout(sink.ping::<redis::Value>()).await?;
            redis::cmd("PING").exec_async(&mut connection).await?;
            let _ = timeout(PING_INTERVAL, followed.changed()).await;
        }
    }
}

async fn with_timeout<T>(step: impl Future<Output = RedisResult<T>>) -> Result<T, BoxError> {
    Ok(timeout(REDIS_TIMEOUT, step).await??)
}

/// Keeps this node connected to Redis. It never returns.
#[crate::boxed]
pub async fn run(app: App) {
    let Some(cluster) = &app.cluster else { return std::future::pending().await };
    for attempt in 0_u64.. {
        let Err(error) = cluster.listen(&app).await;
        if cluster.connection.send_replace(None).is_some() || attempt == 0 {
            tracing::warn!(%error, "Redis is unavailable; subscribers are updated once a second");
        }
        sleep(PING_INTERVAL).await;
    }
}

/// Waits briefly for the first connection to Redis. Call this before serving.
#[crate::boxed]
pub async fn connected(app: &App) {
    let Some(cluster) = &app.cluster else { return };
    let _ = timeout(REDIS_TIMEOUT, cluster.connection.subscribe().wait_for(Option::is_some)).await;
    if let Some(mut redis) = cluster.redis() {
        let _ = redis::Cmd::set_nx(cluster.emptied_key(), 0).exec_async(&mut redis).await;
    }
}

/// Whether this node is connected to Redis, or `None` if the server is not part of a cluster.
pub fn is_redis_up(app: &App) -> Option<bool> {
    Some(app.cluster.as_ref()?.connection.borrow().is_some())
}
