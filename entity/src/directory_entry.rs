//! A person as one club knows them. The table also has a `number`, for searching.

use sea_orm::entity::prelude::*;

use crate::id::{ClubId, DirectoryEntryId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "directory_entries")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: DirectoryEntryId,
    pub club_id: ClubId,
    /// Until the entry is claimed, a player who can't sign in and has the entry's name.
    pub player_id: PlayerId,
    pub is_claimed: bool,
    pub name: String,
    pub nickname: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub notes: Option<String>,
    /// The name's words in plain lower case, which a search matches from their start.
    pub sort_name: String,
    /// The collation key of `sort_name`, which orders a search's matches.
    pub sort_key: Vec<u8>,
    /// The words of the name and nickname by which it can be found.
    pub search_words: String,
    /// What its QR code holds. Unique.
    pub badge: Uuid,
    /// Unique and unguessable.
    pub claim_code: Option<String>,
    pub claim_expires_at: Option<DateTimeUtc>,
    pub last_active_at: DateTimeUtc,
    pub created_at: DateTimeUtc,
}

relations!(PlayerId => player);
