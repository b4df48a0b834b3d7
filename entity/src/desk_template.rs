//! The terms of a poker tournament, which a club has saved to use again.

use sea_orm::entity::prelude::*;

use crate::id::{ClubId, TemplateId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "desk_templates")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: TemplateId,
    pub club_id: ClubId,
    pub name: String,
    /// An ISO 4217 code.
    pub currency: String,
    pub currency_decimals: i32,
    /// The terms, with the levels and the payouts.
    pub config: Json,
}

relations!();
