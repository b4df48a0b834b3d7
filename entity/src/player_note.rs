//! One player's private note about another player.

use sea_orm::entity::prelude::*;

use crate::id::PlayerId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "player_notes")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub author_id: PlayerId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub subject_id: PlayerId,
    pub text: Option<String>,
    pub sentiment: Sentiment,
    pub updated_at: DateTimeUtc,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Sentiment {
    Positive,
    Neutral,
    Negative,
}

relations!();
