//! A club's directory of the people who come to its events.
//!
//! A [`DirectoryEntry`] is only ever returned to the club's staff, so code that has one may show
//! all of its fields. Each directory entry has a player. Until someone claims the entry, that
//! player is a placeholder who can't sign in and has no public profile.

mod audit;
mod claim;
mod entry;
mod export;
mod import;
mod merge;
mod recognise;
mod record;
mod search;
mod similarity;

pub use self::audit::{Audit, Change, ChangeKind, audit_log};
pub use self::claim::{ClaimLink, claim, create_claim_link, preview_claim};
pub use self::entry::{DirectoryEntry, DirectoryEntryChanges, create, find, find_by_badge, update};
pub(crate) use self::entry::{add_players, note_activity, players_of, unclaimed_in};
pub use self::export::export;
pub use self::import::{FinishImport, finish_import, import};
pub use self::merge::merge;
pub use self::recognise::{Candidate, LinkKind, NameChoice, NameLink};
pub(crate) use self::recognise::{Regulars, note_new_entries, recognise, require_clear};
pub use self::record::Record;
pub use self::search::{Cursor, search};
