//! A hand's link, comments and likes.

use async_graphql::{Context, ID, Object, SimpleObject};
use podium_holdem::Visibility;
use podium_service::hand::Comment;

use super::CardReveal;
use crate::account::Player;
use crate::error::Result;
use crate::page::connection;
use crate::scalar::DateTime;
use crate::scope::Scoped;

connection!(HandCommentConnection, HandCommentEdge, HandComment, |it: Comment| (
    it.id,
    HandComment(it)
));

/// What others see of a hand, by its link and in its videos.
#[derive(SimpleObject)]
pub(super) struct HandVisibility {
    /// When the hero's cards show. START at first.
    hero_cards: CardReveal,
    /// When the others' cards show. SHOWDOWN at first.
    other_cards: CardReveal,
    /// Whether the players go by their positions alone, and the owner is not named.
    hide_names: bool,
}

impl From<Visibility> for HandVisibility {
    fn from(it: Visibility) -> Self {
        Self {
            hero_cards: it.hero_cards.into(),
            other_cards: it.other_cards.into(),
            hide_names: !it.names,
        }
    }
}

/// A hand's unguessable link. Whoever has it can see the hand, with or without a token.
#[derive(SimpleObject)]
pub(super) struct HandShare {
    /// Pass it as the hand's id: to `hand`, `handComment` or `handLike`.
    pub code: ID,
    /// A page that shows the hand. It ends in the code.
    pub url: String,
}

pub(super) struct HandComment(pub Comment);

/// A comment on a shared hand.
#[Object]
impl HandComment {
    /// Pass it to `handCommentDelete`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Plain text, perhaps of several lines.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// Null if it is the hand's owner, and names are hidden.
    async fn author(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        let Some(author) = self.0.author else { return Ok(None) };
        Ok(ctx.batcher().load(author).await?.map(Player))
    }

    /// Whether the hand's owner wrote it.
    async fn is_by_owner(&self) -> bool {
        self.0.is_by_owner
    }

    /// When it was written.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }

    /// True for its author and the hand's owner.
    async fn viewer_can_delete(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.0.can_be_deleted_by(ctx.viewer()?))
    }
}
