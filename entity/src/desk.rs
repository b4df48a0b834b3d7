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
    /// The IANA name of a time zone.
    pub time_zone: String,
    pub visibility: Visibility,
    /// An ISO 4217 code.
    pub currency: String,
    /// The currency's number of decimal places. It is stored so that a change to ISO 4217 can't
    /// change what past amounts mean.
    pub currency_decimals: i32,
    /// The terms that the tournament was created with. Later changes to them are in its log.
    pub config: Json,
    /// `status`, `started_at`, `level` and `registration_has_closed` hold the values that were last
    /// announced. The true values are computed from the log and the current time.
    pub status: Status,
    pub started_at: Option<DateTimeUtc>,
    pub level: Option<i32>,
    pub registration_has_closed: bool,
    /// When the job that announces the next level or deadline is due.
    pub wake_at: Option<DateTimeUtc>,
    /// The number of the latest event.
    pub sequence: i32,
    /// Increases with every change to what the tournament shows, including a player's new name.
    pub revision: i64,
    pub created_at: DateTimeUtc,
}

relations!();
