//! Mutations of a directory.

use async_graphql::{Context, ID, InputObject, List, MaybeUndefined, Object, SimpleObject, Upload};
use podium_service::club::directory::{self, DirectoryEntryChanges, Record};

use super::DirectoryEntry;
use super::mutation::{self, ClubPayload};
use crate::error::{Failure, Result};
use crate::import::{self, ImportOptionsInput, ImportPreview, ImportRow, rows};
use crate::scalar::{DateTime, never_null, target};
use crate::scope::Scoped;

const ENTRY: &str = "directory entry";

/// A new entry.
#[derive(InputObject)]
struct DirectoryEntryInput {
    /// At most 100 characters.
    name: String,
    /// At most 100 characters.
    nickname: Option<String>,
    /// At most 254 characters.
    email: Option<String>,
    /// Any text of at most 50 characters.
    phone: Option<String>,
    /// At most 10,000 characters.
    notes: Option<String>,
}

/// Changes to an entry, within the limits of `DirectoryEntryInput`. What is left out is kept.
#[derive(InputObject)]
struct DirectoryEntryUpdateInput {
    /// Until the entry is claimed, this is its player's name too.
    name: MaybeUndefined<String>,
    /// Null clears it.
    nickname: MaybeUndefined<String>,
    /// Null clears it.
    email: MaybeUndefined<String>,
    /// Null clears it.
    phone: MaybeUndefined<String>,
    /// Null clears it.
    notes: MaybeUndefined<String>,
}

/// An entry after a change.
#[derive(SimpleObject)]
struct DirectoryEntryPayload {
    /// The entry.
    entry: DirectoryEntry,
}

fn payload(entry: directory::DirectoryEntry) -> Result<Option<DirectoryEntryPayload>> {
    Ok(Some(DirectoryEntryPayload { entry: DirectoryEntry(entry) }))
}

/// What an import did, or in a dry run what it would do.
#[derive(SimpleObject)]
struct DirectoryImportPayload {
    /// How many entries it made.
    created_count: usize,
    /// Rows that were left out, because their name is in the directory or earlier in the file.
    duplicates: List<ImportRow>,
    /// Rows that were created, and whose name is much like another.
    near_matches: List<ImportRow>,
    /// Rows that were left out, because something is wrong with them.
    errors: List<ImportRow>,
    /// Rows that were created with other text in place of an email or phone, which is in their notes.
    warnings: List<ImportRow>,
    /// The column that each field came from, and the first rows.
    preview: ImportPreview,
}

/// A single-use link that attaches an entry to whoever claims it.
#[derive(SimpleObject)]
struct DirectoryClaimLinkPayload {
    /// The secret to pass to `directoryClaimRedeem`.
    code: String,
    /// A page on this server where a person signs in and claims it.
    url: String,
    /// A week from now.
    expires_at: DateTime,
}

#[derive(Default)]
pub(crate) struct DirectoryMutation;

#[Object]
impl DirectoryMutation {
    /// For staff. Unlike an import, it takes a name that is there already.
    async fn directory_entry_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "The person.")] input: DirectoryEntryInput,
    ) -> Result<Option<DirectoryEntryPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&club_id, "club")?;
        let DirectoryEntryInput { name, nickname, email, phone, notes } = input;
        let record = Record { name, nickname, email, phone, notes };
        payload(directory::create(ctx.app(), caller, id, record).await?)
    }

    /// For staff.
    async fn directory_entry_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The entry.")] entry_id: ID,
        #[graphql(desc = "The changes.")] input: DirectoryEntryUpdateInput,
    ) -> Result<Option<DirectoryEntryPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&entry_id, ENTRY)?;
        let changes = DirectoryEntryChanges {
            name: never_null("name", input.name)?,
            nickname: input.nickname.into(),
            email: input.email.into(),
            phone: input.phone.into(),
            notes: input.notes.into(),
        };
        payload(directory::update(ctx.app(), caller, id, changes).await?)
    }

    /// For admins. Reads CSV, xlsx or vCard of up to 100,000 rows. A file that can't be understood
    /// is INVALID_INPUT, and imports nothing.
    async fn directory_import(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "Only a column of names is required.")] file: Upload,
        #[graphql(default, desc = "Changes nothing, and reports what would happen.")] dry_run: bool,
        #[graphql(desc = "Other columns to read, and duplicates to keep.")] options: Option<
            ImportOptionsInput,
        >,
    ) -> Result<Option<DirectoryImportPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&club_id, "club")?;
        let file = file.value(ctx).map_err(Failure::internal)?;
        let options = import::options(dry_run, options);
        let report =
            directory::import(ctx.app(), caller, id, &file.filename, file.content, options).await?;
        Ok(Some(DirectoryImportPayload {
            preview: (&report).into(),
            created_count: report.added,
            warnings: rows(report.warnings),
            duplicates: rows(report.duplicates),
            near_matches: rows(report.near_matches),
            errors: rows(report.errors),
        }))
    }

    /// For admins. Makes two entries for one person into one. The duplicate's nickname, email and
    /// phone fill any blanks, and otherwise join its notes in those of the entry that is kept. It is a
    /// CONFLICT if they have played in the same tournament, or if the duplicate has been claimed.
    async fn directory_merge(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "It keeps its name, and gets the results.")] keep_id: ID,
        #[graphql(desc = "It is deleted.")] duplicate_id: ID,
    ) -> Result<Option<DirectoryEntryPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let keep = target(&keep_id, ENTRY)?;
        payload(directory::merge(ctx.app(), caller, keep, target(&duplicate_id, ENTRY)?).await?)
    }

    /// For staff. Makes a link for the entry's person, and voids any earlier one.
    async fn directory_claim_link_create(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The entry.")] entry_id: ID,
    ) -> Result<Option<DirectoryClaimLinkPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&entry_id, ENTRY)?;
        let link = directory::create_claim_link(ctx.app(), caller, id).await?;
        Ok(Some(DirectoryClaimLinkPayload {
            code: link.code,
            url: link.url,
            expires_at: DateTime(link.expires_at),
        }))
    }

    /// Attaches an entry, and all that it has played, to the caller.
    async fn directory_claim_redeem(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "What follows the # in the link.", secret)] code: String,
    ) -> Result<Option<ClubPayload>> {
        mutation::payload(directory::claim(ctx.app(), ctx.viewer()?, &code).await?)
    }
}
