//! Reads queues, and stores what a write has changed in one.

use std::collections::HashMap;
use std::sync::Arc;

use imbl::{ordmap, ordset};
use podium_entity::{lfg_group, lfg_like, lfg_seeker, player};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::news::queue_topic;
use super::queue::Party;
use super::{Group, Queue, Seeker};
use crate::id::TournamentId;
use crate::platform::db::{ROWS_PER_STATEMENT, Txn};
use crate::platform::write::Write;
use crate::tournament::{Status, Tournament};
use crate::{Error, Result};

/// Loads the queues of these tournaments. A tournament whose queue is empty is not in the map.
pub(crate) async fn load(txn: &Txn, ids: &[TournamentId]) -> Result<HashMap<TournamentId, Queue>> {
    let mut queues = HashMap::<TournamentId, Queue>::new();
    for row in lfg_group::Entity::find()
        .filter(lfg_group::Column::TournamentId.is_in(ids.to_vec()))
        .all(txn)
        .await?
    {
        let party = row.team_id.map(Party::Team).or(row.player_id.map(Party::Lone));
        let party = party.ok_or_else(|| Error::internal(format!("{} has nobody in it", row.id)))?;
        let steps = serde_json::from_value(row.visibility)?;
        queues.entry(row.tournament_id).or_default().put(Group {
            id: row.id,
            active_at: row.active_at,
            party,
            steps,
        });
    }
    for row in lfg_like::Entity::find()
        .filter(lfg_like::Column::TournamentId.is_in(ids.to_vec()))
        .all(txn)
        .await?
    {
        queues.entry(row.tournament_id).or_default().like(row.from_id, row.to_id);
    }
    let seekers =
        lfg_seeker::Entity::find().filter(lfg_seeker::Column::TournamentId.is_in(ids.to_vec()));
    for (row, player) in seekers.find_also_related(player::Entity).all(txn).await? {
        let Some(player) = player.map(|it| Arc::new(it.into())) else { continue };
        let lfg_seeker::Model { note, stay_as_sub, joined_at, .. } = row;
        let seeker = Seeker {
            player,
            note,
            stay_as_sub,
            card: serde_json::from_value(row.card)?,
            joined_at,
        };
        queues
            .entry(row.tournament_id)
            .or_default()
            .seekers
            .insert(row.player_id, Arc::new(seeker));
    }
    Ok(queues)
}

/// Updates the queue to agree with the teams, stores what changed, and notifies the queue's
/// subscribers. This runs in every commit of a tournament, and makes no query if the queue is
/// unchanged.
pub(crate) async fn reconcile_and_save(
    write: &Write<'_>,
    before: &Tournament,
    after: &mut Tournament,
) -> Result<()> {
    let id = after.id();
    if before.status() == Status::Registration || after.status() == Status::Registration {
        write.signal(queue_topic(id));
    }
    let teams_differ = !Arc::ptr_eq(&before.teams, &after.teams);
    if teams_differ
        || before.status() != after.status()
        || before.header.max_team_size != after.header.max_team_size
    {
        after.reconcile(write.app, before);
    }
    let old = &before.queue;
    let new = &after.queue;
    let changed = store_groups(write, id, old, new).await?
        | store_likes(write, id, old, new).await?
        | store_seekers(write, id, old, new).await?;
    let roster = |of: &Tournament, group: &Group| {
        of.team_of(group).map(|seed| of.teams[seed].members.clone())
    };
    if changed
        || (teams_differ && new.groups.values().any(|it| roster(before, it) != roster(after, it)))
    {
        after.header_mut().lfg_changed_at = Some(write.app.clock.now());
    }
    Ok(())
}

/// Returns the values that were removed and the values that were added. A changed value is in both
/// lists, in its old and its new form.
fn difference<'a, K: Ord, V: PartialEq>(
    old: &'a imbl::OrdMap<K, V>,
    new: &'a imbl::OrdMap<K, V>,
) -> (Vec<&'a V>, Vec<&'a V>) {
    let mut removed = Vec::new();
    let mut added = Vec::new();
    for item in old.diff(new) {
        match item {
            ordmap::DiffItem::Add(_, value) => added.push(value),
            ordmap::DiffItem::Remove(_, value) => removed.push(value),
            ordmap::DiffItem::Update { old, new } => {
                removed.push(old.1);
                added.push(new.1);
            }
        }
    }
    (removed, added)
}

/// Stores the groups that differ, and returns whether any did.
async fn store_groups(
    write: &Write<'_>,
    tournament_id: TournamentId,
    old: &Queue,
    new: &Queue,
) -> Result<bool> {
    let (removed, added) = difference(&old.groups, &new.groups);
    for groups in removed.chunks(ROWS_PER_STATEMENT) {
        let chosen = lfg_group::Column::Id.is_in(groups.iter().map(|group| group.id));
        lfg_group::Entity::delete_many().filter(chosen).exec(&write.txn).await?;
    }
    let mut rows = Vec::new();
    for group in &added {
        let (player_id, team_id) = match group.party {
            Party::Lone(player) => (Some(player), None),
            Party::Team(team) => (None, Some(team)),
        };
        let id = group.id;
        let active_at = group.active_at;
        let visibility = serde_json::to_value(&group.steps)?;
        rows.push(lfg_group::Model {
            id,
            tournament_id,
            player_id,
            team_id,
            visibility,
            active_at,
        });
    }
    write.insert(lfg_group::Entity, rows).await?;
    Ok(removed.len() + added.len() > 0)
}

async fn store_likes(
    write: &Write<'_>,
    tournament_id: TournamentId,
    old: &Queue,
    new: &Queue,
) -> Result<bool> {
    use lfg_like::{Column, Entity, Model};
    let mut removed = Vec::new();
    let mut added = Vec::new();
    for item in old.likes.diff(&new.likes) {
        match item {
            ordset::DiffItem::Add(&(from_id, to_id)) => {
                added.push(Model { from_id, to_id, tournament_id })
            }
            ordset::DiffItem::Remove(&pair) => removed.push(pair),
        }
    }
    let is_changed = removed.len() + added.len() > 0;
    for pairs in removed.chunks(ROWS_PER_STATEMENT) {
        let chosen = Expr::tuple([Expr::col(Column::FromId), Expr::col(Column::ToId)])
            .in_tuples(pairs.iter().copied());
        Entity::delete_many()
            .filter(Column::TournamentId.eq(tournament_id))
            .filter(chosen)
            .exec(&write.txn)
            .await?;
    }
    write.insert(Entity, added).await?;
    Ok(is_changed)
}

async fn store_seekers(
    write: &Write<'_>,
    tournament_id: TournamentId,
    old: &Queue,
    new: &Queue,
) -> Result<bool> {
    use lfg_seeker::{Column, Entity, Model};
    let (removed, added) = difference(&old.seekers, &new.seekers);
    for seekers in removed.chunks(ROWS_PER_STATEMENT) {
        let chosen = Column::PlayerId.is_in(seekers.iter().map(|seeker| seeker.player.id));
        Entity::delete_many()
            .filter(Column::TournamentId.eq(tournament_id))
            .filter(chosen)
            .exec(&write.txn)
            .await?;
    }
    let mut rows = Vec::new();
    for seeker in &added {
        let Seeker { player, note, stay_as_sub, card, joined_at } = Seeker::clone(seeker);
        let card = serde_json::to_value(card)?;
        rows.push(Model {
            tournament_id,
            player_id: player.id,
            note,
            stay_as_sub,
            card,
            joined_at,
        });
    }
    write.insert(Entity, rows).await?;
    Ok(removed.len() + added.len() > 0)
}
