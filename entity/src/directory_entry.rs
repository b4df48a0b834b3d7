//! A person in one club's directory. The table also has a `number` column, which searches use.

use sea_orm::entity::prelude::*;

use crate::id::{ClubId, DirectoryEntryId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "directory_entries")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: DirectoryEntryId,
    pub club_id: ClubId,
    /// Until the directory entry is claimed, this is a placeholder player who has the same name and
    /// can't sign in.
    pub player_id: PlayerId,
    pub is_claimed: bool,
    /// Whether the entry was added because its name was typed into a tournament, and has not been
    /// edited since.
    pub is_typed_in: bool,
    pub name: String,
    pub nickname: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub notes: Option<String>,
    /// The name's words in plain lower case, which a search matches from their start.
    pub sort_name: String,
    /// The collation key of `sort_name`, which orders a search's matches.
    pub sort_key: Vec<u8>,
    /// The words of the name and the nickname, by which a search finds this person.
    pub search_words: String,
    /// The unique value in this person's QR code.
    pub badge: Uuid,
    /// Unique and unguessable.
    pub claim_code: Option<String>,
    pub claim_expires_at: Option<DateTimeUtc>,
    pub last_active_at: DateTimeUtc,
    pub created_at: DateTimeUtc,
}

relations!(PlayerId => player);
