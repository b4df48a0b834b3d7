//! Claim links, by which a person takes over a name that an organiser typed in.
//!
//! Results belong to teams, so a claim only has to put its player on the roster. The typed-in
//! player is then deleted, and the link with it.

use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::{claim, player, team_member};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::edit::Edit;
use super::{Facts, InTournament, Kind, Member, Tournament, cache, teams};
use crate::account::{self, Caller, Player};
use crate::event::Audience;
use crate::id::{PlayerId, TeamId};
use crate::write::Write;
use crate::{App, Error, Result};

const GONE: Error = Error::NotFound("claim link; it may have been used or replaced");

#[derive(Debug, Clone)]
pub struct Claim {
    pub player: Arc<Player>,
    pub code: String,
    pub url: String,
}

/// What a link would give. It has only names, because the tournament may be private.
#[derive(Debug, Clone)]
pub struct ClaimPreview {
    pub player_name: String,
    pub team_name: String,
    pub tournament_name: String,
}

pub(super) fn new_code(app: &App) -> String {
    app.random.text::<18>()
}

/// The links for a team's unclaimed names, or `None` unless the audience is the organisers.
pub fn claims(
    app: &App,
    tournament: &Tournament,
    seed: Seed,
    audience: Audience,
) -> Option<Vec<Claim>> {
    let claim = |member: &Member| {
        let code = member.claim_code.clone()?;
        // A browser keeps what follows the # to itself, so the code stays out of access logs.
        Some(Claim { player: member.player.clone(), url: app.url(&format!("/claim#{code}")), code })
    };
    tournament
        .is_staff(audience)
        .then(|| tournament.teams[seed].members.iter().filter_map(claim).collect())
}

pub async fn preview_claim(app: &App, code: &str) -> Result<Option<ClaimPreview>> {
    let Some(row) = by_code(app, code).await? else { return Ok(None) };
    Ok(cache::present(app, row.tournament_id).await?.and_then(|tournament| {
        let (seed, position) = tournament.teams.place_of(row.player_id)?;
        let team = &tournament.teams[seed];
        Some(ClaimPreview {
            player_name: team.members[position].player.name.clone(),
            team_name: team.name.clone(),
            tournament_name: tournament.header.name.clone(),
        })
    }))
}

/// Gives the caller the link's place on its team.
pub async fn claim(app: &App, caller: &Caller, code: &str) -> Result<InTournament<Seed>> {
    let session = caller.signed_in()?;
    let link = by_code(app, code).await?.ok_or(GONE)?;
    let write = Write::begin(app).await?;
    let claimant = Arc::new(account::lock_player(&write, session).await?.into());
    let mut edit = Edit::lock(write, link.tournament_id).await?;

    let teams = &edit.tournament.teams;
    let is_unchanged = |&(seed, position): &(Seed, usize)| {
        teams[seed].members[position].claim_code == Some(link.code)
    };
    let (seed, position) = teams.place_of(link.player_id).filter(is_unchanged).ok_or(GONE)?;
    if let Some((own, _)) = teams.place_of(session.player) {
        return Err(Error::conflict(format!(
            "You already play in this tournament, for “{}”.",
            teams[own].name
        )));
    }
    let team = teams[seed].id;
    team_member::Entity::update_many()
        .col_expr(team_member::Column::PlayerId, Expr::value(session.player))
        .filter(team_member::Column::PlayerId.eq(link.player_id))
        .exec(&edit.write.txn)
        .await?;
    player::Entity::delete_by_id(link.player_id).exec(&edit.write.txn).await?;
    edit.tournament.teams =
        teams.with(seed, |it| it.members[position] = Member { player: claimant, claim_code: None });
    Ok((edit.commit(Facts::about_teams(Kind::PlaceClaimed, [team])).await?, seed))
}

/// Replaces a link that went to the wrong person.
pub async fn reset_claim(
    app: &App,
    caller: &Caller,
    team: TeamId,
    player: PlayerId,
) -> Result<InTournament<Seed>> {
    let (mut edit, seed) = teams::edit_team(app, caller, team).await?;
    let position = teams::typed_in(&edit.tournament, seed, player)?;
    let code = new_code(app);
    claim::Entity::update_many()
        .col_expr(claim::Column::Code, Expr::value(&code))
        .filter(claim::Column::PlayerId.eq(player))
        .exec(&edit.write.txn)
        .await?;
    edit.tournament.teams =
        edit.tournament.teams.with(seed, |it| it.members[position].claim_code = Some(code));
    Ok((edit.commit(Facts::about_teams(Kind::TeamUpdated, [team])).await?, seed))
}

async fn by_code(app: &App, code: &str) -> Result<Option<claim::Model>> {
    // PostgreSQL refuses text with a NUL in it, even as something to look for.
    if code.contains('\0') {
        return Ok(None);
    }
    Ok(claim::Entity::find().filter(claim::Column::Code.eq(code)).one(&app.db.reader).await?)
}
