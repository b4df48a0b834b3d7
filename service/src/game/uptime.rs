//! Tracks outages, so that nobody loses on time while they were unable to move.
//!
//! Each server writes a heartbeat to the journal's one `uptime` row every second. The heartbeat
//! restarts every game's countdowns if the server has just started, if it knows of a request that
//! was refused because the journal failed, or if no server has written a heartbeat for `MAX_GAP`.
//! The row also tells all nodes when one of them is without Redis, and so can't report who is
//! connected.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use parking_lot::Mutex;
use podium_entity::journal::uptime::{Entity, Model};
use sea_orm::{EntityTrait, Statement};

use super::request::{self, Message};
use super::{Countdowns, journal};
use crate::platform::cluster;
use crate::{App, Clock, Error, Result};

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
/// A longer gap than this between two heartbeats counts as an outage.
const MAX_GAP: TimeDelta = TimeDelta::seconds(3);

const HEARTBEAT_SQL: &str = "
    INSERT INTO uptime (id, checked_at, resumed_at, redis_missed_at) VALUES (1, $1, $2, $3)
    ON CONFLICT (id) DO UPDATE SET
        checked_at = CASE WHEN uptime.checked_at > $1 THEN uptime.checked_at ELSE $1 END,
        resumed_at = CASE WHEN $4 OR uptime.checked_at < $5 THEN $2 ELSE uptime.resumed_at END,
        redis_missed_at = coalesce($3, uptime.redis_missed_at)
    RETURNING *";

#[derive(Default)]
pub(super) struct Uptime(Mutex<UptimeState>);

#[derive(Default)]
struct UptimeState {
    row: Model,
    /// False in a worker process, and once a server is stopping.
    takes_moves: bool,
    is_any_node_without_redis: bool,
    is_failing: bool,
    /// How many outages this process has had or been told of.
    outages: u64,
    /// How many of `outages` a heartbeat has accounted for.
    reported: u64,
}

/// Returns the timeouts and starting times from which every game's deadlines are calculated.
pub fn countdowns(app: &App) -> Countdowns {
    let UptimeState { row, is_any_node_without_redis, .. } = &*app.games().uptime.0.lock();
    let absence_since = row.resumed_at.max(row.redis_missed_at.unwrap_or_default());
    Countdowns {
        timeouts: app.games().timeouts,
        since: row.resumed_at,
        absence_since: (!is_any_node_without_redis).then_some(absence_since),
    }
}

/// Whether a player could have moved right up to `deadline`.
pub(super) fn was_up_until(app: &App, deadline: DateTime<Utc>) -> bool {
    let state = app.games().uptime.0.lock();
    let is_up_here = state.takes_moves && Clock::system().now() < state.row.checked_at + MAX_GAP;
    state.outages == state.reported && (is_up_here || deadline <= state.row.checked_at)
}

/// Returns false from a failure of the journal until the next successful heartbeat.
pub fn is_journal_working(app: &App) -> bool {
    !app.games().uptime.0.lock().is_failing
}

/// Makes the next heartbeat restart every countdown. Until then, this process enforces no deadline.
pub(crate) fn restart_countdowns(app: &App) {
    app.games().uptime.0.lock().outages += 1;
}

/// Whether any node has been without Redis in the last few seconds.
pub(crate) fn is_any_node_without_redis(app: &App) -> bool {
    app.games().uptime.0.lock().is_any_node_without_redis
}

pub(super) fn takes_moves(app: &App) -> bool {
    app.games().uptime.0.lock().takes_moves
}

/// Stops this process's heartbeats, so that the time until a server is back counts as an outage.
/// Call this when the server is about to stop taking moves.
pub fn suspend_deadlines(app: &App) {
    app.games().uptime.0.lock().takes_moves = false;
}

/// Records that the journal has failed, and returns the error for the caller. The error is
/// `UNAVAILABLE` whatever the cause, even a full disk.
pub(super) fn note_failure(app: &App, error: Error) -> Error {
    if !std::mem::replace(&mut app.games().uptime.0.lock().is_failing, true) {
        tracing::warn!(%error, "the journal is unavailable; moves are refused");
    }
    restart_countdowns(app);
    Error::unavailable(format!("the journal failed: {error}"))
}

pub(super) async fn begin(app: &App, takes_moves: bool) -> Result<()> {
    *app.games().uptime.0.lock() =
        UptimeState { takes_moves, outages: 1, ..UptimeState::default() };
    heartbeat(app).await
}

pub(super) async fn run_heartbeat(app: &App) {
    loop {
        tokio::time::sleep(HEARTBEAT_INTERVAL).await;
        let before = countdowns(app);
        let was_working = is_journal_working(app);
        let outcome = app.journal.within(journal::TIMEOUT, heartbeat(app)).await;
        app.journal.record_health(outcome.is_ok());
        match outcome {
            Ok(()) if !was_working => tracing::info!("the journal is back"),
            Ok(()) => {}
            Err(error) => drop(note_failure(app, error)),
        }
        let after = countdowns(app);
        let checked_at = app.games().uptime.0.lock().row.checked_at;
        // While games can't be played, players also can't get ready for a match that is played as a
        // game, so the outage is recorded for tournaments too.
        if !is_journal_working(app) || checked_at + MAX_GAP < Clock::system().now() {
            app.note_outage();
        }
        if after != before {
            request::post(app, Message::CountdownsChanged);
            // A node may have committed a change and then crashed before sending its signal.
            cluster::wake_subscribers(app);
        }
    }
}

/// Writes a heartbeat to the `uptime` row, or only reads the row if this process takes no moves.
/// Gaps are measured on the system clock, because a test's clock can jump without an outage.
async fn heartbeat(app: &App) -> Result<()> {
    let UptimeState { outages, reported, takes_moves, .. } = *app.games().uptime.0.lock();
    // The heartbeat bypasses the pool's guard against using a journal that is down, because the
    // heartbeat is what finds out that the journal is back.
    let db = &*app.journal.writer;
    let now = Clock::system().now();
    let row = if takes_moves {
        let missed_at = (cluster::is_redis_up(app) == Some(false)).then_some(now);
        let values = [
            now.into(),
            app.clock.now().into(),
            missed_at.into(),
            (outages != reported).into(),
            (now - MAX_GAP).into(),
        ];
        Entity::find()
            .from_raw_sql(Statement::from_sql_and_values(
                app.journal.backend(),
                HEARTBEAT_SQL,
                values,
            ))
            .one(db)
            .await?
    } else {
        Entity::find().one(db).await?
    };
    let mut state = app.games().uptime.0.lock();
    state.row = row.unwrap_or_default();
    state.reported = outages;
    state.is_failing = false;
    state.is_any_node_without_redis =
        state.row.redis_missed_at.is_some_and(|at| now < at + MAX_GAP);
    Ok(())
}
