//! What a player who has looked for a group says of themself. After the start, they may be a sub.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "lfg_seekers")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: TournamentId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub note: Option<String>,
    pub stay_as_sub: bool,
    pub card: Json,
    pub joined_at: DateTimeUtc,
}

#[derive(Debug, Clone, Copy, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(
        belongs_to = "super::player::Entity",
        from = "Column::PlayerId",
        to = "super::player::Column::Id"
    )]
    Player,
}

impl Related<super::player::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Player.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}
