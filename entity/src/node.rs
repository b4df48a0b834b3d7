//! A server of a cluster, as operators see it. The nodes themselves know each other by their messages.

use sea_orm::entity::prelude::*;

use crate::id::NodeId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "nodes")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: NodeId,
    /// The one that it listens on.
    pub address: String,
    /// Follows from its secret, so nodes whose secrets differ can tell.
    pub channel: String,
    /// How many games it is home to.
    pub games: i32,
    pub seen_at: DateTimeUtc,
    /// When its players are freed, unless it is seen again.
    pub abandoned_at: DateTimeUtc,
    pub instruction: Option<Instruction>,
    /// While it is away, its games as they were last heard of, in JSON, for nodes that start meanwhile.
    pub paused_games: Option<String>,
}

/// What an operator has asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Instruction {
    Drain,
    WriteOff,
}

#[derive(Debug, Clone, Copy, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
