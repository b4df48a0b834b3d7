//! Changing the seeds, before the start.

use std::collections::HashSet;
use std::sync::Arc;

use crate::id::{TeamId, TournamentId};
use crate::tournament::edit::Edit;
use crate::tournament::{Kind, Status, Teams, Tournament};
use crate::{App, Caller, Error, Result};

/// Sets the seeds. `order` must name every team once, with the top seed first.
#[crate::boxed]
pub async fn reorder_seeds(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    order: &[TeamId],
) -> Result<Arc<Tournament>> {
    let edit = Edit::by_organiser(app, caller, id).await?;
    edit.require(&[Status::Registration], "change the seeds")?;
    let teams = &edit.tournament.teams;
    let seeds: Option<Vec<_>> = order.iter().map(|&team| teams.seed_of(team)).collect();
    let seeds = seeds.ok_or(Error::NotFound("team in this tournament"))?;
    if seeds.len() != teams.len() || seeds.iter().collect::<HashSet<_>>().len() != teams.len() {
        return Err(Error::invalid(
            "teamIds",
            format!("must name each of the {} teams exactly once", teams.len()),
        ));
    }
    let reordered =
        teams.changed(|all| *all = seeds.iter().map(|seed| all[seed.index()].clone()).collect());
    commit(edit, reordered).await
}

#[crate::boxed]
pub async fn shuffle_seeds(
    app: &App,
    caller: &Caller,
    id: TournamentId,
) -> Result<Arc<Tournament>> {
    let edit = Edit::by_organiser(app, caller, id).await?;
    edit.require(&[Status::Registration], "change the seeds")?;
    let shuffled = edit.tournament.teams.changed(|all| app.random.shuffle(all));
    commit(edit, shuffled).await
}

async fn commit(mut edit: Edit<'_>, reseeded: Arc<Teams>) -> Result<Arc<Tournament>> {
    edit.reseed(reseeded).await?;
    edit.commit(Kind::SeedsChanged).await
}
