//! Deleting a tournament, with everything that belongs to it.

use podium_entity::{chat_message, claim, left_out_team, matches, team, team_kick};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use crate::id::{PlayerId, TournamentId};
use crate::platform::aggregate;
use crate::platform::caller::{Deleted, Target};
use crate::tournament::Edit;
use crate::tournament::lfg::news::queue_topic;
use crate::tournament::roster::unused_names::{delete_names, passing_names};
use crate::{App, Caller, Result, game};

/// Deletes a tournament for one of its organisers. Most of its rows go with its header, by their
/// foreign keys. Games that were played for it are kept, and only their players see them.
#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, id: TournamentId) -> Result<()> {
    let Edit { write, tournament, .. } = Edit::by_organiser(app, caller, id).await?;
    let txn = &write.txn;
    let playing = team::Entity::find().select_only().column(team::Column::Id);
    let left_out = left_out_team::Entity::find().select_only().column(left_out_team::Column::Id);
    for teams in [
        playing.filter(team::Column::TournamentId.eq(id)).into_query(),
        left_out.filter(left_out_team::Column::TournamentId.eq(id)).into_query(),
    ] {
        let chat = chat_message::Column::TeamId.in_subquery(teams.clone());
        chat_message::Entity::delete_many().filter(chat).exec(txn).await?;
        team_kick::Entity::delete_many()
            .filter(team_kick::Column::TeamId.in_subquery(teams))
            .exec(txn)
            .await?;
    }
    let typed_in = claim::Entity::find().select_only().column(claim::Column::PlayerId);
    let mut typed_in: Vec<PlayerId> =
        typed_in.filter(claim::Column::TournamentId.eq(id)).into_tuple().all(txn).await?;
    let players = tournament.teams.iter().flat_map(|(_, team)| team.participants());
    typed_in.extend(passing_names(&write, &tournament, players.map(|it| it.id).collect()).await?);

    // Matches refer to teams, and both refer to players, so they must go in this order.
    matches::Entity::delete_many().filter(matches::Column::TournamentId.eq(id)).exec(txn).await?;
    aggregate::delete(&write, &tournament).await?;
    delete_names(&write, &typed_in).await?;
    write.publish(&Deleted(Target::Tournament(id))).await?;
    write.signal(queue_topic(id));
    write.signal(game::VisibilityChanged);
    write.finish().await
}
