//! Checking in, and the teams that are left out at the start.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::Seed;
use podium_entity::left_out_team::{Column, Entity};
pub use podium_entity::left_out_team::{Model as LeftOut, Reason};
use podium_entity::{claim, player, team_member};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QueryOrder};

use crate::id::{PlayerId, TeamId, TournamentId};
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::text;
use crate::platform::write::Write;
use crate::tournament::{
    Edit, Facts, Header, InTournament, Kind, Member, Role, Status, Team, Tournament,
};
use crate::{App, Caller, Error, Result};

pub fn is_check_in_open(header: &Header, now: DateTime<Utc>) -> bool {
    header.status == Status::Registration
        && header.check_in_opens_at.is_some_and(|start| start <= now)
        && header.check_in_closes_at.is_none_or(|end| now < end)
}

/// Checks a team in or out, before the start. The team's players can check in only while check-in
/// is open, but an organiser can check a team in at any time.
#[crate::boxed]
pub async fn set_checked_in(
    app: &App,
    caller: &Caller,
    id: TeamId,
    is_in: bool,
) -> Result<InTournament<Seed>> {
    let (edit, seed) = Edit::of_team(app, caller, id, Role::Regular).await?;
    edit.require(&[Status::Registration], "check in or out")?;
    let tournament = &edit.tournament;
    let now = app.clock.now();
    let team = &tournament.teams[seed];
    let least = tournament.header.min_team_size as usize;
    if team.checked_in_at.is_some() == is_in {
        return Ok((Arc::new(edit.tournament), seed));
    }
    if is_in && !is_check_in_open(&tournament.header, now) && !tournament.is_organised_by(caller) {
        return Err(Error::conflict(match tournament.header.check_in_opens_at {
            None => "This tournament has no check-in.",
            Some(start) if now < start => "Check-in has not opened yet.",
            Some(_) => "Check-in has closed. An organiser can still check you in.",
        }));
    }
    if is_in && team.members.len() < least {
        return Err(Error::conflict(format!("A team needs {least} players to check in.")));
    }
    let team = Team { checked_in_at: is_in.then_some(now), ..team.clone() };
    edit.commit_team(team, if is_in { Kind::TeamCheckedIn } else { Kind::TeamCheckedOut }).await
}

impl Tournament {
    /// Why a team would be left out if the tournament started now.
    pub fn left_out_reason(&self, seed: Seed) -> Option<Reason> {
        let team = &self.teams[seed];
        match self.status() {
            Status::Registration if team.members.len() < self.header.min_team_size as usize => {
                Some(Reason::TooSmall)
            }
            Status::Registration
                if self.header.check_in_required && team.checked_in_at.is_none() =>
            {
                Some(Reason::NotCheckedIn)
            }
            _ => None,
        }
    }
}

/// Returns the teams that were left out at the start, in order of the seeds that they had. No
/// permission is checked, so the caller must already have found the tournament.
#[crate::boxed]
pub async fn left_out(app: &App, id: TournamentId) -> Result<Vec<LeftOut>> {
    left_out_of(&app.db.reader, id).await
}

async fn left_out_of(db: &impl ConnectionTrait, id: TournamentId) -> Result<Vec<LeftOut>> {
    Ok(Entity::find()
        .filter(Column::TournamentId.eq(id))
        .order_by_asc(Column::Seed)
        .all(db)
        .await?)
}

pub(crate) fn roster_of(team: &LeftOut) -> Result<Vec<(PlayerId, Role, bool)>> {
    Ok(serde_json::from_value(team.roster.clone())?)
}

/// Gives `into` the places that `from` has on teams that were left out.
pub(crate) async fn move_left_out(write: &Write<'_>, from: PlayerId, into: PlayerId) -> Result<()> {
    let names_them = Expr::col(Column::Roster).cast_as("text").like(format!("%{}%", from.0));
    for row in Entity::find().filter(names_them).all(&write.txn).await? {
        let mut roster = roster_of(&row)?;
        roster.iter_mut().filter(|place| place.0 == from).for_each(|place| place.0 = into);
        let update = Entity::update_many()
            .col_expr(Column::Roster, Expr::value(serde_json::to_value(roster)?));
        update.filter(Column::Id.eq(row.id)).exec(&write.txn).await?;
    }
    Ok(())
}

impl Edit<'_> {
    /// Moves the teams that are too small or have not checked in to the table of left-out teams,
    /// and returns how many were moved.
    pub(crate) async fn leave_out_unfit(&mut self) -> Result<usize> {
        let mut rows = Vec::new();
        for (seed, team) in self.tournament.teams.iter() {
            let Some(reason) = self.tournament.left_out_reason(seed) else { continue };
            let roster: Vec<_> =
                team.members.iter().map(|it| (it.player.id, it.role, it.is_listed)).collect();
            rows.push(LeftOut {
                id: team.id,
                tournament_id: self.tournament.id(),
                name: team.name.clone(),
                avatar_url: team.avatar_url.clone(),
                seed: seed.0 as i32,
                checked_in_at: team.checked_in_at,
                reason,
                roster: serde_json::to_value(roster)?,
            });
        }
        let count = rows.len();
        if count > 0 {
            self.delete_teams(rows.iter().map(|row| row.id).collect()).await?;
            self.write.insert(Entity, rows).await?;
        }
        Ok(count)
    }

    /// Restores the left-out teams with their old seeds. A player who has since been deleted or put
    /// on another team is dropped from the roster.
    pub(crate) async fn bring_back_left_out(&mut self) -> Result<()> {
        let rows = left_out_of(&self.write.txn, self.tournament.id()).await?;
        if rows.is_empty() {
            return Ok(());
        }
        let rosters = rows.iter().map(roster_of).collect::<Result<Vec<_>>>()?;
        let mut free = self.free_members(rosters.iter().flatten().map(|it| it.0).collect()).await?;
        let mut back = Vec::new();
        for (row, roster) in rows.into_iter().zip(rosters) {
            let members = roster.into_iter().filter_map(|(id, role, is_listed)| {
                Some(Member { role, is_listed, ..free.remove(&id)? })
            });
            let LeftOut { id, name, avatar_url, checked_in_at, seed, .. } = row;
            let mut team = Team {
                id,
                avatar_url,
                checked_in_at,
                ..Team::new(self.write.app, name, members.collect())
            };
            team.ensure_owner();
            back.extend((!team.members.is_empty()).then(|| (seed as usize - 1, Arc::new(team))));
        }
        let teams = self.tournament.teams.changed(|all| {
            back.iter()
                .for_each(|(index, team)| all.insert(Ord::min(all.len(), *index), team.clone()));
        });
        self.reseed(teams).await?;
        let members: Vec<_> =
            back.iter().flat_map(|(_, team)| team.member_rows(&self.tournament)).collect();
        self.write.insert(team_member::Entity, members).await?;
        Entity::delete_many()
            .filter(Column::TournamentId.eq(self.tournament.id()))
            .exec(&self.write.txn)
            .await?;
        self.add_event(Facts::about_teams(Kind::TeamsAdded, back.iter().map(|(_, team)| team.id)));
        Ok(())
    }

    /// Forgets the left-out team that has this name, and returns its members who are still free.
    pub(super) async fn take_left_out(&self, name: &str) -> Result<Vec<Member>> {
        let rows = left_out_of(&self.write.txn, self.tournament.id()).await?;
        let Some(row) = rows.iter().find(|row| text::caseless(&row.name) == text::caseless(name))
        else {
            return Ok(Vec::new());
        };
        Entity::delete_by_id(row.id).exec(&self.write.txn).await?;
        let roster = roster_of(row)?;
        let mut free = self.free_members(roster.iter().map(|it| it.0).collect()).await?;
        let member = |(id, role, is_listed)| Some(Member { role, is_listed, ..free.remove(&id)? });
        Ok(roster.into_iter().filter_map(member).collect())
    }

    /// Builds a member for each player in `ids` who still exists and has no team.
    async fn free_members(&self, mut ids: Vec<PlayerId>) -> Result<HashMap<PlayerId, Member>> {
        ids.retain(|&id| self.tournament.teams.participant(id).is_none());
        let claims =
            claim::Entity::find().filter(claim::Column::TournamentId.eq(self.tournament.id()));
        let mut codes: HashMap<_, _> = claims
            .all(&self.write.txn)
            .await?
            .into_iter()
            .map(|row| (row.player_id, row.code))
            .collect();
        let mut members = HashMap::new();
        for ids in ids.chunks(ROWS_PER_STATEMENT) {
            for row in player::Entity::find()
                .filter(player::Column::Id.is_in(ids.to_vec()))
                .filter(player::Column::DeletedAt.is_null())
                .all(&self.write.txn)
                .await?
            {
                let id = row.id;
                let claim_code = codes.remove(&row.id);
                members.insert(
                    id,
                    Member { claim_code, ..Member::new(Arc::new(row.into()), Role::Regular) },
                );
            }
        }
        Ok(members)
    }
}
