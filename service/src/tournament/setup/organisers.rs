//! Adding and removing a tournament's organisers.
//!
//! Anyone can be made an organiser without being asked. To stop this from putting a stranger's name
//! on a tournament, a new organiser is listed only to the other organisers until they first help to
//! run it.

use std::sync::Arc;

use podium_entity::{claim, club_member, organiser, player, tournament};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use crate::account::{self, Player, is_deleted};
use crate::club::{self, directory};
use crate::id::{PlayerId, TournamentId};
use crate::platform::event::{Audience, Guarded};
use crate::platform::write::Write;
use crate::tournament::edit::Edit;
use crate::tournament::{Facts, Header, Kind, Status, Tournament};
use crate::{App, Caller, Error, Result};

pub const MAX_ORGANISERS: usize = 50;

impl Tournament {
    /// The organisers whom `audience` may see: the creator, and then the others in the order in
    /// which they were added.
    pub fn organisers_for(&self, audience: Audience) -> impl Iterator<Item = &Arc<Player>> {
        let is_public = audience == Audience::public(self.key());
        self.organisers
            .iter()
            .filter(move |it| !(is_public && self.idle_organisers.contains(&it.id)))
    }

    pub(crate) fn push_organiser(&mut self, player: Arc<Player>) {
        Arc::make_mut(&mut self.idle_organisers).push(player.id);
        Arc::make_mut(&mut self.organisers).push(player);
    }
}

impl Edit<'_> {
    /// Records that this edit's actor has helped to run the tournament, which lists them publicly
    /// as an organiser once the edit is committed. Call this only for an edit that needs an
    /// organiser.
    pub(crate) async fn mark_organiser_active(&mut self) -> Result<()> {
        let Some(actor) = self.actor.filter(|it| self.tournament.idle_organisers.contains(it))
        else {
            return Ok(());
        };
        organiser::Entity::update_many()
            .col_expr(organiser::Column::HasActed, Expr::value(true))
            .filter(organiser::Column::TournamentId.eq(self.tournament.id()))
            .filter(organiser::Column::PlayerId.eq(actor))
            .exec(&self.write.txn)
            .await?;
        Arc::make_mut(&mut self.tournament.idle_organisers).retain(|&it| it != actor);
        Ok(())
    }
}

/// Adds an organiser. Adding someone who is already an organiser changes nothing.
#[crate::boxed]
pub async fn add_organiser(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
) -> Result<Arc<Tournament>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let row = account::lock_players_shared(&write, session, [player]).await?.remove(&player);
    let mut edit = Edit::lock(write, caller, id).await?;
    edit.tournament.require_organiser(caller, "tournament")?;

    let organisers = &edit.tournament.organisers;
    if organisers.iter().any(|organiser| organiser.id == player) {
        return Ok(Arc::new(edit.tournament));
    }
    if organisers.len() >= MAX_ORGANISERS {
        return Err(Error::LimitExceeded(format!(
            "A tournament has at most {MAX_ORGANISERS} organisers."
        )));
    }
    let row = row.filter(|_| !is_deleted(app, player)).ok_or(Error::NotFound("player"))?;
    let txn = &edit.write.txn;
    if claim::Entity::find_by_id(player).one(txn).await?.is_some()
        || directory::unclaimed_in(txn, player).await?.is_some()
    {
        return Err(Error::invalid(
            "playerId",
            "must be a player who can sign in, not a typed-in name",
        ));
    }
    let added_at = app.clock.now();
    let added =
        organiser::Model { tournament_id: id, player_id: player, added_at, has_acted: false };
    edit.write.insert(organiser::Entity, [added]).await?;
    edit.tournament.push_organiser(row);
    edit.commit(Facts { player: Some(player), ..Kind::OrganisersChanged.into() }).await
}

/// Removes an organiser. The creator can't be removed. If the creator's account has been deleted,
/// nor can the last organiser, unless a club's staff can run the tournament.
#[crate::boxed]
pub async fn remove_organiser(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    if player == edit.tournament.header.creator_id {
        return Err(Error::conflict("The tournament's creator can't be removed."));
    }
    if organiser::Entity::delete_by_id((id, player)).exec(&edit.write.txn).await?.rows_affected == 0
    {
        return Err(Error::NotFound("organiser"));
    }
    Arc::make_mut(&mut edit.tournament.organisers).retain(|organiser| organiser.id != player);
    Arc::make_mut(&mut edit.tournament.idle_organisers).retain(|&it| it != player);
    let Tournament { organisers, club_staff, .. } = &edit.tournament;
    if club_staff.is_empty() && organisers.iter().all(|it| is_deleted(app, it.id)) {
        return Err(Error::conflict("A tournament needs an organiser. Add another first."));
    }
    edit.commit(Facts { player: Some(player), ..Kind::OrganisersChanged.into() }).await
}

/// The tournaments that are not over, and that nobody but `player` can run.
pub(crate) async fn run_only_by(
    db: &impl ConnectionTrait,
    player: PlayerId,
) -> Result<Vec<Header>> {
    use tournament::Column::{ClubId, Id};
    let organised = |by: Expr| {
        let rows = organiser::Entity::find().select_only().column(organiser::Column::TournamentId);
        Id.in_subquery(rows.filter(by).into_query())
    };
    let staffed = |by: Expr| {
        let rows = club_member::Entity::find().select_only().column(club_member::Column::ClubId);
        let staff = rows.filter(by).filter(club_member::Column::Role.ne(club::Role::Member));
        ClubId.is_not_null().and(ClubId.in_subquery(staff.into_query()))
    };
    let deleted = player::Entity::find().select_only().column(player::Column::Id);
    let deleted = deleted.filter(player::Column::DeletedAt.is_not_null()).into_query();
    let organiser = organiser::Column::PlayerId;
    let member = club_member::Column::PlayerId;
    let query = tournament::Entity::find()
        .filter(tournament::Column::Status.is_in([Status::Registration, Status::Running]))
        .filter(organised(organiser.eq(player)).or(staffed(member.eq(player))))
        .filter(organised(organiser.ne(player).and(organiser.not_in_subquery(deleted))).not())
        .filter(staffed(member.ne(player)).not());
    Ok(query.all(db).await?)
}

/// Fails if the player is the only one who can run an unfinished tournament that has teams.
pub(crate) async fn require_successors(db: &impl ConnectionTrait, player: PlayerId) -> Result<()> {
    match run_only_by(db, player).await?.iter().find(|it| it.team_count > 0) {
        Some(Header { name, .. }) => Err(Error::conflict(format!(
            "You are the only organiser of “{name}”. Add another, finish it or cancel it first."
        ))),
        None => Ok(()),
    }
}
