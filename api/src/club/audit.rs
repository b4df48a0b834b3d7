use async_graphql::{Enum, ID, List, SimpleObject};
use podium_service::club::directory::{Audit, Record};

use crate::account::Player;
use crate::page::connection;
use crate::scalar::DateTime;

/// What was done to a directory.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::club::directory::ChangeKind")]
enum ClubAuditKind {
    /// An entry was typed in.
    Created,
    /// An entry was edited.
    Updated,
    /// A file was imported.
    Imported,
    /// Two entries became one.
    Merged,
    /// An entry's person claimed it.
    Claimed,
}

/// One change to a directory.
#[derive(SimpleObject)]
struct ClubAuditRecord {
    /// What was done.
    kind: ClubAuditKind,
    /// Who did it.
    actor: Player,
    /// When.
    occurred_at: DateTime,
    /// The entry, which may have been merged away since. Null for an import.
    entry_id: Option<ID>,
    /// What the entry said before. For a merge, the one that was kept and then the other.
    before: List<DirectoryRecord>,
    /// What it said after.
    after: Option<DirectoryRecord>,
    /// The name of the file that was imported.
    file_name: Option<String>,
    /// How many entries it created.
    imported_count: Option<usize>,
}

/// What an entry said at one time.
#[derive(SimpleObject)]
struct DirectoryRecord {
    /// The name.
    name: String,
    /// The nickname.
    nickname: Option<String>,
    /// The email address.
    email: Option<String>,
    /// The phone number.
    phone: Option<String>,
    /// The notes.
    notes: Option<String>,
}

impl From<Record> for DirectoryRecord {
    fn from(Record { name, nickname, email, phone, notes }: Record) -> Self {
        Self { name, nickname, email, phone, notes }
    }
}

connection!(ClubAuditConnection, ClubAuditEdge, ClubAuditRecord, |it: Audit| {
    let record = ClubAuditRecord {
        kind: it.change.kind.into(),
        actor: Player(it.actor),
        occurred_at: DateTime(it.at),
        entry_id: it.change.entry.map(Into::into),
        before: it.change.before.into_iter().map(Into::into).collect(),
        after: it.change.after.map(Into::into),
        file_name: it.change.file_name,
        imported_count: it.change.imported,
    };
    (it.id, record)
});
