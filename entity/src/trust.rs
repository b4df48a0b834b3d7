//! One player's permission for another player to put them on a team without asking.

use sea_orm::entity::prelude::*;

use crate::id::PlayerId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "trusts")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub truster_id: PlayerId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub trusted_id: PlayerId,
}

relations!();
