//! Deletes the players who were only names, once they have lost their places.

use podium_entity::{
    desk_entrant, directory_entry, left_out_team, lineup, player, season_adjustment, team_member,
};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::check_in::roster_of;
use crate::Result;
use crate::id::PlayerId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::write::Write;
use crate::tournament::Tournament;

/// Those of a tournament's `players` whose directory entries exist only because their names were typed
/// into it. Nobody has edited such an entry, and nothing else counts on it, so it goes with its place.
pub(crate) async fn passing_names(
    write: &Write<'_>,
    tournament: &Tournament,
    players: Vec<PlayerId>,
) -> Result<Vec<PlayerId>> {
    let Some(club) = tournament.header.club_id else { return Ok(Vec::new()) };
    let (txn, id) = (&write.txn, tournament.id());
    let mut passing = Vec::new();
    for players in players.chunks(ROWS_PER_STATEMENT) {
        macro_rules! found_in {
            ($table:ident $(, $filter:expr)?) => {{
                use $table::{Column, Entity};
                let own = Entity::find().filter(Column::PlayerId.is_in(players.to_vec()))$(.filter($filter))?;
                let own = own.select_only().column(Column::PlayerId).distinct();
                own.into_tuple::<PlayerId>().all(txn).await?
            }};
        }
        let typed = found_in!(directory_entry, directory_entry::Column::IsTypedIn.eq(true));
        let used = [
            found_in!(team_member, team_member::Column::TournamentId.ne(id)),
            found_in!(lineup, lineup::Column::TournamentId.ne(id)),
            found_in!(desk_entrant),
            found_in!(season_adjustment),
        ];
        passing.extend(typed.into_iter().filter(|it| !used.iter().any(|used| used.contains(it))));
    }
    if !passing.is_empty() {
        use podium_entity::tournament::{Column, Entity};
        let left_out = left_out_team::Entity::find().inner_join(Entity);
        for team in
            left_out.filter(Column::ClubId.eq(club)).filter(Column::Id.ne(id)).all(txn).await?
        {
            let roster = roster_of(&team)?;
            passing.retain(|player| roster.iter().all(|place| place.0 != *player));
        }
    }
    Ok(passing)
}

/// Deletes players who are only names, with any directory entries that they have.
pub(crate) async fn delete_names(write: &Write<'_>, players: &[PlayerId]) -> Result<()> {
    for ids in players.chunks(ROWS_PER_STATEMENT) {
        let listed = directory_entry::Column::PlayerId.is_in(ids.to_vec());
        directory_entry::Entity::delete_many().filter(listed).exec(&write.txn).await?;
        let own = player::Column::Id.is_in(ids.to_vec());
        player::Entity::delete_many().filter(own).exec(&write.txn).await?;
    }
    Ok(())
}
