//! A word that a hand is filed under.

use sea_orm::entity::prelude::*;

use crate::id::HandId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "hand_tags")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub hand_id: HandId,
    /// The tag, in lower case.
    #[sea_orm(primary_key, auto_increment = false)]
    pub tag: String,
}

relations!();
