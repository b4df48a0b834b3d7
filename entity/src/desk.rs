//! A poker tournament's settings and terms. Writers lock this row.

use sea_orm::entity::prelude::*;

use crate::id::{ClubId, DeskId};
use crate::tournament::{Status, Visibility};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "desks")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: DeskId,
    pub club_id: ClubId,
    pub name: String,
    pub description: Option<String>,
    pub starts_at: Option<DateTimeUtc>,
    /// An IANA name.
    pub time_zone: String,
    pub visibility: Visibility,
    /// An ISO 4217 code.
    pub currency: String,
    /// Kept here, so that a change to the standard can't change what past amounts mean.
    pub currency_decimals: i32,
    /// The terms that the log is folded under.
    pub config: Json,
    /// As last announced, like the three after it. The log and the time are what is true.
    pub status: Status,
    pub started_at: Option<DateTimeUtc>,
    pub level: Option<i32>,
    pub registration_has_closed: bool,
    /// When the job that announces the next level or deadline is due.
    pub wake_at: Option<DateTimeUtc>,
    /// The number of the latest event.
    pub sequence: i32,
    /// Rises with every change to what the tournament shows, a player's new name included.
    pub revision: i64,
    pub created_at: DateTimeUtc,
}

relations!();
