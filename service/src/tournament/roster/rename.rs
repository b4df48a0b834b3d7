//! Correcting the name that an organiser gave a place.

use std::sync::Arc;

use podium_bracket::Seed;
use podium_entity::player;
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::claim::replace_member;
use super::teams::NewMember;
use super::typed_names::{TypedNames, members_for};
use super::unused_names::passing_names;
use crate::account::Player;
use crate::club::directory::NameChoice;
use crate::id::{PlayerId, TeamId};
use crate::platform::text;
use crate::tournament::store::find;
use crate::tournament::{Edit, InTournament, Kind, Member};
use crate::{App, Caller, Error, Result};

/// Corrects a typed-in name. A team that is named after the player is renamed too.
///
/// A club's staff can also correct a place that went to a directory's player. That player keeps their
/// name, and the place goes, with its matches, to whoever the new name stands for.
#[crate::boxed]
pub async fn rename_player(
    app: &App,
    caller: &Caller,
    id: TeamId,
    player: PlayerId,
    name: &str,
    choices: &[NameChoice],
) -> Result<InTournament<Seed>> {
    let typed = TypedNames { players: vec![name.to_owned()], choices, ..TypedNames::default() };
    caller.signed_in()?;
    let tournament = find::tournament_of_team(app, id).await?.ok_or(Error::NotFound("team"))?;
    let (mut edit, _) =
        Edit::with_listed(app, caller, tournament, "team", Vec::new(), typed).await?;
    edit.mark_organiser_active().await?;
    let seed = edit.tournament.teams.seed_of(id).ok_or(Error::NotFound("team"))?;
    let mut team = edit.tournament.teams[seed].clone();
    let position = team.members.iter().position(|it| it.player.id == player);
    let position = position.ok_or(Error::NotFound("player on that team"))?;
    let old = team.members[position].clone();
    let name = text::name("name", name)?;

    let new = if old.claim_code.is_some() {
        player::Entity::update_many()
            .col_expr(player::Column::Name, Expr::value(&name))
            .filter(player::Column::Id.eq(player))
            .exec(&edit.write.txn)
            .await?;
        Member { player: Arc::new(Player { name, ..Player::clone(&old.player) }), ..old.clone() }
    } else if old.is_listed && edit.regulars.get(&name).is_some() {
        // A misspelled name is nearly the right one, but its entry is about to be deleted.
        if !passing_names(&edit.write, &edit.tournament, vec![player]).await?.is_empty() {
            edit.regulars.forget(player);
        }
        let roster = vec![vec![NewMember::TypedIn(name)]];
        let new = members_for(&edit, caller.signed_in()?.player, roster, &[player])
            .await?
            .concat()
            .remove(0);
        if new.player.id != player {
            replace_member(&edit, player, new.player.id).await?;
        }
        Member { role: old.role, ..new }
    } else {
        return Err(Error::conflict("That place has been claimed, and belongs to its player now."));
    };

    team.replace_in_lineups(player, &new.player);
    if text::caseless(&team.name) == text::caseless(&old.player.name) {
        let kept = std::mem::replace(&mut team.name, new.player.name.clone());
        if edit.tournament.require_unique_name(&team).is_err() {
            team.name = kept;
        }
    }
    team.members[position] = new;
    edit.save_team(team, Kind::TeamUpdated).await?;
    edit.delete_unclaimed_players(&[old]).await?;
    Ok((edit.finish().await?, seed))
}
