//! Merging two entries for one person.

use podium_entity::directory_entry::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait};

use super::{Change, ChangeKind, DirectoryEntry, Record, audit, entry};
use crate::account::SamePerson;
use crate::club::Role;
use crate::id::DirectoryEntryId;
use crate::{App, Caller, Error, Result};

/// Merges the entry `duplicate` into the entry `keep`. The kept entry keeps its name, and gains the
/// duplicate's details and results.
#[crate::boxed]
pub async fn merge(
    app: &App,
    caller: &Caller,
    keep: DirectoryEntryId,
    duplicate: DirectoryEntryId,
) -> Result<DirectoryEntry> {
    let (write, kept) = entry::begin_edit(app, caller, keep, Some(duplicate), Role::Admin).await?;
    if keep == duplicate {
        return Err(Error::invalid(
            "duplicateId",
            "must be another entry than the one that is kept",
        ));
    }
    let club = kept.row.club_id;
    let other = entry::one(&write.txn, Column::Id.eq(duplicate))
        .await?
        .filter(|other| other.row.club_id == club);
    let other = other.ok_or(Error::NotFound("directory entry in this club"))?.row;
    if other.is_claimed {
        let advice = "The duplicate belongs to someone's account, so it can't be merged away. Keep that entry instead.";
        return Err(Error::conflict(advice));
    }

    let before = [Record::of(&kept.row), Record::of(&other)];
    let after = Record::of(&kept.row).merged(Record::of(&other))?;
    let mut row = kept.row;
    row.last_active_at = row.last_active_at.max(other.last_active_at);
    after.clone().write_to(&mut row);

    Entity::delete_by_id(duplicate).exec(&write.txn).await?;
    write.publish(&SamePerson { from: other.player_id, into: row.player_id }).await?;
    entry::save(&write, row).await?;
    let change = Change {
        entry: Some(keep),
        before: before.into(),
        after: Some(after),
        ..ChangeKind::Merged.into()
    };
    audit::record(&write, caller, club, change).await?;
    entry::commit(write, keep).await
}
