//! A single row that records since when players have been able to move without an outage.

use sea_orm::entity::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "uptime")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: i32,
    /// When a server last wrote this row. Every server writes it once a second.
    pub checked_at: DateTimeUtc,
    /// When a server last started, or an outage last ended.
    pub resumed_at: DateTimeUtc,
    /// When a server was last without Redis.
    pub redis_missed_at: Option<DateTimeUtc>,
}

relations!();
