//! Starting a tournament, undoing the start, and cancelling. There is no action that completes a
//! tournament, because completion follows from the results.

use std::sync::Arc;

use podium_bracket::{Competition, Error as Refusal};

use crate::id::TournamentId;
use crate::tournament::{Draw, Edit, Facts, Kind, Status, Tournament};
use crate::{App, Caller, Error, Result};

/// Starts a tournament by drawing its first stage from the seeds. Teams that are too small, or that
/// missed a required check-in, are left out.
#[crate::boxed]
pub async fn start(app: &App, caller: &Caller, id: TournamentId) -> Result<Arc<Tournament>> {
    Edit::by_organiser(app, caller, id).await?.start().await
}

/// Takes a tournament back to registration, as long as no match has a result. The matches are
/// deleted, and the teams that were left out, withdrawn or disqualified come back.
#[crate::boxed]
pub async fn undo_start(app: &App, caller: &Caller, id: TournamentId) -> Result<Arc<Tournament>> {
    Edit::by_organiser(app, caller, id).await?.undo_start().await
}

/// Cancels a tournament, which can't be undone. The matches that were played stay visible.
#[crate::boxed]
pub async fn cancel(app: &App, caller: &Caller, id: TournamentId) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    edit.require(&[Status::Registration, Status::Running], "cancel it")?;
    edit.tournament.header_mut().status = Status::Cancelled;
    edit.commit(Kind::Cancelled).await
}

impl Edit<'_> {
    pub(crate) async fn start(mut self) -> Result<Arc<Tournament>> {
        self.require(&[Status::Registration], "start it")?;
        let left_out = self.leave_out_unfit().await?;
        let app = self.write.app;
        let plans = self.tournament.stages.iter().map(|stage| stage.plan.clone()).collect();
        let teams = self.tournament.teams.len();
        let now = app.clock.now();
        let drawing = self.write.txn.compute(move || Competition::start(plans, teams, now));
        let competition = drawing.await?.map_err(|refusal: Refusal| {
            match Error::from(refusal) {
                Error::Conflict(why) if left_out > 0 => Error::conflict(format!(
                    "{why} That leaves out {left_out} for being below the minimum size or not checked in."
                )),
                other => other,
            }
        })?;
        self.set_draw(Some(Draw::fresh(app, competition)));
        self.commit(Facts { is_redrawn: true, ..Kind::Started.into() }).await
    }

    pub(crate) async fn undo_start(mut self) -> Result<Arc<Tournament>> {
        self.require(&[Status::Running], "undo the start")?;
        if self.draw()?.competition.brackets().iter().any(|stage| stage.has_results()) {
            return Err(Error::conflict("You can't undo the start, because a match has a result."));
        }
        self.set_draw(None);
        self.clear_departures().await?;
        self.add_event(Facts { is_redrawn: true, ..Kind::StartUndone.into() });
        self.bring_back_left_out().await?;
        self.finish().await
    }
}
