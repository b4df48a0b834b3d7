use async_graphql::{Context, ID, Object, SimpleObject};
use podium_service::account::{ban, failed_jobs};
use podium_service::platform::job::table::Failed;

use super::types::{Player, PlayerPayload};
use crate::error::Result;
use crate::page::{connection, page_request};
use crate::scalar::{DateTime, target};
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;

connection!(FailedJobConnection, FailedJobEdge, FailedJob, |it: Failed| (it.id.clone(), it.into()));
connection!(BanConnection, BanEdge, Ban, |it: ban::Ban| (it.player.id, it.into()));

/// Background work whose last attempt failed.
#[derive(SimpleObject)]
struct FailedJob {
    /// Pass it to `jobRetry`. The server's log has it too.
    id: ID,
    /// What sort of work it is, such as `send_webhook`.
    kind: String,
    /// The queue that it is in.
    queue: String,
    /// What it was given, as JSON.
    payload: String,
    /// Why its last attempt failed.
    error: Option<String>,
    /// How often it has been tried.
    attempts: i32,
    /// When its last attempt failed.
    failed_at: Option<DateTime>,
    /// When it will be tried again by itself. Null once it has been given up.
    next_attempt_at: Option<DateTime>,
}

impl From<Failed> for FailedJob {
    fn from(job: Failed) -> Self {
        Self {
            kind: job.kind(),
            id: ID(job.id),
            queue: job.queue,
            payload: job.payload,
            error: job.error,
            attempts: job.attempts,
            failed_at: job.failed_at.map(DateTime),
            next_attempt_at: job.next_attempt_at.map(DateTime),
        }
    }
}

/// A job that is waiting to run again.
#[derive(SimpleObject)]
struct JobRetryPayload {
    /// Its id, which is no longer among the failed.
    retried_id: ID,
}

/// A player's ban from this server.
#[derive(SimpleObject)]
struct Ban {
    /// Who is banned.
    player: Player,
    /// Since when.
    banned_at: DateTime,
    /// Why, if the admin said.
    reason: Option<String>,
}

impl From<ban::Ban> for Ban {
    fn from(ban: ban::Ban) -> Self {
        Self { player: Player(ban.player), banned_at: DateTime(ban.at), reason: ban.reason }
    }
}

#[derive(Default)]
pub(super) struct AdminQuery;

#[Object]
impl AdminQuery {
    /// For the server's admins: the jobs whose last attempt failed, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn failed_jobs(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<FailedJobConnection>> {
        let page = page_request(first, after)?;
        Ok(Some(failed_jobs::list(ctx.app(), ctx.viewer()?, page).await?.into()))
    }

    /// For the server's admins: the bans that hold.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn bans(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<BanConnection>> {
        let page = page_request(first, after)?;
        Ok(Some(ban::list(ctx.app(), ctx.viewer()?, page).await?.into()))
    }
}

#[derive(Default)]
pub(super) struct AdminMutation;

#[Object]
impl AdminMutation {
    /// For the server's admins: has a failed job run at once, with all its attempts ahead of it.
    async fn job_retry(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From `failedJobs`.")] job_id: ID,
    ) -> Result<Option<JobRetryPayload>> {
        failed_jobs::retry(ctx.app(), ctx.viewer()?, &job_id).await?;
        Ok(Some(JobRetryPayload { retried_id: job_id }))
    }

    /// For the server's admins: stops a player's tokens and keys, and keeps them from signing in.
    async fn player_ban(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Anyone but an admin.")] player_id: ID,
        #[graphql(desc = "At most 500 characters.")] reason: Option<String>,
    ) -> Result<Option<PlayerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&player_id, "player")?;
        let player = ban::ban(ctx.app(), caller, id, reason.as_deref()).await?;
        Ok(Some(PlayerPayload { player: Player(player) }))
    }

    /// For the server's admins: lifts a ban. The player's tokens and keys work again.
    async fn player_unban(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The player.")] player_id: ID,
    ) -> Result<Option<PlayerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&player_id, "player")?;
        Ok(Some(PlayerPayload { player: Player(ban::lift(ctx.app(), caller, id).await?) }))
    }
}
