//! Some rows of an accepted import, which have yet to be added to a club's directory.

use sea_orm::entity::prelude::*;

use crate::id::ClubId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "directory_batches")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub club_id: ClubId,
    /// The batch's place in its import. A club has one import in progress at a time.
    #[sea_orm(primary_key, auto_increment = false)]
    pub position: i32,
    /// A JSON array of the people's details.
    pub records: String,
}

relations!();
