//! A player's membership of a club.

use sea_orm::entity::prelude::*;

use crate::id::{ClubId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "club_members")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub club_id: ClubId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub role: Role,
    pub joined_at: DateTimeUtc,
}

/// Each role may do everything that the roles listed before it may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Role {
    Member,
    Staff,
    Admin,
}

relations!(PlayerId => player);
