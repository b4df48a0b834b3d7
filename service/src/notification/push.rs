//! Web Push: messages encrypted for a browser (RFC 8291), and sent through its push service (RFC
//! 8030).

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use chrono::TimeDelta;
use p256::PublicKey;
use podium_entity::notification;
use podium_entity::push_subscription::{Column, Entity, Model};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ActiveEnum, ColumnTrait, EntityTrait, QueryFilter, QueryOrder};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::encryption::{BrowserKeys, encrypt};
pub use super::vapid::public_key;
use super::{Kind, Notification, vapid};
use crate::account::{self, SignedOutEverywhere};
use crate::id::{NotificationId, PlayerId, PushId};
use crate::platform::job::{self, Job, Queue};
use crate::platform::outbound::{self, HttpSender, Request, Response};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

/// The most subscriptions that a player can have. One more replaces the oldest.
const MAX_BROWSERS: usize = 10;
const MAX_ATTEMPTS: i32 = 6;
/// How long a push service keeps a message for a browser that is offline.
const TIME_TO_LIVE: TimeDelta = TimeDelta::hours(12);
/// How long a push service keeps an urgent message, which asks the player to act now.
const URGENT_TIME_TO_LIVE: TimeDelta = TimeDelta::minutes(15);

/// Subscribes a browser to the caller's notifications. A browser belongs to the player who
/// subscribed with it last. Sending the same subscription again changes nothing.
#[crate::boxed]
pub async fn subscribe(
    app: &App,
    caller: &Caller,
    endpoint: &str,
    p256dh: &str,
    auth: &str,
) -> Result<()> {
    let session = caller.signed_in()?;
    let endpoint = outbound::check_url(app, "endpoint", endpoint)?;
    let p256dh = p256dh.to_owned();
    let auth = auth.to_owned();
    let row = Model { id: app.new_id(), player_id: session.player, endpoint, p256dh, auth };
    browser_keys(&row)?;

    // An unchanged subscription keeps its id, because queued pushes refer to it by that id.
    let known =
        Entity::find().filter(Column::Endpoint.eq(&row.endpoint)).one(&app.db.reader).await?;
    if known.is_some_and(|known| Model { id: row.id, ..known } == row) {
        return Ok(());
    }

    let write = Write::begin(app).await?;
    account::lock_player(&write, session).await?;
    let mut overwrite = OnConflict::column(Column::Endpoint);
    overwrite.update_columns([Column::Id, Column::PlayerId, Column::P256dh, Column::Auth]);
    write.upsert(Entity, [row], &overwrite).await?;
    let own = Entity::find()
        .filter(Column::PlayerId.eq(session.player))
        .order_by_desc(Column::Id)
        .all(&write.txn)
        .await?;
    let oldest = own.iter().skip(MAX_BROWSERS).map(|row| row.id);
    Entity::delete_many().filter(Column::Id.is_in(oldest)).exec(&write.txn).await?;
    write.commit().await
}

#[crate::boxed]
pub async fn unsubscribe(app: &App, caller: &Caller, endpoint: &str) -> Result<()> {
    let player = caller.signed_in()?.player;
    let write = Write::begin(app).await?;
    let endpoint = url::Url::parse(endpoint).map(String::from).unwrap_or_default();
    Entity::delete_many()
        .filter(Column::PlayerId.eq(player))
        .filter(Column::Endpoint.eq(endpoint))
        .exec(&write.txn)
        .await?;
    write.commit().await
}

/// Ends the pushes to every browser of a player.
pub(crate) async fn signed_out_everywhere(
    write: &Write<'_>,
    &SignedOutEverywhere(player): &SignedOutEverywhere,
) -> Result<()> {
    Entity::delete_many().filter(Column::PlayerId.eq(player)).exec(&write.txn).await?;
    Ok(())
}

fn browser_keys(row: &Model) -> Result<BrowserKeys> {
    let decode = |text: &str| {
        BASE64.decode(text.trim_end_matches('=').replace('+', "-").replace('/', "_")).ok()
    };
    let key = decode(&row.p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
    let auth = decode(&row.auth).and_then(|bytes| <[u8; 16]>::try_from(bytes).ok());
    let bad_key = || Error::invalid("p256dh", "must be the subscription's P-256 key, in base64url");
    let bad_auth =
        || Error::invalid("auth", "must be the subscription's 16-byte secret, in base64url");
    Ok(BrowserKeys {
        public: key.ok_or_else(bad_key)?.to_sec1_bytes(),
        auth: auth.ok_or_else(bad_auth)?,
    })
}

/// Enqueues one job for each notification and each of its recipient's browsers.
pub(super) async fn enqueue(write: &Write<'_>, rows: &[notification::Model]) -> Result<()> {
    let browsers =
        Entity::find().filter(Column::PlayerId.is_in(rows.iter().map(|row| row.player_id)));
    for browser in browsers.all(&write.txn).await? {
        for row in rows.iter().filter(|row| row.player_id == browser.player_id) {
            let job = SendPush { browser: browser.id, notification: row.id, failures: 0 };
            write.enqueue(&job, write.app.clock.now()).await?;
        }
    }
    Ok(())
}

/// The job that runs [`send`].
#[derive(Debug, Serialize, Deserialize)]
pub struct SendPush {
    pub browser: PushId,
    pub notification: NotificationId,
    pub failures: i32,
}

impl Job for SendPush {
    const KIND: &'static str = "push";
    const QUEUE: Queue = Queue::Push;
}

/// Sends one notification to one browser, unless the notification has been read or is stale. If the
/// push service says that the endpoint is gone, the subscription is deleted.
#[crate::boxed]
pub async fn send(
    app: &App,
    sender: &dyn HttpSender,
    browser: PushId,
    id: NotificationId,
    failures: i32,
) -> Result<()> {
    let unread =
        notification::Entity::find_by_id(id).filter(notification::Column::ReadAt.is_null());
    let found = Entity::find_by_id(browser)
        .one(&app.db.reader)
        .await?
        .zip(unread.one(&app.db.reader).await?);
    let Some((subscription, row)) = found else { return Ok(()) };
    let notification = Notification::of(row)?;
    if time_left(app, &notification) <= TimeDelta::zero()
        || is_replaced(app, subscription.player_id, &notification).await?
    {
        return Ok(());
    }
    let mut request = request(app, &subscription, &notification).await?;
    let mut answer = sender.post(request.clone()).await;
    // Apple's service has been reported to refuse topics that RFC 8030 allows.
    if answer.reason.as_ref().is_some_and(|it| it.contains("BadWebPushTopic")) {
        request.headers.retain(|(name, _)| *name != "topic");
        answer = sender.post(request).await;
    }
    match answer {
        Response { status: Some(404 | 410), .. } => {
            let write = Write::begin(app).await?;
            Entity::delete_by_id(browser).exec(&write.txn).await?;
            write.commit().await
        }
        Response { status: None | Some(429 | 500..), .. } if failures + 1 < MAX_ATTEMPTS => {
            let job = SendPush { browser, notification: id, failures: failures + 1 };
            job::schedule(app, job.at(answer.retry_at(app, failures + 1))).await
        }
        _ if answer.is_success() => Ok(()),
        _ => {
            tracing::warn!(
                status = answer.status,
                reason = answer.reason.or(answer.problem),
                contact = vapid::contact(app),
                "a push was not delivered; if its token was refused, check --push-contact"
            );
            Ok(())
        }
    }
}

/// The Web Push topic of an urgent notification, or `None` if it is not urgent. A later push with
/// the same topic replaces an earlier one.
fn urgent_topic(notification: &Notification) -> Option<String> {
    let subject = match notification.kind {
        Kind::MatchReady | Kind::MatchCalled => "match",
        Kind::ResultProposed | Kind::ResultDisputed => "result",
        Kind::CheckInOpen => "check-in",
        _ => return None,
    };
    let facts = &notification.facts;
    // An organiser is told of every match's disputes, and one must not replace another.
    let about = facts.r#match.filter(|_| subject == "result").map(|id| id.to_string());
    Some(format!("{subject}:{}", about.unwrap_or(facts.tournament.as_ref()?.id.to_string())))
}

fn time_left(app: &App, notification: &Notification) -> TimeDelta {
    let life =
        if urgent_topic(notification).is_some() { URGENT_TIME_TO_LIVE } else { TIME_TO_LIVE };
    (notification.created_at + life - app.clock.now()).min(life)
}

/// Whether a later notification has the same urgent topic. If so, a retry of this notification must
/// not be sent, because it would replace the later one.
async fn is_replaced(app: &App, player: PlayerId, notification: &Notification) -> Result<bool> {
    let Some(topic) = urgent_topic(notification) else { return Ok(false) };
    let later = notification::Entity::find()
        .filter(notification::Column::PlayerId.eq(player))
        .filter(notification::Column::CreatedAt.gte(notification.created_at))
        .filter(notification::Column::Sequence.gt(notification.sequence));
    let later = later.all(&app.db.reader).await?.into_iter().flat_map(Notification::of);
    Ok(later.filter_map(|it| urgent_topic(&it)).any(|it| it == topic))
}

async fn request(app: &App, subscription: &Model, notification: &Notification) -> Result<Request> {
    let facts = &notification.facts;
    let topic = urgent_topic(notification);
    let message = json!({
        "id": notification.id.to_string(),
        "tag": topic.clone().unwrap_or(notification.id.to_string()),
        "kind": notification.kind.to_value().to_uppercase(),
        "text": notification.text(),
        "url": notification.url(app),
        "tournamentName": facts.tournament.as_ref().map(|it| &it.name),
        "teamName": facts.team.as_ref().map(|it| &it.name),
        "opponentName": facts.opponent.as_ref().map(|it| &it.name),
        "playerName": facts.player.as_ref().map(|it| &it.name),
        "stationName": facts.station,
        "handTitle": facts.hand_title,
        "leftOutReason": facts.reason.map(|it| it.to_value().to_uppercase()),
    });
    let keys = browser_keys(subscription)?;
    let body = encrypt(&serde_json::to_vec(&message)?, &keys).map_err(Error::internal)?;
    let mut headers = vec![
        ("authorization", vapid::authorization(app, &subscription.endpoint).await?),
        ("content-encoding", "aes128gcm".to_owned()),
        ("content-type", "application/octet-stream".to_owned()),
        ("ttl", time_left(app, notification).num_seconds().max(0).to_string()),
    ];
    if let Some(topic) = topic {
        // The push service can read this header, so the topic is hashed. The header may have at
        // most 32 characters.
        let hash = Sha256::new().chain_update(keys.auth).chain_update(topic).finalize();
        headers.extend([("urgency", "high".to_owned()), ("topic", BASE64.encode(&hash[..24]))]);
    }
    Ok(Request { url: subscription.endpoint.clone(), headers, body })
}
