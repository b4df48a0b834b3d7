//! A team's chat.

use async_graphql::{Context, ID, Object, SimpleObject, Subscription};
use futures_util::{Stream, StreamExt};
use podium_service::tournament::lfg::chat::{self, Message};

use crate::account::Player;
use crate::error::Result;
use crate::page::connection;
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;
use crate::subscription::events;

connection!(ChatMessageConnection, ChatMessageEdge, ChatMessage, |it: Message| (
    it.sequence,
    ChatMessage(it)
));

struct ChatMessage(Message);

/// A line of a team's chat.
#[Object]
impl ChatMessage {
    /// Its number in that chat, from 1 and without gaps.
    async fn sequence(&self) -> i32 {
        self.0.sequence
    }

    /// Who wrote it. They may have left since.
    async fn author(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        Ok(ctx.batcher().load(self.0.author_id).await?.map(Player))
    }

    /// Plain text, perhaps of several lines.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// When it was written.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at)
    }
}

/// A message that was sent.
#[derive(SimpleObject)]
struct ChatMessagePayload {
    /// The message.
    message: ChatMessage,
}

#[derive(Default)]
pub(super) struct ChatMutation;

#[Object]
impl ChatMutation {
    /// Writes to the caller's team, which is any group of two or more.
    async fn chat_send(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(desc = "At most 1,000 characters.")] text: String,
    ) -> Result<Option<ChatMessagePayload>> {
        let message =
            chat::send(ctx.app(), ctx.signed_in_viewer()?, target(&team_id, "team")?, &text)
                .await?;
        Ok(Some(ChatMessagePayload { message: ChatMessage(message) }))
    }
}

#[derive(Default)]
pub(super) struct ChatSubscription;

#[Subscription]
impl ChatSubscription {
    /// Each new message of the caller's team. It ends with an error once they are off the team.
    async fn chat_message_added(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The team.")] team_id: ID,
        #[graphql(
            desc = "The last sequence that the client has seen, or 0 for all. Left out, from now on."
        )]
        after_sequence: Option<i32>,
    ) -> Result<impl Stream<Item = ChatMessage> + use<>> {
        let open = async {
            let caller = ctx.signed_in_viewer()?;
            let id = target(&team_id, "team")?;
            Ok(chat::watch(ctx.app(), caller, id, after_sequence).await?)
        };
        Ok(events(ctx.scope(), open)
            .await?
            .map(|event| ChatMessage(Message::clone(&event.subject))))
    }
}
