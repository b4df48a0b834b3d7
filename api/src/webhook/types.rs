use async_graphql::{Context, Enum, ID, List, Object, SimpleObject};
use podium_service::platform::caller::Target;
use podium_service::webhook::{self, Delivery};

use crate::error::Result;
use crate::page::{connection, page_request};
use crate::scalar::DateTime;
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;

connection!(WebhookDeliveryConnection, WebhookDeliveryEdge, WebhookDelivery, |it: Delivery| (
    it.id,
    it.into()
));

/// What a webhook can be sent. A body's `type` is the same in lower case with a dot, such as `match.ended`.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "webhook::EventType")]
pub(super) enum WebhookEvent {
    /// `webhookPing`, which is sent whether or not it is chosen.
    Ping,
    /// A club has a new tournament, of either kind.
    TournamentCreated,
    /// A tournament's settings or seeds changed.
    TournamentUpdated,
    /// It started.
    TournamentStarted,
    /// A bracket went back to registration.
    TournamentStartUndone,
    /// Every place is decided.
    TournamentCompleted,
    /// A correction or an undo took that back.
    TournamentReopened,
    /// It was cancelled.
    TournamentCancelled,
    /// A stage after the first started.
    StageStarted,
    /// A stage before the last is complete.
    StageCompleted,
    /// A stage was reset, or went back to its seeding.
    StageReset,
    /// Teams registered or were added.
    TeamAdded,
    /// A team's name or roster changed, or it checked out.
    TeamUpdated,
    /// A team checked in.
    TeamCheckedIn,
    /// Teams were removed, absorbed or left out.
    TeamRemoved,
    /// A team withdrew after the start.
    TeamWithdrawn,
    /// A team was disqualified.
    TeamDisqualified,
    /// Either was undone.
    TeamReinstated,
    /// A match has both its teams, and is the next for each.
    MatchReady,
    /// Its teams were called to a station.
    MatchCalled,
    /// It started.
    MatchStarted,
    /// It has a new running score.
    MatchScored,
    /// It has its result.
    MatchEnded,
    /// That was corrected.
    MatchCorrected,
    /// It lost its play, or its forfeit.
    MatchReopened,
    /// A team disputed the result that its opponent had reported.
    MatchDisputed,
    /// A poker tournament's clock went on to a level.
    PokerLevelStarted,
    /// Its registration closed.
    PokerRegistrationClosed,
    /// Players went out.
    PokerBust,
    /// That was undone.
    PokerBustUndone,
    /// For a club: the table of one of its seasons changed.
    SeasonUpdated,
}

/// The shape of a webhook's bodies. Both are signed.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "webhook::Format")]
pub(super) enum WebhookFormat {
    /// Standard Webhooks: `type`, `timestamp` and `data`.
    Standard,
    /// A readable message for a Discord channel's webhook URL. It can't mention anyone.
    Discord,
}

/// How far a delivery has come.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "webhook::Status")]
enum WebhookDeliveryStatus {
    /// It has yet to be tried, or tried again.
    Pending,
    /// The receiver answered 2xx.
    Succeeded,
    /// It was given up: after a day, or when its webhook was disabled. It can be resent.
    Failed,
}

pub(crate) struct Webhook(pub webhook::Webhook);

impl Webhook {
    /// Lists the webhooks of a tournament or a club. Returns `None` if the caller may not manage
    /// them.
    pub async fn of(ctx: &Context<'_>, scope: Target) -> Result<Option<List<Self>>> {
        let found = webhook::list(ctx.app(), ctx.viewer()?, scope).await?;
        Ok(found.map(|all| all.into_iter().map(Self).collect()))
    }
}

/// A URL that is sent chosen events. Only those who run what it follows can see it.
#[Object]
impl Webhook {
    /// Its id.
    pub async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Where it posts.
    async fn url(&self) -> &str {
        &self.0.url
    }

    /// The shape of its bodies.
    async fn format(&self) -> WebhookFormat {
        self.0.format.into()
    }

    /// What it is sent.
    async fn events(&self) -> List<WebhookEvent> {
        self.0.events.iter().map(|&event| event.into()).collect()
    }

    /// While it is false, events are not kept for it.
    async fn is_enabled(&self) -> bool {
        self.0.disabled_reason.is_none()
    }

    /// Why it isn't.
    async fn disabled_reason(&self) -> Option<&str> {
        self.0.disabled_reason.as_deref()
    }

    /// When it was registered.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }

    /// Those of about the last 30 days, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn deliveries(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<WebhookDeliveryConnection> {
        let page = page_request(first, after)?;
        Ok(WebhookDeliveryConnection::from(webhook::deliveries(ctx.app(), &self.0, page).await?))
    }
}

/// One event on its way to one webhook.
#[derive(SimpleObject)]
pub(super) struct WebhookDelivery {
    /// It is sent as `webhook-id`, the same in every attempt.
    id: ID,
    /// What it tells of.
    event: WebhookEvent,
    /// The JSON that is sent.
    body: String,
    /// How far it has come.
    status: WebhookDeliveryStatus,
    /// The latest 50, oldest first.
    attempts: List<WebhookAttempt>,
    /// While it is pending: the earliest that it is tried next.
    next_attempt_at: Option<DateTime>,
    /// When the event happened.
    created_at: DateTime,
}

/// One try at a delivery.
#[derive(SimpleObject)]
struct WebhookAttempt {
    /// When it began.
    started_at: DateTime,
    /// How long it took.
    duration_ms: i64,
    /// The answer's HTTP status. Null if none came.
    status_code: Option<u16>,
    /// Why none came.
    problem: Option<String>,
}

impl From<Delivery> for WebhookDelivery {
    fn from(it: Delivery) -> Self {
        let attempts = it.attempts.into_iter().map(|it| WebhookAttempt {
            started_at: DateTime(it.at),
            duration_ms: it.duration_ms,
            status_code: it.status,
            problem: it.problem,
        });
        Self {
            id: it.id.into(),
            event: it.event.into(),
            body: it.body,
            status: it.status.into(),
            attempts: attempts.collect(),
            next_attempt_at: it.next_attempt_at.map(DateTime),
            created_at: DateTime(it.created_at),
        }
    }
}
