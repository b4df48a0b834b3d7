//! Claim links, by which a person takes over a name that an organiser typed in.
//!
//! Results belong to teams, so a claim only has to put its player on the roster. The typed-in
//! player is then deleted, and the link with it.

use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::{claim, lineup, player, team_member, tournament};
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::check_in;
use crate::account::{self, Player, PlayerChanged, SamePerson};
use crate::id::{PlayerId, TeamId, TournamentId};
use crate::platform::event::{Audience, Guarded};
use crate::platform::write::Write;
use crate::tournament::edit::Edit;
use crate::tournament::store::{cache, find, list};
use crate::tournament::{Facts, InTournament, Kind, Member, Tournament, lfg};
use crate::{App, Caller, Error, Result};

const GONE: Error = Error::NotFound("claim link; it may have been used or replaced");

#[derive(Debug, Clone)]
pub struct Claim {
    pub player: Arc<Player>,
    pub code: String,
    pub url: String,
}

/// The news that a place on a team, with the matches played from it, has gone to another player.
pub(crate) struct PlaceTransferred {
    pub tournament: TournamentId,
    pub from: PlayerId,
    pub into: PlayerId,
}

/// The place that a claim link offers. The preview holds only names, because the tournament may be
/// private.
#[derive(Debug, Clone)]
pub struct ClaimPreview {
    pub player_name: String,
    pub team_name: String,
    pub tournament_name: String,
}

/// Builds the player row and the claim link for a name that an organiser types in.
pub(crate) fn typed_in_rows(
    app: &App,
    tournament_id: TournamentId,
    name: String,
) -> (player::Model, claim::Model) {
    let player = account::placeholder(app, name);
    let link = claim::Model { player_id: player.id, tournament_id, code: app.random.text::<18>() };
    (player, link)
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
        // A browser doesn't send the URL's fragment, so the code stays out of access logs.
        Some(Claim { player: member.player.clone(), url: app.url(&format!("/claim#{code}")), code })
    };
    tournament
        .is_staff(audience)
        .then(|| tournament.teams[seed].members.iter().filter_map(claim).collect())
}

#[crate::boxed]
pub async fn preview_claim(app: &App, code: &str) -> Result<Option<ClaimPreview>> {
    let Some(row) = by_code(app, code).await? else { return Ok(None) };
    Ok(cache::current(app, row.tournament_id).await?.and_then(|tournament| {
        let (seed, position) = tournament.teams.place_of(row.player_id)?;
        let team = &tournament.teams[seed];
        Some(ClaimPreview {
            player_name: team.members[position].player.name.clone(),
            team_name: team.name.clone(),
            tournament_name: tournament.header.name.clone(),
        })
    }))
}

/// Gives the caller the place on a team that a claim link is for.
#[crate::boxed]
pub async fn claim(app: &App, caller: &Caller, code: &str) -> Result<InTournament<Seed>> {
    let session = caller.signed_in()?;
    let link = by_code(app, code).await?.ok_or(GONE)?;
    let write = Write::begin(app).await?;
    let claimant: Arc<Player> = Arc::new(account::lock_player(&write, session).await?.into());
    let mut edit = Edit::lock(write, caller, link.tournament_id).await?;

    let teams = &edit.tournament.teams;
    let is_unchanged = |&(seed, position): &(Seed, usize)| {
        teams[seed].members[position].claim_code == Some(link.code)
    };
    let (seed, position) = teams.place_of(link.player_id).filter(is_unchanged).ok_or(GONE)?;
    if let Some((own, _)) = teams.participant(session.player) {
        return Err(Error::conflict(format!(
            "You already play in this tournament, for “{}”.",
            teams[own].name
        )));
    }
    let team = teams[seed].id;
    replace_member(&edit, link.player_id, session.player).await?;
    edit.write.publish(&SamePerson { from: link.player_id, into: session.player }).await?;
    edit.tournament.teams = teams.with(seed, |it| {
        it.replace_in_lineups(link.player_id, &claimant);
        it.members[position] = Member { player: claimant, claim_code: None, ..it.members[position] }
    });
    Ok((edit.commit(Facts::about_teams(Kind::PlaceClaimed, [team])).await?, seed))
}

/// Turns a place back into a typed-in name with a new claim link. This is for a link that went to
/// the wrong person, whether or not they have used it. Organisers may reset any place that an
/// organiser gave, and a player may reset their own.
#[crate::boxed]
pub async fn reset_claim(
    app: &App,
    caller: &Caller,
    team: TeamId,
    player: PlayerId,
) -> Result<InTournament<Seed>> {
    let is_own = caller.signed_in()?.player == player;
    let tournament_id =
        find::tournament_of_team(app, team).await?.ok_or(Error::NotFound("team"))?;
    let mut edit = Edit::lock(Write::begin(app).await?, caller, tournament_id).await?;
    let teams = edit.tournament.teams.clone();
    let place = teams.place_of(player).filter(|&(seed, _)| teams[seed].id == team);
    if !(is_own && place.is_some()) {
        edit.tournament.require_organiser(caller, "team")?;
    }
    let (seed, position) = place.ok_or(Error::NotFound("player on that team"))?;

    let old = &teams[seed].members[position];
    if !old.is_listed {
        return Err(Error::conflict(
            "That player joined the team themself, so their place has no claim link. Use `teamLeave` or `teamKick`.",
        ));
    }
    let (mut row, mut link) = typed_in_rows(app, tournament_id, old.player.name.clone());
    if old.claim_code.is_some() {
        (row.id, link.player_id) = (player, player);
    } else {
        edit.write.insert(player::Entity, [row.clone()]).await?;
        replace_member(&edit, player, row.id).await?;
    }
    let member =
        Member { player: Arc::new(row.into()), claim_code: Some(link.code.clone()), ..*old };
    edit.write
        .upsert(
            claim::Entity,
            [link],
            OnConflict::column(claim::Column::PlayerId).update_column(claim::Column::Code),
        )
        .await?;
    edit.tournament.teams = teams.with(seed, |it| {
        it.replace_in_lineups(player, &member.player);
        it.members[position] = member;
    });
    Ok((edit.commit(Facts::about_teams(Kind::TeamUpdated, [team])).await?, seed))
}

pub(super) async fn replace_member(edit: &Edit<'_>, old: PlayerId, new: PlayerId) -> Result<()> {
    team_member::Entity::update_many()
        .col_expr(team_member::Column::PlayerId, Expr::value(new))
        .filter(team_member::Column::TournamentId.eq(edit.tournament.id()))
        .filter(team_member::Column::PlayerId.eq(old))
        .exec(&edit.write.txn)
        .await?;
    lineup::Entity::update_many()
        .col_expr(lineup::Column::PlayerId, Expr::value(new))
        .filter(lineup::Column::TournamentId.eq(edit.tournament.id()))
        .filter(lineup::Column::PlayerId.eq(old))
        .exec(&edit.write.txn)
        .await?;
    edit.write
        .publish(&PlaceTransferred { tournament: edit.tournament.id(), from: old, into: new })
        .await
}

async fn by_code(app: &App, code: &str) -> Result<Option<claim::Model>> {
    // PostgreSQL refuses text that contains a NUL, even as a query's parameter.
    if code.contains('\0') {
        return Ok(None);
    }
    Ok(claim::Entity::find().filter(claim::Column::Code.eq(code)).one(&app.db.reader).await?)
}

/// Prepares for merging the player `from` into the player `into`, who will get all of their places
/// on teams. Fails if the two have played in the same tournament.
pub(crate) async fn prepare_merge(write: &Write<'_>, from: PlayerId, into: PlayerId) -> Result<()> {
    cache::player_changed(write, &PlayerChanged(from)).await?;
    let shared =
        tournament::Entity::find().filter(list::played_by(from)).filter(list::played_by(into));
    if shared.one(&write.txn).await?.is_some() {
        return Err(Error::conflict(
            "Both have played in the same tournament, so they can't be one person.",
        ));
    }
    lfg::prepare_merge(write, from, into).await?;
    check_in::move_left_out(write, from, into).await
}
