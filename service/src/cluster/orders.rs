//! The nodes as operators see them, and what operators ask of them: to drain, or to be written off.

use chrono::TimeDelta;
use podium_entity::node::{Column, Entity};
pub use podium_entity::node::{Instruction, Model as Node};
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder};

use super::Cluster;
use crate::id::NodeId;
use crate::{App, Error, Result, game};

/// How often a node says in the database that it is there.
const REPORT_EVERY: TimeDelta = TimeDelta::seconds(2);
/// One that has not said so for this long is taken to be away.
const RECENTLY: TimeDelta = TimeDelta::seconds(10);

/// Whether it has said lately that it is there.
pub fn is_running(app: &App, node: &Node) -> bool {
    node.seen_at + RECENTLY > app.clock.now()
}

/// Oldest first.
#[crate::boxed]
pub async fn nodes(app: &App) -> Result<Vec<Node>> {
    Ok(Entity::find().order_by_asc(Column::Id).all(&app.db.reader).await?)
}

/// Has a node take no new games, and stop when its last has ended.
#[crate::boxed]
pub async fn drain(app: &App, id: NodeId) -> Result<()> {
    match is_running(app, &find(app, id).await?) {
        true => instruct(app, id, Some(Instruction::Drain)).await,
        false => Err(Error::conflict("That node is not running.")),
    }
}

/// Has the other nodes end the games of one that will not be back.
#[crate::boxed]
pub async fn write_off(app: &App, id: NodeId) -> Result<()> {
    let node = find(app, id).await?;
    match node.abandoned_at.max(node.seen_at + RECENTLY) {
        at if at <= app.clock.now() => instruct(app, id, Some(Instruction::WriteOff)).await,
        at => Err(Error::conflict(format!(
            "That node can be written off if it is still away at {}.",
            at.format("%FT%TZ")
        ))),
    }
}

/// Refuses to start beside running nodes that have another secret, and forgets an earlier drain.
#[crate::boxed]
pub async fn enlist(app: &App) -> Result<()> {
    let Some(cluster) = &app.cluster else { return Ok(()) };
    let nodes = nodes(app).await?;
    if nodes
        .iter()
        .any(|it| it.id != cluster.node() && it.channel != cluster.channel && is_running(app, it))
    {
        return Err(Error::conflict("the nodes that are running have another secret"));
    }
    match nodes
        .iter()
        .any(|it| it.id == cluster.node() && it.instruction == Some(Instruction::Drain))
    {
        true => instruct(app, cluster.node(), None).await,
        false => Ok(()),
    }
}

/// Carries out what operators have asked for, and reports. Call it every second or so.
#[crate::boxed]
pub async fn follow(app: &App) -> Result<()> {
    let Some(cluster) = &app.cluster else { return Ok(()) };
    let nodes = nodes(app).await?;
    for node in &nodes {
        if node.id != cluster.node() && !cluster.roster.borrow().is_present(node.id) {
            remember_games(app, node).await?;
        }
        match (node.instruction, node.id == cluster.node()) {
            (Some(Instruction::Drain), true) => {
                if !cluster.change_roster(|roster| std::mem::replace(&mut roster.is_draining, true))
                {
                    tracing::info!("draining");
                }
                game::cancel_waiting(app).await?;
            }
            (Some(Instruction::WriteOff), true) => {
                tracing::warn!("this node was written off, so its old games end with no result");
                game::give_up_own(app).await?;
                instruct(app, node.id, None).await?;
            }
            (Some(Instruction::WriteOff), false)
                if !cluster.roster.borrow().is_present(node.id) =>
            {
                game::write_off(app, node.id).await?;
                if node.paused_games.is_some() {
                    keep_games(app, node, None).await?;
                }
            }
            _ => {}
        }
    }
    let is_current = |it: &Node| {
        it.id == cluster.node()
            && it.paused_games.is_none()
            && it.seen_at + REPORT_EVERY > app.clock.now()
    };
    if nodes.iter().any(is_current) { Ok(()) } else { report(app, cluster, None).await }
}

/// Waits to have heard of every game that the other nodes hold, and fails if that can't be.
pub(crate) async fn account_for_games(app: &App, cluster: &Cluster) -> Result<()> {
    let mut others = app.db.while_up(Entity::find().all(&app.db.reader)).await?;
    others.retain(|it| it.id != cluster.node() && it.instruction != Some(Instruction::WriteOff));
    let hosts = cluster.roster.borrow().hosts().collect();
    cluster.are_free_on(hosts, &[]).await?;
    let is_known = |node: &&Node| {
        cluster.roster.borrow().knows_games_of(node.id)
            || game::has_copies(app, node.id)
            || (node.games == 0 && !is_running(app, node))
    };
    match others.iter().find(|node| !is_known(node)) {
        Some(node) => Err(Error::unavailable(format!("{} has not told of its games", node.id))),
        None => Ok(()),
    }
}

/// Whether this node is draining, and has no game left.
pub fn is_drained(app: &App) -> bool {
    app.cluster.as_ref().is_some_and(|it| it.roster.borrow().is_draining) && game::hosted(app) == 0
}

/// For a node that is stopping. One that leaves no game behind leaves no record either.
#[crate::boxed]
pub async fn retire(app: &App) -> Result<()> {
    match &app.cluster {
        Some(cluster) if game::hosted(app) > 0 => {
            report(app, cluster, Some(game::describe(app, None)?)).await
        }
        Some(cluster) => {
            Ok(Entity::delete_by_id(cluster.node()).exec(&app.db.writer).await.map(drop)?)
        }
        None => Ok(()),
    }
}

/// Copies are in memory alone, so those of a node that is away are left in its row by whoever has
/// them, and taken from there by whoever doesn't.
async fn remember_games(app: &App, node: &Node) -> Result<()> {
    match (&node.paused_games, game::has_copies(app, node.id)) {
        (Some(kept), false) => game::learn_of(app, node.id, kept).await,
        (None, true) if node.instruction != Some(Instruction::WriteOff) => {
            keep_games(app, node, Some(game::describe(app, Some(node.id))?)).await
        }
        _ => Ok(()),
    }
}

/// Does nothing if the node has reported since its row was read.
async fn keep_games(app: &App, node: &Node, games: Option<String>) -> Result<()> {
    let update = Entity::update_many().col_expr(Column::PausedGames, Expr::value(games));
    update
        .filter(Column::Id.eq(node.id))
        .filter(Column::SeenAt.eq(node.seen_at))
        .exec(&app.db.writer)
        .await?;
    Ok(())
}

async fn report(app: &App, cluster: &Cluster, paused_games: Option<String>) -> Result<()> {
    let (Some(address), now) = (cluster.settings.address.clone(), app.clock.now()) else {
        return Ok(());
    };
    let row = Node {
        id: cluster.node(),
        address,
        channel: cluster.channel.clone(),
        games: game::hosted(app) as i32,
        seen_at: now,
        abandoned_at: now + app.timeouts.inactive,
        instruction: None,
        paused_games,
    };
    let mut renew = OnConflict::column(Column::Id);
    renew.update_columns([
        Column::Address,
        Column::Channel,
        Column::Games,
        Column::SeenAt,
        Column::AbandonedAt,
        Column::PausedGames,
    ]);
    Entity::insert(row.into_active_model())
        .on_conflict(renew)
        .exec_without_returning(&app.db.writer)
        .await?;
    Ok(())
}

async fn find(app: &App, id: NodeId) -> Result<Node> {
    Entity::find_by_id(id).one(&app.db.reader).await?.ok_or(Error::NotFound("node"))
}

async fn instruct(app: &App, id: NodeId, instruction: Option<Instruction>) -> Result<()> {
    let update = Entity::update_many().col_expr(Column::Instruction, Expr::value(instruction));
    update.filter(Column::Id.eq(id)).exec(&app.db.writer).await?;
    Ok(())
}
