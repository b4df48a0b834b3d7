//! The log of changes to a directory, for the club's admins.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::club_audit::{Column, Entity, Model};
use podium_entity::player;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};
use serde::{Deserialize, Serialize};

use super::Record;
use crate::account::Player;
use crate::club::{self, Role};
use crate::id::{AuditId, ClubId, DirectoryEntryId, PlayerId};
use crate::platform::write::Write;
use crate::{App, Caller, Error, Page, PageRequest, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Created,
    Updated,
    Imported,
    Merged,
    Claimed,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Change {
    pub kind: ChangeKind,
    pub entry: Option<DirectoryEntryId>,
    /// For a merge, the record that was kept and then the other.
    pub before: Vec<Record>,
    pub after: Option<Record>,
    pub file_name: Option<String>,
    pub imported: Option<usize>,
}

impl From<ChangeKind> for Change {
    fn from(kind: ChangeKind) -> Self {
        Self { kind, entry: None, before: Vec::new(), after: None, file_name: None, imported: None }
    }
}

#[derive(Debug, Clone)]
pub struct Audit {
    pub id: AuditId,
    pub actor: Arc<Player>,
    pub at: DateTime<Utc>,
    pub change: Change,
}

pub(super) async fn record(
    write: &Write<'_>,
    caller: &Caller,
    club_id: ClubId,
    change: Change,
) -> Result<()> {
    record_all(write, caller.signed_in()?.player, club_id, vec![change]).await
}

pub(super) async fn record_all(
    write: &Write<'_>,
    actor_id: PlayerId,
    club_id: ClubId,
    changes: Vec<Change>,
) -> Result<()> {
    let created_at = write.app.clock.now();
    let rows = changes.into_iter().map(|change| {
        let body = serde_json::to_value(change)?;
        Ok(Model { id: write.app.new_id(), club_id, actor_id, body, created_at })
    });
    write.insert(Entity, rows.collect::<Result<Vec<_>>>()?).await
}

/// Lists the changes to a directory, newest first. Returns `None` unless the caller is an admin of
/// the club.
#[crate::boxed]
pub async fn audit_log(
    app: &App,
    caller: &Caller,
    club: ClubId,
    request: PageRequest<AuditId>,
) -> Result<Option<Page<Audit>>> {
    if club::role(app, caller, club).await? != Some(Role::Admin) {
        return Ok(None);
    }
    let rows = Entity::find()
        .filter(Column::ClubId.eq(club))
        .apply_if(request.after, |query, after| query.filter(Column::Id.lt(after)))
        .order_by_desc(Column::Id)
        .limit(request.rows_to_fetch() as u64)
        .find_also_related(player::Entity)
        .all(&app.db.reader)
        .await?;
    let audit = |(row, actor): (Model, Option<player::Model>)| {
        let actor =
            Arc::new(actor.ok_or_else(|| Error::internal("an audit record has no actor"))?.into());
        Ok(Audit {
            id: row.id,
            actor,
            at: row.created_at,
            change: serde_json::from_value(row.body)?,
        })
    };
    Ok(Some(request.page(rows.into_iter().map(audit).collect::<Result<_>>()?)))
}
