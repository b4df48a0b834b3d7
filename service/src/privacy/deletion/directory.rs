//! Removes a player who is being deleted from every club's directory and audit log.

use podium_entity::{club_audit, directory_entry};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};

use crate::Result;
use crate::account::DELETED_NAME;
use crate::club::directory::{Change, Record};
use crate::id::PlayerId;
use crate::platform::write::Write;

pub(crate) async fn forget(write: &Write<'_>, player: PlayerId) -> Result<()> {
    let own =
        directory_entry::Entity::delete_many().filter(directory_entry::Column::PlayerId.eq(player));
    for entry in own.exec_with_returning(&write.txn).await? {
        blank_log(write, &entry).await?;
    }
    Ok(())
}

/// Removes a directory entry's details from the audit log. The log is read from newest to oldest,
/// so that a merge leads on to the earlier changes of the directory entry that was merged in.
async fn blank_log(write: &Write<'_>, entry: &directory_entry::Model) -> Result<()> {
    use club_audit::{Column, Entity};
    let log = Entity::find().filter(Column::ClubId.eq(entry.club_id)).order_by_desc(Column::Id);
    let mut earlier: Vec<Record> = Vec::new();
    for row in log.all(&write.txn).await? {
        let mut change: Change = serde_json::from_value(row.body)?;
        let led_to_theirs = change.after.as_ref().is_some_and(|after| earlier.contains(after));
        if change.entry != Some(entry.id) && !led_to_theirs {
            continue;
        }
        earlier.extend(change.before.iter().cloned());
        for record in change.before.iter_mut().chain(&mut change.after) {
            *record = Record { name: DELETED_NAME.into(), ..Record::default() };
        }
        Entity::update_many()
            .col_expr(Column::Body, Expr::value(serde_json::to_value(change)?))
            .filter(Column::Id.eq(row.id))
            .exec(&write.txn)
            .await?;
    }
    Ok(())
}
