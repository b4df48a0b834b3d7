//! Taking a player off a team, and keeping them off it until its owner lets them in again.

use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::team_kick::{Column, Entity, Model};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use crate::account::{self, Player};
use crate::id::{PlayerId, TeamId};
use crate::tournament::{Edit, InTournament, Member, Role, Status, Team, Tournament};
use crate::{App, Caller, Error, MAX_PAGE_SIZE, Result};

#[crate::boxed]
pub async fn kick(
    app: &App,
    caller: &Caller,
    id: TeamId,
    player: PlayerId,
) -> Result<Arc<Tournament>> {
    let (mut edit, seed) = Edit::of_team(app, caller, id, Role::Owner).await?;
    edit.require(&[Status::Registration], "take a player off a team")?;
    edit.kick(seed, caller, player).await?;
    edit.finish().await
}

/// Lets a player who was kicked join again. Nothing changes if the player was not kicked.
#[crate::boxed]
pub async fn readmit(
    app: &App,
    caller: &Caller,
    id: TeamId,
    player: PlayerId,
) -> Result<InTournament<Seed>> {
    let (edit, seed) = Edit::of_team(app, caller, id, Role::Owner).await?;
    Entity::delete_by_id((id, player)).exec(&edit.write.txn).await?;
    Ok((edit.finish().await?, seed))
}

/// Returns the players who are barred from a team, or `None` unless the caller is the team's owner
/// or an organiser.
#[crate::boxed]
pub async fn kicked(
    app: &App,
    caller: &Caller,
    tournament: &Tournament,
    seed: Seed,
) -> Result<Option<Vec<Arc<Player>>>> {
    if !tournament.may_act_as(seed, caller, Role::Owner) {
        return Ok(None);
    }
    let rows = Entity::find().filter(Column::TeamId.eq(tournament.teams[seed].id));
    let rows = rows.order_by_asc(Column::PlayerId).limit(MAX_PAGE_SIZE as u64);
    let ids: Vec<_> = rows.all(&app.db.reader).await?.iter().map(|row| row.player_id).collect();
    let mut players = account::find_players(app, &ids).await?;
    Ok(Some(ids.iter().filter_map(|id| players.remove(id)).collect()))
}

impl Edit<'_> {
    /// Takes a player off a team and bars them from it. The team gets a new invite code, because
    /// otherwise the player could use the old code to come back as a new guest.
    pub async fn kick(&mut self, seed: Seed, caller: &Caller, player: PlayerId) -> Result<()> {
        let team = &self.tournament.teams[seed];
        team.role_of(player).ok_or(Error::NotFound("player on that team"))?;
        if caller.player() == Some(player) {
            return Err(Error::invalid("playerId", "must be someone else; you can leave instead"));
        }
        if team.claimed_players().any(|it| it == player) {
            let row = Model { team_id: team.id, player_id: player };
            self.write.upsert(Entity, [row], OnConflict::new().do_nothing()).await?;
            let code = Some(self.write.app.random.text::<12>());
            self.tournament.teams = self.tournament.teams.with(seed, |it| it.invite_code = code);
        }
        self.drop_player(player).await
    }

    /// Adds players to `team`, which the use case must then store. A player who was kicked from the
    /// team can be added only if `by`, who is adding them, is the team's owner.
    pub(crate) async fn add_members(
        &self,
        team: &mut Team,
        newcomers: Vec<Member>,
        by: PlayerId,
    ) -> Result<()> {
        let ids = newcomers.iter().map(|member| member.player.id);
        let kicks = Entity::delete_many().filter(Column::TeamId.eq(team.id));
        let lifted = kicks.filter(Column::PlayerId.is_in(ids)).exec(&self.write.txn).await?;
        if lifted.rows_affected > 0 && team.role_of(by) != Some(Role::Owner) {
            return Err(Error::Forbidden(
                "A player who was taken off a team can come back only when its owner lets them.",
            ));
        }
        team.members.extend(newcomers);
        Ok(())
    }
}
