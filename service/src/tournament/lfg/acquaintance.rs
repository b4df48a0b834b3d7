//! What players keep about each other across tournaments: private notes, and trust.

use std::collections::HashMap;
use std::sync::Arc;

pub use podium_entity::player_note::{Model as Note, Sentiment};
use podium_entity::{player_note, trust};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use crate::account::{self, Player};
use crate::id::PlayerId;
use crate::platform::db::ROWS_PER_STATEMENT;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Page, PageRequest, Result, Session, tournament};

const MAX_NOTE: usize = 280;

/// Changes to a note. A field that is `None` keeps its value. A new note starts neutral and without
/// text.
#[derive(Debug, Clone)]
pub struct NoteChanges {
    pub sentiment: Option<Sentiment>,
    pub text: Option<Option<String>>,
}

/// Which way trust goes, from the caller's side.
#[derive(Debug, Clone, Copy)]
pub enum Trust {
    Given,
    Received,
}

/// Begins a write about another player, whom the caller must be able to see. Returns the write, the
/// caller's id and the other player.
async fn begin_write_about<'a>(
    app: &'a App,
    caller: &Caller,
    other: PlayerId,
) -> Result<(Write<'a>, PlayerId, Arc<Player>)> {
    const MISSING: Error = Error::NotFound("player");
    let session = caller.signed_in()?;
    if other == session.player {
        return Err(Error::invalid("playerId", "must be someone else"));
    }
    tournament::find_player(app, caller, other).await?.ok_or(MISSING)?;
    let write = Write::begin(app).await?;
    let other = account::lock_players_shared(&write, session, [other])
        .await?
        .remove(&other)
        .ok_or(MISSING)?;
    Ok((write, session.player, other))
}

/// Writes the caller's note on a player, or with `None` deletes it.
#[crate::boxed]
pub async fn set_note(
    app: &App,
    caller: &Caller,
    subject_id: PlayerId,
    note: Option<NoteChanges>,
) -> Result<Arc<Player>> {
    use player_note::{Column, Entity};
    let (write, author_id, subject) = begin_write_about(app, caller, subject_id).await?;
    if let Some(changes) = note {
        let mut overwrite = OnConflict::columns([Column::AuthorId, Column::SubjectId]);
        overwrite.update_column(Column::UpdatedAt);
        overwrite.update_columns(changes.text.is_some().then_some(Column::Text));
        overwrite.update_columns(changes.sentiment.is_some().then_some(Column::Sentiment));
        let text = text::prose("text", &changes.text.flatten().unwrap_or_default(), MAX_NOTE)?;
        let sentiment = changes.sentiment.unwrap_or(Sentiment::Neutral);
        write
            .upsert(
                Entity,
                [Note { author_id, subject_id, text, sentiment, updated_at: app.clock.now() }],
                &overwrite,
            )
            .await?;
    } else {
        Entity::delete_by_id((author_id, subject_id)).exec(&write.txn).await?;
    }
    write.commit().await?;
    Ok(subject)
}

/// Returns the notes that `author` has written on these players. Notes are private, so `author`
/// must be the caller.
#[crate::boxed]
pub async fn notes(
    app: &App,
    author: PlayerId,
    subjects: &[PlayerId],
) -> Result<HashMap<PlayerId, Note>> {
    use player_note::{Column, Entity};
    let mut found = HashMap::new();
    for ids in subjects.chunks(ROWS_PER_STATEMENT) {
        let query = Entity::find()
            .filter(Column::AuthorId.eq(author))
            .filter(Column::SubjectId.is_in(ids.to_vec()));
        found.extend(
            query.all(&app.db.reader).await?.into_iter().map(|note| (note.subject_id, note)),
        );
    }
    Ok(found)
}

/// Sets whether another player may put the caller in their group without asking.
#[crate::boxed]
pub async fn set_trust(
    app: &App,
    caller: &Caller,
    trusted_id: PlayerId,
    is_trusted: bool,
) -> Result<Arc<Player>> {
    let (write, truster_id, trusted) = begin_write_about(app, caller, trusted_id).await?;
    if is_trusted {
        let mut keep = OnConflict::columns([trust::Column::TrusterId, trust::Column::TrustedId]);
        write
            .upsert(trust::Entity, [trust::Model { truster_id, trusted_id }], keep.do_nothing())
            .await?;
    } else {
        trust::Entity::delete_by_id((truster_id, trusted_id)).exec(&write.txn).await?;
    }
    write.commit().await?;
    Ok(trusted)
}

/// Lists the players whom the caller trusts, or the players who trust the caller.
#[crate::boxed]
pub async fn trusted(
    app: &App,
    session: &Session,
    way: Trust,
    request: PageRequest<PlayerId>,
) -> Result<Page<Arc<Player>>> {
    let (own, other) = match way {
        Trust::Given => (trust::Column::TrusterId, trust::Column::TrustedId),
        Trust::Received => (trust::Column::TrustedId, trust::Column::TrusterId),
    };
    let mut query =
        trust::Entity::find().select_only().column(other).filter(own.eq(session.player));
    if let Some(after) = request.after {
        query = query.filter(other.gt(after));
    }
    let query = query.order_by_asc(other).limit(request.rows_to_fetch() as u64);
    account::players_on(app, request.page(query.into_tuple().all(&app.db.reader).await?)).await
}

pub(super) async fn trusts(
    write: &Write<'_>,
    truster: PlayerId,
    trusted: PlayerId,
) -> Result<bool> {
    Ok(trust::Entity::find_by_id((truster, trusted)).one(&write.txn).await?.is_some())
}
