//! The link by which someone takes over a name that an organiser typed in.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "claims")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub tournament_id: TournamentId,
    /// The code in the link, which is unique and unguessable.
    pub code: String,
}

relations!(PlayerId => player);
