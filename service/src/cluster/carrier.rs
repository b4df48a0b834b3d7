//! Redis and PostgreSQL as ways to broadcast text. A node hears its own, which shows that one works.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use redis::AsyncConnectionConfig;
use redis::aio::MultiplexedConnection;
use sea_orm::sqlx::postgres::{PgListener, PgPoolOptions};
use sea_orm::sqlx::{self, PgConnection};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::time::timeout;

use super::{Cluster, HEARTBEAT};
use crate::db::postgres;

/// A carrier that brings nothing for this long, not even this node's own heartbeats, is down.
const QUIET: Duration = Duration::from_millis(1800);
/// A notification holds less than 8,000 bytes, so a longer frame goes in pieces.
const PIECE: usize = 7800;

type Fault = Box<dyn std::error::Error + Send + Sync>;
type Heard = BoxStream<'static, Result<String, Fault>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Carrier {
    Redis,
    Postgres,
}

impl Carrier {
    pub const BOTH: [Self; 2] = [Self::Redis, Self::Postgres];
}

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

enum Speaker {
    Redis(MultiplexedConnection),
    Postgres(PgConnection),
}

/// Keeps a carrier connected. What it is given to say while it is down is dropped.
pub(super) async fn keep(
    cluster: &Cluster,
    carrier: Carrier,
    mut to_say: UnboundedReceiver<String>,
    heard: UnboundedSender<(Carrier, String)>,
) {
    let mut last_complaint = String::new();
    loop {
        let fault = match timeout(QUIET, connect(cluster, carrier)).await {
            Ok(Ok((speaker, hearing))) => {
                if !std::mem::take(&mut last_complaint).is_empty() {
                    tracing::info!(?carrier, "a carrier between the nodes is back");
                }
                tokio::select! {
                    fault = speaker.say_all(cluster, &mut to_say) => fault,
                    fault = hear_all(hearing, |text| _ = heard.send((carrier, text))) => fault,
                }
            }
            Ok(Err(fault)) => fault,
            Err(elapsed) => elapsed.into(),
        };
        cluster.roster.send_modify(|roster| roster.lose(carrier));
        if carrier == Carrier::Redis {
            cluster.redis.write().take();
        }
        if std::mem::replace(&mut last_complaint, fault.to_string()).is_empty() {
            tracing::warn!(?carrier, error = last_complaint, "a carrier between the nodes is down");
        }
        tokio::time::sleep(HEARTBEAT).await;
        while to_say.try_recv().is_ok() {}
    }
}

async fn connect(cluster: &Cluster, carrier: Carrier) -> Result<(Speaker, Heard), Fault> {
    let (settings, channel) = (&cluster.settings, &cluster.channel);
    if carrier == Carrier::Redis {
        let mut subscriber = settings.redis.0.get_async_pubsub().await?;
        subscriber.subscribe(channel).await?;
        let config = AsyncConnectionConfig::new().set_response_timeout(Some(QUIET));
        let connection =
            settings.redis.0.get_multiplexed_async_connection_with_config(&config).await?;
        *cluster.redis.write() = Some(connection.clone());
        let hearing = subscriber.into_on_message().map(|message| Ok(message.get_payload()?));
        return Ok((Speaker::Redis(connection), hearing.boxed()));
    }
    // First, because it fails at once where the listener's pool would go on trying.
    let connection = postgres::connect(&settings.postgres_url).await?;
    let pool = PgPoolOptions::new()
        .max_connections(1)
        .connect_lazy_with(postgres::options(&settings.postgres_url)?);
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    listener.listen(channel).await?;
    let hearing = async_stream::try_stream! {
        let mut begun: HashMap<String, String> = HashMap::new();
        while let Some(notification) = listener.try_recv().await? {
            let Some((sender, rest)) = notification.payload().split_once(' ') else { continue };
            let Some((place, piece)) = rest.split_once(' ') else { continue };
            let earlier = begun.remove(sender).filter(|_| !place.contains('<'));
            let text = earlier.unwrap_or_default() + piece;
            if place.contains('>') { yield text } else { begun.insert(sender.to_owned(), text); }
        }
    };
    Ok((Speaker::Postgres(connection), hearing.map_err(|error: sqlx::Error| error.into()).boxed()))
}

async fn hear_all(mut hearing: Heard, hand_on: impl Fn(String)) -> Fault {
    loop {
        match timeout(QUIET, hearing.next()).await {
            Ok(Some(Ok(text))) => hand_on(text),
            Ok(Some(Err(fault))) => return fault,
            Ok(None) => return "the connection was closed".into(),
            Err(_) => return "it has gone quiet".into(),
        }
    }
}

impl Speaker {
    async fn say_all(mut self, cluster: &Cluster, to_say: &mut UnboundedReceiver<String>) -> Fault {
        while let Some(text) = to_say.recv().await {
            if let Err(fault) = self.say(cluster, &text).await {
                return fault;
            }
        }
        "the node is stopping".into()
    }

    async fn say(&mut self, cluster: &Cluster, text: &str) -> Result<(), Fault> {
        let channel = &cluster.channel;
        match self {
            Self::Redis(connection) => {
                redis::cmd("PUBLISH").arg(channel).arg(text).exec_async(connection).await?
            }
            Self::Postgres(connection) => {
                let notify = sqlx::query("SELECT pg_notify($1, piece) FROM unnest($2) AS piece");
                notify.bind(channel).bind(pieces(cluster.boot, text)).execute(connection).await?;
            }
        }
        Ok(())
    }
}

/// Each starts with its sender and its position, which has `<` for the first and `>` for the last.
fn pieces(sender: u64, mut text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let (piece, rest) = text.split_at(text.floor_char_boundary(PIECE));
        let (first, last) =
            (if pieces.is_empty() { "<" } else { "" }, if rest.is_empty() { ">" } else { "" });
        pieces.push(format!("{sender} {first}{}{last} {piece}", pieces.len()));
        text = rest;
    }
    pieces
}
