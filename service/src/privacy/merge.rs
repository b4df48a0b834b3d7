//! Merges a name that somebody typed in into another player. This happens when a person claims the
//! name, and when a club merges two entries of its directory.

use podium_entity::{player, player_note};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use super::references::{OnMerge, REFERENCES};
use crate::account::SamePerson;
use crate::id::PlayerId;
use crate::platform::write::Write;
use crate::{Result, badge, desk, tournament};

/// Gives `into` all that `from` has played, and deletes `from`. It is a conflict if the two have
/// played in the same tournament.
pub(crate) async fn merge(
    write: &Write<'_>,
    &SamePerson { from, into }: &SamePerson,
) -> Result<()> {
    tournament::prepare_merge(write, from, into).await?;
    desk::prepare_merge(write, from, into).await?;
    badge::move_awards(write, None, from, into).await?;
    delete_clashing_notes(write, from, into).await?;
    for reference in REFERENCES.iter() {
        match reference.on_merge {
            OnMerge::Move => reference.move_rows(&write.txn, from, into).await?,
            OnMerge::Discard => reference.delete_rows(&write.txn, from).await?,
            OnMerge::Never => {}
        }
    }
    player::Entity::delete_by_id(from).exec(&write.txn).await?;
    Ok(())
}

/// Deletes the notes about `from` that can't be moved to `into`. An author can have only one note
/// about a player, and none about themself.
async fn delete_clashing_notes(write: &Write<'_>, from: PlayerId, into: PlayerId) -> Result<()> {
    use player_note::{Column, Entity};
    let authors = Entity::find().select_only().column(Column::AuthorId);
    let authors = authors.filter(Column::SubjectId.eq(into)).into_query();
    Entity::delete_many()
        .filter(Column::SubjectId.eq(from))
        .filter(Column::AuthorId.eq(into).or(Column::AuthorId.in_subquery(authors)))
        .exec(&write.txn)
        .await?;
    Ok(())
}
