//! Private notes on other players, and trust.

use std::collections::HashMap;
use std::sync::Arc;

use async_graphql::dataloader::Loader;
use async_graphql::{Context, Enum, ID, InputObject, MaybeUndefined, Object, SimpleObject};
use podium_service::account;
use podium_service::id::PlayerId;
use podium_service::tournament::lfg::acquaintance::{self, Note, NoteChanges};

use crate::account::{Player, PlayerPayload};
use crate::batch::Loads;
use crate::error::{Failure, Result};
use crate::scalar::{DateTime, never_null, target};
use crate::scope::Scoped;

/// How a note's author feels about playing with its subject.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "acquaintance::Sentiment")]
enum Sentiment {
    /// Gladly.
    Positive,
    /// Neither way.
    Neutral,
    /// Rather not.
    Negative,
}

/// What the caller has noted of another player. Nobody else sees it.
#[derive(SimpleObject)]
pub(crate) struct PlayerNote {
    /// Null if it is only a sentiment.
    text: Option<String>,
    /// How they feel.
    sentiment: Sentiment,
    /// When it was last written.
    updated_at: DateTime,
}

impl From<Note> for PlayerNote {
    fn from(note: Note) -> Self {
        Self {
            text: note.text,
            sentiment: note.sentiment.into(),
            updated_at: DateTime(note.updated_at),
        }
    }
}

/// The key for the viewer's note on a player. All the keys of a batch have the same viewer.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct NoteOn {
    pub viewer: PlayerId,
    pub subject: PlayerId,
}

impl Loader<NoteOn> for Loads {
    type Value = Note;
    type Error = Failure;

    async fn load(&self, keys: &[NoteOn]) -> Result<HashMap<NoteOn, Note>> {
        let Some(&NoteOn { viewer, .. }) = keys.first() else { return Ok(HashMap::new()) };
        let subjects: Vec<PlayerId> = keys.iter().map(|key| key.subject).collect();
        let notes = acquaintance::notes(&self.0, viewer, &subjects).await?;
        Ok(notes.into_iter().map(|(subject, note)| (NoteOn { viewer, subject }, note)).collect())
    }
}

fn payload(player: Arc<account::Player>) -> Result<Option<PlayerPayload>> {
    Ok(Some(PlayerPayload { player: Player(player) }))
}

/// Changes to a private note. What is left out is kept.
#[derive(InputObject)]
struct PlayerNoteUpdateInput {
    /// How the caller feels. A new note without it is NEUTRAL.
    sentiment: MaybeUndefined<Sentiment>,
    /// At most 280 characters. Null clears it.
    text: MaybeUndefined<String>,
}

#[derive(Default)]
pub(super) struct AcquaintanceMutation;

#[Object]
impl AcquaintanceMutation {
    /// Writes or replaces the caller's private note on a player.
    async fn player_note_set(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Someone else.")] player_id: ID,
        #[graphql(desc = "How the caller feels.")] sentiment: Sentiment,
        #[graphql(desc = "At most 280 characters.")] text: Option<String>,
    ) -> Result<Option<PlayerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&player_id, "player")?;
        let note = NoteChanges { sentiment: Some(sentiment.into()), text: Some(text) };
        payload(acquaintance::set_note(ctx.app(), caller, id, Some(note)).await?)
    }

    /// Changes part of that note, or writes it if there is none.
    async fn player_note_update(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Someone else.")] player_id: ID,
        #[graphql(desc = "What changes.")] input: PlayerNoteUpdateInput,
    ) -> Result<Option<PlayerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&player_id, "player")?;
        let sentiment = never_null("sentiment", input.sentiment)?.map(Into::into);
        let note = NoteChanges { sentiment, text: input.text.into() };
        payload(acquaintance::set_note(ctx.app(), caller, id, Some(note)).await?)
    }

    /// Deletes that note, if there is one.
    async fn player_note_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Someone else.")] player_id: ID,
    ) -> Result<Option<PlayerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&player_id, "player")?;
        payload(acquaintance::set_note(ctx.app(), caller, id, None).await?)
    }

    /// Lets a player put the caller in their group, in any tournament, without asking.
    async fn player_trust(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Someone else.")] player_id: ID,
    ) -> Result<Option<PlayerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&player_id, "player")?;
        payload(acquaintance::set_trust(ctx.app(), caller, id, true).await?)
    }

    /// Takes that back.
    async fn player_untrust(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Someone else.")] player_id: ID,
    ) -> Result<Option<PlayerPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&player_id, "player")?;
        payload(acquaintance::set_trust(ctx.app(), caller, id, false).await?)
    }
}
