use async_graphql::{Context, ID, Object};
use podium_service::club::directory::{self, Cursor};

use crate::account::Player;
use crate::page::connection;
use crate::scalar::DateTime;
use crate::scope::Scoped;

pub(crate) struct DirectoryEntry(pub directory::DirectoryEntry);

/// A person as one club knows them. Only that club's staff can read one.
#[Object]
impl DirectoryEntry {
    /// It stays the same when the entry is claimed.
    pub async fn id(&self) -> ID {
        self.0.row.id.into()
    }

    /// Who to buy in or put on a team. A claim replaces it with the claimant.
    async fn player(&self) -> Player {
        Player(self.0.player.clone())
    }

    /// Whether its person has attached it to their own player.
    async fn is_claimed(&self) -> bool {
        self.0.row.is_claimed
    }

    /// The name that the club has for them.
    async fn name(&self) -> &str {
        &self.0.row.name
    }

    /// What else they go by.
    async fn nickname(&self) -> Option<&str> {
        self.0.row.nickname.as_deref()
    }

    /// Their email address.
    async fn email(&self) -> Option<&str> {
        self.0.row.email.as_deref()
    }

    /// Their phone number, as it was typed.
    async fn phone(&self) -> Option<&str> {
        self.0.row.phone.as_deref()
    }

    /// Plain text, which may have several lines.
    async fn notes(&self) -> Option<&str> {
        self.0.row.notes.as_deref()
    }

    /// When it was created or last entered in an event.
    async fn last_active_at(&self) -> DateTime {
        DateTime(self.0.row.last_active_at)
    }

    /// What its QR code says, for `Club.scannedEntry`. It grants nothing.
    async fn qr_code_text(&self) -> String {
        self.0.badge_text()
    }

    /// A PNG; the URL is absolute and needs a staff token.
    async fn qr_code_url(&self, ctx: &Context<'_>) -> String {
        ctx.app().url(&format!("/directory/{}/qr.png", self.0.row.id))
    }
}

connection!(DirectoryConnection, DirectoryEdge, DirectoryEntry, |it: (
    Cursor,
    directory::DirectoryEntry
)| (it.0, DirectoryEntry(it.1)));
