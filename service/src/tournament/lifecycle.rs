//! Starting, unstarting and cancelling. Completion is no action: it follows from the results.

use std::sync::Arc;

use podium_entity::matches;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::edit::Edit;
use super::{Draw, Kind, Status, Tournament};
use crate::account::Caller;
use crate::id::TournamentId;
use crate::{App, Error, Result};

/// Draws the bracket from the seeds, without the teams that are too small or have not checked in.
pub async fn start(app: &App, caller: &Caller, id: TournamentId) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    edit.require(&[Status::Registration], "start it")?;
    let left_out = edit.leave_out_unfit().await?;
    let draw = Draw::fresh(app, &edit.tournament.stage, edit.tournament.teams.len()).map_err(
        |refusal| {
            let why = format!(
                " That leaves out {left_out} for being below the minimum size or not checked in."
            );
            Error::conflict(format!("{refusal}{}", if left_out > 0 { &why } else { "" }))
        },
    )?;

    let rows: Vec<_> =
        draw.bracket.matches().map(|(index, _)| draw.row(&edit.tournament, index)).collect();
    edit.write.insert(matches::Entity, rows).await?;
    edit.tournament.draw = Some(draw);
    edit.commit(Kind::Started).await
}

/// Goes back to registration, as long as no match has a result. The matches are deleted, and
/// the teams that were left out come back.
pub async fn undo_start(app: &App, caller: &Caller, id: TournamentId) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    edit.require(&[Status::Running], "undo the start")?;
    if edit.tournament.draw.take().is_some_and(|draw| draw.bracket.has_results()) {
        return Err(Error::conflict("You can't undo the start, because a match has a result."));
    }
    matches::Entity::delete_many()
        .filter(matches::Column::TournamentId.eq(id))
        .exec(&edit.write.txn)
        .await?;
    edit.happened(Kind::StartUndone);
    edit.bring_back_left_out().await?;
    edit.finish().await
}

/// Ends a tournament for good. What was played stays on view.
pub async fn cancel(app: &App, caller: &Caller, id: TournamentId) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    edit.require(&[Status::Registration, Status::Running], "cancel it")?;
    edit.tournament.header_mut().status = Status::Cancelled;
    edit.commit(Kind::Cancelled).await
}
