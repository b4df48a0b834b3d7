//! Claim links, which let a person attach a directory entry and its results to their own player.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::directory_entry::{Column, Model};
use sea_orm::{ColumnTrait, ConnectionTrait};

use super::{Change, ChangeKind, DirectoryEntry, Record, audit, entry, players_of};
use crate::account::{self, SamePerson};
use crate::club::{self, Club, Role};
use crate::id::DirectoryEntryId;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

const CLAIM_LINK_LIFETIME: TimeDelta = TimeDelta::days(7);
const NO_CLAIM_LINK: Error =
    Error::NotFound("claim link; it may have expired, or been used or replaced");

#[derive(Debug, Clone)]
pub struct ClaimLink {
    pub code: String,
    pub url: String,
    pub expires_at: DateTime<Utc>,
}

/// Creates a claim link for an entry. Any earlier link for the entry stops working.
#[crate::boxed]
pub async fn create_claim_link(
    app: &App,
    caller: &Caller,
    id: DirectoryEntryId,
) -> Result<ClaimLink> {
    let (write, DirectoryEntry { row, .. }) =
        entry::begin_edit(app, caller, id, None, Role::Staff).await?;
    if row.is_claimed {
        return Err(Error::conflict("That entry has been claimed."));
    }
    let code = app.random.text::<18>();
    let expires_at = app.clock.now() + CLAIM_LINK_LIFETIME;
    entry::save(
        &write,
        Model { claim_code: Some(code.clone()), claim_expires_at: Some(expires_at), ..row },
    )
    .await?;
    write.commit().await?;
    Ok(ClaimLink { url: app.url(&format!("/claim?directory#{code}")), code, expires_at })
}

/// Returns the name and the club of the entry that a link would claim.
#[crate::boxed]
pub async fn preview_claim(app: &App, code: &str) -> Result<Option<(String, Arc<Club>)>> {
    let Some(row) = by_code(app, &app.db.reader, code).await? else { return Ok(None) };
    Ok(club::find(app, &[row.club_id]).await?.remove(&row.club_id).map(|club| (row.name, club)))
}

/// Claims an entry for the caller. Returns the club rather than the entry, because only staff may
/// see an entry's details.
#[crate::boxed]
pub async fn claim(app: &App, caller: &Caller, code: &str) -> Result<Arc<Club>> {
    let session = caller.signed_in()?;
    let seen = by_code(app, &app.db.reader, code).await?.ok_or(NO_CLAIM_LINK)?;
    let write = Write::begin(app).await?;
    account::lock_players(&write, vec![session.player, seen.player_id]).await?;
    let claimant = account::lock_player(&write, session).await?.id;
    let club = club::lock_for_anyone(&write, seen.club_id).await?;
    let row = by_code(app, &write.txn, code).await?.ok_or(NO_CLAIM_LINK)?;
    if !players_of(&write, club.id, &[claimant]).await?.is_empty() {
        return Err(Error::conflict(
            "You have an entry in this club already. Ask its admin to merge the two.",
        ));
    }

    let placeholder = row.player_id;
    let change =
        Change { entry: Some(row.id), after: Some(Record::of(&row)), ..ChangeKind::Claimed.into() };
    let claimed = Model {
        player_id: claimant,
        is_claimed: true,
        claim_code: None,
        claim_expires_at: None,
        ..row
    };
    entry::save(&write, claimed).await?;
    write.publish(&SamePerson { from: placeholder, into: claimant }).await?;
    audit::record(&write, caller, club.id, change).await?;
    write.commit().await?;
    Ok(Arc::new(club))
}

async fn by_code(app: &App, db: &impl ConnectionTrait, code: &str) -> Result<Option<Model>> {
    let found = entry::one(db, Column::ClaimCode.eq(code.replace('\0', " "))).await?;
    Ok(found.map(|entry| entry.row).filter(|row| row.claim_expires_at > Some(app.clock.now())))
}
