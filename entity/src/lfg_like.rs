//! One group's like of another.

use sea_orm::entity::prelude::*;

use crate::id::{GroupId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "lfg_likes")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub from_id: GroupId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub to_id: GroupId,
    pub tournament_id: TournamentId,
}

relations!();
