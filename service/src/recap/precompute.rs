//! Fills the cache with a tournament's overall recap, every player's, and every team's run.

use podium_entity::recap::{Column, Entity, Model};
use podium_recap::{PlayerRef, TeamRef};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use serde::{Deserialize, Serialize};
use serde_json::to_value;

use super::source::Source;
use crate::id::TournamentId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::event::Logged;
use crate::platform::job::{Job, Queue};
use crate::platform::write::Write;
use crate::tournament::{Status, Tournament, TournamentChanged};
use crate::{App, Error, Result, badge};

/// The job that runs [`precompute`].
#[derive(Debug, Serialize, Deserialize)]
pub struct PrecomputeRecaps {
    pub tournament: TournamentId,
    pub sequence: i32,
}

impl Job for PrecomputeRecaps {
    const KIND: &'static str = "precompute_recaps";
    const QUEUE: Queue = Queue::Slow;

    fn key(&self) -> Option<String> {
        Some(format!("recaps:{}:{}", self.tournament, self.sequence))
    }
}

/// Caches a tournament's recaps as of event number `sequence`. Does nothing if there has been a
/// later event, because that event has its own job.
#[crate::boxed]
pub async fn precompute(app: &App, id: TournamentId, sequence: i32) -> Result<()> {
    let tournament = Tournament::current(app, id).await?;
    if tournament.header.sequence != sequence {
        return Ok(());
    }
    let rows =
        tokio::task::spawn_blocking(move || rows(&tournament)).await.map_err(Error::internal)??;

    let mut unless_newer = OnConflict::columns([Column::TournamentId, Column::Subject]);
    unless_newer
        .update_columns([Column::Sequence, Column::Version, Column::Facts])
        .action_and_where(Expr::col((Entity, Column::Sequence)).lte(sequence));
    // The rows are independent, so they are stored in short transactions that let other writes in.
    for rows in rows.chunks(ROWS_PER_STATEMENT) {
        let write = Write::begin(app).await?;
        write.upsert(Entity, rows.to_vec(), &unless_newer).await?;
        write.commit().await?;
    }
    Ok(())
}

fn rows(tournament: &Tournament) -> Result<Vec<Model>> {
    let Some(source) = Source::new(tournament) else { return Ok(Vec::new()) };
    let summary = source.summary();
    let mut all = vec![(tournament.id().0, to_value(summary.overall(source.mvp()))?)];
    for (seed, team) in tournament.teams.iter() {
        for (position, player) in team.participants().into_iter().enumerate() {
            let facts = summary.player(PlayerRef(TeamRef(seed.index()), position));
            all.push((player.id.0, to_value(facts)?));
        }
    }
    for (team, run) in badge::runs(tournament) {
        all.push((team.0, to_value(run)?));
    }
    all.sort_by_key(|&(subject, _)| subject);
    let tournament_id = tournament.id();
    let sequence = tournament.header.sequence;
    let version = podium_recap::VERSION;
    Ok(all
        .into_iter()
        .map(|(subject, facts)| Model { tournament_id, subject, sequence, version, facts })
        .collect())
}

/// Enqueues a job to compute a complete tournament's recaps again, because any event invalidates
/// them.
pub(crate) async fn tournament_changed(
    write: &Write<'_>,
    change: &TournamentChanged,
) -> Result<()> {
    match change.events.last() {
        Some(event) if change.after.header.status == Status::Complete => {
            let job = PrecomputeRecaps { tournament: change.after.id(), sequence: event.sequence };
            write.enqueue(&job, event.at).await
        }
        _ => Ok(()),
    }
}
